import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deckOf } from '../../support/build.ts';
import { cardText, circle } from '../../support/cards.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';
import { deckWithIds, exported, filesIn } from './support.ts';

const CARDS = { parts: 'picture-cards', dpi: 20 };

test('any ids give safe and distinct names, which --only does not change', async () => {
  const ids = ['a:b', 'a_b', 'CON', '../x', 'Cat', 'cat', 'cat-2', 'kočka'];
  const deck = deckWithIds(ids);
  const { pieces, folder } = await exported('svg', deck, CARDS);
  const names = Object.fromEntries(
    pieces.map(({ id, front }) => [id, front.replace(/^picture-cards\/|-front\.svg$/g, '')]),
  );
  expect(names).toEqual({
    'a:b': 'a_b-2',
    a_b: 'a_b',
    CON: '_CON',
    '../x': '_x',
    Cat: 'Cat-3',
    cat: 'cat',
    'cat-2': 'cat-2',
    kočka: 'kočka',
  });
  expect(filesIn(folder)).toHaveLength(2 * ids.length + 1);
  for (const piece of pieces) expect((await exported('svg', deck, { only: piece.id })).pieces).toEqual([piece]);
});

test.each(['png', 'svg'])('a new %s export removes its own stale files and no others', async (format) => {
  const deck = deckOf(0, { 'cards/a.yaml': CAT, 'cards/b.yaml': CAT });
  const flags = { ...CARDS, out: scratch() };
  const { folder, path } = await exported(format, deck, flags);
  const file = (name) => `picture-cards/${name}.${format}`;
  copyFileSync(path(file('b-front')), path(file('my-copy')));
  writeFileSync(path(file('b-back')), 'redrawn');
  rmSync(join(deck, 'cards/b.yaml'));
  await exported(format, deck, flags);
  expect(filesIn(folder)).toEqual(['index.json', ...['a-back', 'a-front', 'b-back', 'my-copy'].map(file)]);
});

test('an export of some cards or parts keeps the others, in the index too', async () => {
  const [deck, out] = [deckOf(3), scratch()];
  const all = await exported('svg', deck, { out });
  const files = filesIn(all.folder);
  for (const flags of [{ only: all.pieces[0].id }, { parts: 'choice-cards' }]) {
    expect((await exported('svg', deck, { out, ...flags })).pieces).toHaveLength(all.pieces.length);
    expect(filesIn(all.folder)).toEqual(files);
  }
});

test('an index cannot have a file outside its folder removed', async () => {
  const [deck, out] = [deckOf(1), scratch()];
  const { index, pieces, path } = await exported('svg', deck, { out, ...CARDS });
  copyFileSync(path(pieces[0].front), path('../mine.svg'));
  writeFileSync(index, JSON.stringify({ ...readJson(index), pieces: [{ ...pieces[0], front: '../mine.svg' }, null] }));
  await exported('svg', deck, { out, ...CARDS });
  expect(existsSync(path('../mine.svg'))).toBe(true);
});

test("someone else's file is replaced only with --force", async () => {
  const deck = deckOf(0, { 'cards/a.yaml': CAT });
  const out = scratch({ 'deck/png/picture-cards/a-back.png': 'mine' });
  await expect(exported('png', deck, { out, ...CARDS })).rejects.toMatchObject({ problems: [{ code: 'io' }] });
  expect(filesIn(out)).toEqual(['deck/png/picture-cards/a-back.png']);
  const { path } = await exported('png', deck, { out, force: true, ...CARDS });
  expect(readFileSync(path('picture-cards/a-back.png'), 'latin1')).toMatch(/^.PNG/);
});

test('a card with an error stops the export, unless it is skipped', async () => {
  const deck = deckOf(1, { 'cards/bad.yaml': cardText(circle(50, 50, 20)) });
  await expect(exported('svg', deck, CARDS)).rejects.toMatchObject({ name: 'Failure' });
  const { skipped, pieces } = await exported('svg', deck, { skipInvalid: true, ...CARDS });
  expect([skipped, pieces.length]).toEqual([['bad'], 1]);
});
