import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, loadDeck, replayLog } from '../../src/index.ts';
import { shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';

const DUTCH = `
shape-names: {circle: cirkeltje}
colour-names: {blue: blauw}
truth-spellings: {'true': jawel}
difficulty-names: {easy: makkelijk, medium: gemiddeld, hard: moeilijk}
game-names: {perception: waarneming}
family-names: {joy: vreugde}
names: {Mammals: Zoogdieren, Cat: Poes}
`;
const NAMED_IN_DUTCH = CAT.replace(/^name:.*/m, 'name: {en: Cat, nl: Poes}');
const EMOTION = '- {name: Glad, family: vreugde, strength: 1, exclamation: Hi, face: {}}';

const withDutch = (files) => scratch({ ...files, 'languages/nl.yaml': DUTCH });
/** What is wrong with the deck's words. These decks are too small to deal, which is beside the point. */
const errorsOf = async (deck) => (await loadDeck(deck)).problems.filter(({ code }) => code === 'schema');

test.each([
  ['the key of a name', { 'cards/cat.yaml': NAMED_IN_DUTCH }],
  ['a shape', { 'cards/cat.yaml': CAT.replaceAll('circle', 'cirkeltje') }],
  ['a colour', { 'cards/cat.yaml': CAT.replaceAll('blue', 'blauw') }],
  ['a category', { 'cards/cat.yaml': CAT.replace('mammals', 'zoogdieren') }],
  ['a yes', { 'cards/cat.yaml': CAT.replace('colour:', 'lock: jawel, colour:') }],
  ['a family of feelings', { 'emotions.yaml': EMOTION }],
  ['the key of phrases', { 'deck.yaml': 'game: emotions', 'phrases.yaml': 'nl: {plain: [Hallo]}' }],
])('%s in Dutch is understood only in the deck that has Dutch, whichever is read first', async (_, files) => {
  const [dutch, plain] = [withDutch(files), scratch(files)];
  const before = await errorsOf(plain);
  expect(before).not.toEqual([]);
  expect(await errorsOf(dutch)).toEqual([]);
  expect(await errorsOf(plain)).toEqual(before);
});

test('build refuses the same deck in either order', () => {
  const home = scratch({
    'a/cards/cat.yaml': NAMED_IN_DUTCH,
    'a/languages/nl.yaml': DUTCH,
    'b/cards/cat.yaml': NAMED_IN_DUTCH,
  });
  const [ab, ba] = ['a b', 'b a'].map((decks) => shapedeck(['build', ...decks.split(' '), '--json'], home));
  expect(ab.status).toBe(1);
  expect(ab.json.problems).toMatchObject([{ message: 'unknown key "nl": use en, cs, de, es, fr or ru' }]);
  expect(ba.json).toEqual(ab.json);
});

test("flags and logs may be typed in their own deck's language, and not in another deck's", async () => {
  const files = { 'cards/cat.yaml': CAT.replace(/^name:.*/m, 'name: {en: Cat}') };
  const [dutch, plain] = [withDutch(files), scratch(files)];
  const flags = { parts: ['picture-cards'], only: ['poes'], difficulty: ['makkelijk', 'gemiddeld', 'moeilijk'] };
  const log = { game: 'waarneming', players: ['A', 'B'], rounds: [{ card: 'poes', picks: { A: 'blauw cirkeltje' } }] };
  expect((await build(dutch, { ...flags, out: join(dutch, 'out') })).files[0]).toMatchObject({ pieces: 1 });
  expect(await replayLog(log, { deck: dutch })).toMatchObject({ game: 'perception' });
  await expect(build(plain, { ...flags, out: join(plain, 'out') })).rejects.toThrow('makkelijk');
  await expect(replayLog(log, { deck: plain })).rejects.toThrow('waarneming');
});
