import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { languageCodes } from '../../src/engine/language/built-in.ts';
import { play } from '../../src/index.ts';
import { shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';

const dataOf = (path: string) => JSON.parse(/id="data"[^>]*>(.*?)<\/script>/s.exec(readFileSync(path, 'utf8'))[1]);

test('with no deck, play writes every built-in one in every language, in under 1 MB', () => {
  const folder = scratch();
  expect(shapedeck(['play'], folder).status).toBe(0);
  const path = join(folder, 'out/play.html');
  const { decks, languages } = dataOf(path);
  expect(decks.map(({ name }) => name)).toEqual(expect.arrayContaining(['shapes', 'shapes-junior']));
  expect(Object.keys(languages).sort()).toEqual([...languageCodes()].sort());
  expect(statSync(path).size).toBeLessThan(1_000_000);
});

test('--site writes a folder that installs and works offline', () => {
  const folder = scratch({ 'cards/cat.yaml': CAT });
  expect(shapedeck(['play', '--site', 'public'], folder).status).toBe(0);
  expect(readdirSync(join(folder, 'public'))).toEqual(
    expect.arrayContaining(['index.html', 'manifest.webmanifest', 'sw.js']),
  );
  expect(dataOf(join(folder, 'public/index.html')).decks[0].cards.map(({ id }) => id)).toEqual(['cat']);
});

test('a card with an error is left out with a warning, and a file of the user is not replaced', async () => {
  const deck = scratch({
    'cards/cat.yaml': CAT,
    'cards/bad.yaml': 'category: birds\nshapes: []\n',
    'own.html': 'mine',
  });
  const { path, problems } = await play(deck, { out: join(deck, 'play.html'), patterns: true });
  expect(problems).toContainEqual(expect.objectContaining({ severity: 'warning', card: 'bad' }));
  expect(dataOf(path).decks).toMatchObject([{ patterns: true, cards: [{ id: 'cat' }] }]);

  await expect(play(deck, { out: join(deck, 'own.html') })).rejects.toThrow('own.html');
  expect(readFileSync(join(deck, 'own.html'), 'utf8')).toBe('mine');
});

test('a deck in which every card has an error gets no page', () => {
  const deck = scratch({ 'cards/bad.yaml': 'category: birds\nshapes: []\n' });
  expect(shapedeck(['play', '--out', 'play.html'], deck).status).toBe(1);
  expect(readdirSync(deck)).toEqual(['cards']);
});
