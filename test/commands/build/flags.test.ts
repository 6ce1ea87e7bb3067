import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { pictureDifficulty } from '../../../src/games/shapes/picture/coverage.ts';
import { DIFFICULTIES } from '../../../src/games/shapes/rules/difficulty.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built, deckOf } from '../../support/build.ts';
import { CAT, scratch } from '../../support/files.ts';
import { saying } from '../../support/words.ts';

const ids = ({ pieces }) => pieces.map(({ id }) => id).sort();
const captions = ({ pages }) => pages.map(({ text }) => /sheet (\d) of \d · (\w+)/.exec(text).slice(1).join(' '));

test("the manifest holds the cat's places, hashes and answers", async () => {
  const { manifest, pieces } = await built(deckOf(0, { 'cards/cat.yaml': CAT }));
  expect(manifest).toMatchObject({ version: 1, files: [{ name: 'picture-cards.pdf', pages: 2, sheets: 1 }] });
  expect(pieces).toMatchObject([
    {
      id: 'cat',
      kind: 'picture',
      front: { page: 1, x: 23, y: 24.5, width: 80, height: 80, rotate: 0 },
      back: { page: 2, x: 107, y: 24.5, width: 80, height: 80, rotate: 0 },
      answers: { missing: 'pink-square', unique: 'yellow-circle' },
    },
  ]);
  const [moved] = (await built(deckOf(0, { 'cards/cat.yaml': CAT.replace('x: 72', 'x: 71') }))).pieces;
  expect(moved.hash.front).not.toBe(pieces[0].hash.front);
  expect(moved.hash.back).toBe(pieces[0].hash.back);
});

test('--only writes to reprint/, and leaves the full build alone', async () => {
  const out = scratch();
  const deck = deckOf(2, { 'cards/cat.yaml': CAT });
  const full = await built(deck, { out });
  const before = [readFileSync(full.path), readFileSync(join(full.folder, 'manifest.json'))];
  const some = await built(deck, { out, only: 'Kočka,square+circle', parts: undefined });
  expect(some.path).toBe(join(out, 'deck', 'reprint', 'picture-cards.pdf'));
  expect(ids(some.manifest)).toEqual(['cat', 'circle-square']);
  expect([readFileSync(full.path), readFileSync(join(full.folder, 'manifest.json'))]).toEqual(before);

  await built(deck, { out, only: 'cat' });
  expect(readdirSync(join(full.folder, 'reprint')).sort()).toEqual(['manifest.json', 'picture-cards.pdf']);
});

test('--sides gives two files that lie side by side, with the slots of the whole', async () => {
  const [out, deck] = [scratch(), deckOf(7)];
  const both = await built(deck);
  const fronts = await built(deck, { out, sides: 'fronts' });
  const backs = await built(deck, { out, sides: 'backs', reverse: true });
  expect(backs.manifest.files.map(({ name }) => name)).toEqual(['picture-cards-fronts.pdf', 'picture-cards-backs.pdf']);
  expect([captions(fronts), captions(backs)]).toEqual([
    ['1 fronts', '2 fronts'],
    ['2 backs', '1 backs'],
  ]);
  for (const { id, front, back } of both.pieces) {
    const sheet = back.page / 2;
    expect(fronts.pieces.find((piece) => piece.id === id).front).toEqual({ ...front, page: sheet });
    expect(backs.pieces.find((piece) => piece.id === id).back).toEqual({ ...back, page: 3 - sheet });
    expect(backs.pages[2 - sheet].text.toLowerCase()).toContain(id.replaceAll('-', ' '));
  }
});

test('--reverse puts the last sheet first, and each front still before its back', async () => {
  expect(captions(await built(deckOf(7), { reverse: true }))).toEqual(['2 fronts', '2 backs', '1 fronts', '1 backs']);
});

test('--parts writes just those, and the manifest keeps the others', async () => {
  const [out, deck] = [scratch(), deckOf(1)];
  const { folder } = await built(deck, { out, parts: 'choice-cards' });
  expect(existsSync(join(folder, 'picture-cards.pdf'))).toBe(false);
  expect((await built(deck, { out })).manifest.pieces).toHaveLength(16);
});

test('--cards chooses picture cards by id or name, and refuses one that the deck lacks', async () => {
  const { pieces } = await built('shapes', { cards: 'owl,Kočka' });
  expect(pieces.map(({ id }) => id)).toEqual(['owl', 'cat']);
  await expect(built('shapes', { cards: 'owll' })).rejects.toThrow('owll');
});

test('--category and --difficulty choose picture cards', async () => {
  const deck = deckOf(12);
  const { cards } = await loadDeck(locateDeck(deck));
  const where = (wanted) => ids({ pieces: cards.filter(wanted) });
  const birds = await built(deck, { category: 'birds,Savci', parts: undefined });
  expect(ids(birds.manifest)).toEqual(where(({ category }) => ['birds', 'mammals'].includes(category.id)));
  expect(basename(join(birds.path, '..'))).toBe('reprint');
  for (const difficulty of DIFFICULTIES) {
    const wanted = where(({ picture }) => pictureDifficulty(picture) === difficulty);
    if (wanted.length > 0) expect(ids(await built(deck, { difficulty }))).toEqual(wanted);
    else await expect(built(deck, { difficulty })).rejects.toMatchObject({ problems: [{ code: 'usage' }] });
  }
});

test("deck.yaml's print gives defaults, and a flag wins", async () => {
  const deck = deckOf(1, { 'deck.yaml': 'print: {paper: letter, layout: fold, ink: mono, out: made}' });
  const own = await built(deck, { out: undefined });
  expect(own.path).toBe(join(deck, 'made', 'deck', 'picture-cards.pdf'));
  expect(own.pages).toMatchObject([{ width: expect.closeTo(215.9), height: expect.closeTo(279.4) }]);
  const { options } = await built(deck, { layout: 'duplex', ink: 'full' });
  expect(options).toMatchObject({ paper: { width: 215.9 }, layout: 'duplex', patterns: false });
});

test.each([
  [{ parts: 'picture-card' }, 'picture-cards'],
  [{ only: 'cta' }, 'cat'],
  [{ category: 'bird' }, 'birds'],
  [{ layout: 'flod' }, 'fold'],
])('%o is wrong usage, with a suggestion', async (flags, meant) => {
  await expect(built(deckOf(0, { 'cards/cat.yaml': CAT }), flags)).rejects.toMatchObject({
    problems: [{ code: 'usage', hint: saying(`"${meant}"`) }],
  });
});
