import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { asBytes } from '../../../src/engine/studio/contents.ts';
import { HeldDeck } from '../../../src/ui/studio/worker/held-deck.ts';
import { built } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';

const TOO_LONG = 'W'.repeat(60);

test.each([
  ['en', 'gr'],
  ['es', 'vr'],
  ['fr', 'vr'],
])('the score sheet in %s gives each path a letter of its own', async (lang, letters) => {
  const { pages } = await built('emotions', { parts: 'score-sheet', lang });
  expect(pages[0].text.replaceAll(' ', '')).toContain(letters.repeat(7));
});

test('a phrase is not said to be skipped for a fault in another language', async () => {
  const deck = scratch({
    'deck.yaml': 'game: emotions',
    'phrases.yaml': `en: {plain: [Hello.]}\nde: {plain: [${TOO_LONG}]}`,
  });
  const { pieces, skipped } = await built(deck, { parts: 'phrase-cards', skipInvalid: true });
  expect(pieces.map(({ id }) => id)).toContain('phrase-1');
  expect(skipped).not.toContain('phrase-1');
});

test('the gallery marks a phrase that does not fit, in a language that the deck brings', async () => {
  const held = new HeldDeck({ id: 'class', name: 'class' });
  const files = {
    'deck.yaml': 'game: emotions',
    'languages/pl.yaml': `phrases: {1: Dobranoc., 2: ${TOO_LONG}}`,
  };
  held.edit(Object.entries(files).map(([path, text]) => ({ path, now: asBytes(text) })));
  const view = await held.gallery({ lang: 'pl' }, ENGLISH);

  const { tiles } = view.sections.find(({ id }) => id === 'phrases');
  expect(tiles.filter(({ problems }) => problems.length > 0)).toMatchObject([
    { card: 'phrase-2', problems: [{ code: 'text-fit' }] },
  ]);
});
