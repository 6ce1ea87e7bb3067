import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../../src/commands/check.ts';
import { findCard } from '../../../../src/commands/points.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { sentence } from '../../../../src/engine/language/messages.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { deckOf } from '../../../support/cards.ts';
import { CAT, scratch } from '../../../support/files.ts';

const withSettings = (text, name = 'deck.yaml') => deckOf({ [name]: text, 'cards/cat.yaml': CAT });
const catIn = (category) => CAT.replace('mammals', category);

test.each(['', '# nothing yet\n', 'version: 1'])('what %j leaves out comes from the built-in deck', async (text) => {
  const { settings, problems } = await withSettings(text);
  expect(problems).toEqual([]);
  expect(settings).toMatchObject({ card: { width: 80, height: 80 }, points: { shapes: [4, 2, 0] } });
  expect(settings.game.id).toBe('shapes');
  expect(settings.categories).toHaveLength(9);
});

test('a second file of settings is named, since it is not read', async () => {
  const files = { 'deck.json': '{"title": "Old"}', 'deck.yaml': 'title: New', 'cards/cat.yaml': CAT };
  const { settings, problems } = await deckOf(files);
  expect(settings.title).toBe('New');
  expect(problems).toMatchObject([{ severity: 'warning', code: 'unread-file', file: 'deck.json' }]);
});

const SETTINGS = {
  version: 1,
  game: 'shapes',
  title: 'Class 3B',
  card: { width: '7cm', height: 90 },
  palette: { blue: 'navy' },
  points: { colors: [9, 5, 1] },
  categories: { fish: { name: { en: 'Fish', cs: 'Ryby' } }, birds: { name: 'Fowl' } },
  print: { paper: 'letter', layout: 'fold', 'back-offset': '0.5,-1' },
};

test.each([
  ['deck.json', JSON.stringify(SETTINGS)],
  [
    'deck.yaml',
    Object.entries(SETTINGS)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join('\n'),
  ],
])('every key of %s', async (name, text) => {
  const { settings, cards } = await withSettings(text, name);
  expect(settings).toMatchObject({
    title: 'Class 3B',
    card: { width: 70, height: 90 },
    palette: { blue: '#000080', pink: '#f2679f' },
    print: { paper: { width: 215.9 }, layout: 'fold', backOffset: [0.5, -1] },
  });
  expect(settings.categories.slice(0, 2)).toMatchObject([
    { id: 'fish', name: { en: 'Fish', cs: 'Ryby' } },
    { id: 'birds', name: 'Fowl', icon: { file: 'icons/birds.svg' } },
  ]);
  expect(cards[0].answers.points).toEqual({ triangle: 4, circle: 2, square: 0, blue: 9, yellow: 5, pink: 1 });
});

test.each([
  ['card: Poker', { width: 63.5, height: 88.9 }],
  ['card: 6x9cm', { width: 60, height: 90 }],
])('%s', async (text, size) => {
  expect((await withSettings(text)).settings.card).toEqual(size);
});

test.each([
  ['titel: Mine', 'did you mean "title"?'],
  ['game: shaps', 'did you mean "shapes"?'],
  ['card: pokr', 'did you mean "poker"?'],
  ['card: 10x10', 'from 30 to 600 mm'],
  ['print: {paper: leter}', 'did you mean "letter"?'],
  ['print: {layout: flod}', 'did you mean "fold"?'],
  ['palette:\n  blue: #1f6fc4', 'put quotes round'],
  ['points: {shapes: [0, 2, 4]}', 'such as [4, 2, 0]'],
  ['categories: [fish]', 'keys with values'],
])('%j is refused with its line', async (text, words) => {
  const { problems } = await withSettings(`version: 1\n${text}`).catch((failure) => failure);
  expect(problems).toMatchObject([{ code: 'schema', file: 'deck.yaml', line: 1 + text.split('\n').length }]);
  expect(sentence(problems[0], ENGLISH)).toContain(words);
});

test('cards are found at any depth, in natural order, without hidden files', async () => {
  const names = [
    'cards/c10.yml',
    'cards/c2.YAML',
    'cards/z/y/a.yaml',
    'cards/.c.yaml',
    'other.yaml',
    'cards/b.yaml.txt',
  ];
  const { cards, problems } = await deckOf(Object.fromEntries(names.map((name) => [name, CAT])));
  expect(cards.map(({ id }) => id)).toEqual(['c2', 'c10', 'a']);
  expect(problems).toMatchObject([
    { code: 'unread-file', severity: 'warning', file: 'cards/b.yaml.txt' },
    { code: 'unread-file', file: 'other.yaml' },
  ]);
});

test('a category may be named in any language, and a slip gets a hint', async () => {
  const { cards, problems } = await deckOf({ 'a.yaml': catIn('Ptáci'), 'b.yaml': catIn('mamals') });
  expect(cards[0].category.id).toBe('birds');
  expect(problems).toMatchObject([{ code: 'schema', card: 'b', line: 2 }]);
  expect(ENGLISH.say(problems[0].hint)).toBe('did you mean "mammals"?');
});

test('two files with one name clash', async () => {
  const { problems } = await deckOf({ 'cards/a/cat.yaml': CAT, 'cards/b/cat.yml': CAT });
  expect(problems).toMatchObject([{ code: 'duplicate-id', card: 'cat', file: 'cards/b/cat.yml', line: 1 }]);
});

test.each([
  [9, []],
  [10, ['limit']],
])('%d categories in use', async (count, codes) => {
  const ids = [...'abcdefghij'].slice(0, count);
  const files = Object.fromEntries(ids.map((id) => [`cards/${id}.yaml`, catIn(id)]));
  const { problems } = await deckOf({ ...files, 'deck.yaml': `categories: {${ids.map((id) => `${id}: {}`)}}` });
  expect(problems.map(({ code }) => code)).toEqual(codes);
});

test('an empty deck and an absent icon are errors', async () => {
  const { problems } = await check(locateDeck(scratch({ 'deck.yaml': 'categories:\n  fish: {icon: fish.svg}' })));
  expect(problems).toMatchObject([{ code: 'schema', file: 'deck.yaml', line: 2 }, { code: 'no-cards' }]);
});

test('a card file has the settings of the deck that it lies in, or of --deck', async () => {
  const deck = scratch({ 'deck.yaml': 'points: {shapes: [7, 1, 0]}', 'cards/pets/tom.yaml': CAT });
  const file = join(deck, 'cards/pets/tom.yaml');
  expect((await findCard(file)).card.answers.points.triangle).toBe(7);
  expect((await findCard(file, 'shapes')).card.answers.points.triangle).toBe(4);
  for (const typed of ['tom', 'TOM', 'kocka', 'Кошка']) expect((await findCard(typed, deck)).card.id).toBe('tom');
});

test('a name that two cards share is refused', async () => {
  await expect(findCard('Cat', scratch({ 'a.yaml': CAT, 'b.yaml': CAT }))).rejects.toThrow('could be a or b');
});

test.each([
  ['{pink: "#2070c0"}', 'blue (dark) and blue (light) print almost alike'],
  ['{yellow: ivory}', 'yellow prints almost white'],
])('the palette %s gets a warning', async (palette, words) => {
  const deck = await withSettings(`version: 1\npalette: ${palette}`);
  const problems = deck.problems.filter(({ code }) => code !== 'colour-name');
  expect(problems).toMatchObject([{ code: 'palette', severity: 'warning', file: 'deck.yaml', line: 2 }]);
  expect(ENGLISH.say(problems[0].message)).toContain(words);
});
