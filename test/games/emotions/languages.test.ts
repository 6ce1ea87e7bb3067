import { expect, test } from 'vitest';
import { asBytes } from '../../../src/engine/core/bytes.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { WorkerDeck } from '../../../src/ui/studio/worker/worker-deck.ts';
import { built } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';

const TOO_LONG = 'W'.repeat(60);

async function markedTiles(files, section, lang) {
  const held = new WorkerDeck({ id: 'class', name: 'class' });
  held.edit(Object.entries(files).map(([path, text]) => ({ path, now: asBytes(text) })));
  const { sections } = await held.gallery({ lang }, ENGLISH);
  return sections.find(({ id }) => id === section).tiles.filter(({ problems }) => problems.length > 0);
}

test.each([
  ['en', 'gr'],
  ['es', 'vr'],
  ['fr', 'vr'],
])('the score sheet in %s gives each path a letter of its own', async (lang, letters) => {
  const { pages } = await built('emotions', { parts: 'score-sheet', lang });
  expect(pages[0].text.replaceAll(' ', '')).toContain(letters.repeat(7));
});

test.each([
  ['a line each', 'phrases.yaml', `en: {plain: [Hello.]}\nde: {plain: [${TOO_LONG}]}`],
  ['one line', 'phrases.json', JSON.stringify({ en: { plain: ['Hello.'] }, de: { plain: [TOO_LONG] } })],
])('a phrase is neither skipped nor marked for a fault in another language, with %s', async (_, name, text) => {
  const files = { 'deck.yaml': 'game: emotions', [name]: text };
  const { pieces, skipped } = await built(scratch(files), { parts: 'phrase-cards', skipInvalid: true });
  expect(pieces.map(({ id }) => id)).toContain('phrase-1');
  expect(skipped).not.toContain('phrase-1');
  expect(await markedTiles(files, 'phrases', 'en')).toEqual([]);
  expect(await markedTiles(files, 'phrases', 'de')).toMatchObject([{ card: 'phrase-1' }]);
});

test('of two emotions of one name on one line, only the second is skipped and marked', async () => {
  const joy = { name: 'Joy', family: 'joy', strength: 1, exclamation: 'Yay!', face: {} };
  const files = { 'deck.yaml': 'game: emotions', 'emotions.json': JSON.stringify([joy, joy]) };
  const { pieces } = await built(scratch(files), { parts: 'emotion-cards', skipInvalid: true });
  expect(pieces.map(({ id }) => id)).toContain('joy');
  expect(await markedTiles(files, 'emotions', 'en')).toMatchObject([
    { images: [], problems: [{ code: 'duplicate-id' }] },
  ]);
});

test('the gallery marks a phrase that does not fit, in a language that the deck brings', async () => {
  const files = {
    'deck.yaml': 'game: emotions',
    'languages/pl.yaml': `phrases: {1: Dobranoc., 2: ${TOO_LONG}}`,
  };
  expect(await markedTiles(files, 'phrases', 'pl')).toMatchObject([
    { card: 'phrase-2', problems: [{ code: 'text-fit' }] },
  ]);
});
