import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { categoryIcons } from '../../../../src/games/shapes/deck/category-icons.ts';
import { loadDeck as check, scenery } from '../../../../src/index.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { assetPath } from '../../../../src/node/package-path.ts';
import { built } from '../../../support/build.ts';
import { DRAFTS } from '../../../support/drawings.ts';
import { scratch } from '../../../support/files.ts';

const asPet = (text) => text.replace(/^category: .*/m, 'category: pets');
const pet = (name) => asPet(readFileSync(assetPath(`data/shapes/cards/mammals/${name}.yaml`), 'utf8'));
const settings = (icon) => `categories:\n  pets: {name: Darlings${icon ? `, icon: ${icon}` : ''}}\n`;

/** The first card is an unfinished drawing. */
const pets = (icon?) =>
  scratch({
    'deck.yaml': settings(icon),
    'cards/a-fish.yaml': asPet(DRAFTS['cards/fish.yaml']),
    'cards/cat.yaml': pet('cat'),
    'cards/dog.yaml': pet('dog'),
  });

async function iconIn(path) {
  const deck = await loadDeck(locateDeck(path));
  const icons = await categoryIcons(deck, deck.settings.categories.slice(0, 1), []);
  const coloursOf = (id) =>
    deck.cards.find((card) => card.id === id).picture.map(({ colour }) => deck.settings.palette[colour]);
  return { colours: icons.get('pets')?.map(({ paint }) => paint.fill), coloursOf };
}

test.each([
  [undefined, 'cat'],
  ['dog', 'dog'],
  ['Pes', 'dog'],
  ['cards/dog.yaml', 'dog'],
  ['horse', 'cat'],
])('with the icon %s, a category shows the picture of %s', async (icon, card) => {
  const { colours, coloursOf } = await iconIn(pets(icon));
  expect(colours).toEqual(coloursOf(card));
});

test('an icon that names no card of the category is reported at its line', async () => {
  const { problems } = await check(pets('horse'));
  expect(problems.find(({ code }) => code === 'icon-card')).toMatchObject({ severity: 'warning', line: 2 });
});

test('an icon leaves out the scenery', async () => {
  const deck = pets('a-fish');
  const { colours } = await iconIn(deck);
  await scenery(deck, { write: true });
  const after = await iconIn(deck);
  expect(after.coloursOf('a-fish').length).toBeGreaterThan(colours.length);
  expect(after.colours).toEqual(colours);
});

test('the backs show a picture, which is the same for a card that is built alone, and `none` prints the name', async () => {
  const backOf = async (path) => {
    const { pages, pieces } = await built(path, { only: 'dog' });
    return { hasName: pages.some(({ text }) => text.includes('Darlings')), hashes: pieces[0].hash };
  };
  const deck = pets();
  const inDeck = await backOf(deck);
  expect(inDeck).toEqual({ hasName: false, hashes: expect.objectContaining({ back: expect.any(String) }) });
  expect(await backOf(join(deck, 'cards/dog.yaml'))).toEqual(inDeck);
  expect((await backOf(pets('dog'))).hashes).not.toEqual(inDeck.hashes);
  expect(await backOf(pets('none'))).toMatchObject({ hasName: true });
});

test('an icon of one shape keeps its scenery, so that it does not look like a choice card', async () => {
  const deck = scratch({
    'deck.yaml': 'categories: {pets: {name: Darlings}}',
    'cards/ball.yaml': 'category: pets\nshapes: [{shape: circle, colour: pink, x: 50, y: 50, size: 30}]\n',
  });
  await scenery(deck, { write: true });
  const { colours, coloursOf } = await iconIn(deck);
  expect(colours.length).toBeGreaterThan(1);
  expect(colours).toEqual(coloursOf('ball'));
});
