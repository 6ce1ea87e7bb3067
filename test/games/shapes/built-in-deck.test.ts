import { expect, test } from 'vitest';
import { check } from '../../../src/commands/check.ts';
import { boundsOf, cornersOf } from '../../../src/engine/core/geometry.ts';
import { balanceOf } from '../../../src/games/shapes/deck/balance.ts';
import { fairnessFaults } from '../../../src/games/shapes/picture/fairness.ts';
import { figureBounds } from '../../../src/games/shapes/picture/figure.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { readJson } from '../../support/files.ts';

const deck = await loadDeck(locateDeck('shapes'));
const balance = balanceOf(deck.cards);

test('54 cards, 6 in each of 9 categories, with no error and no warning', async () => {
  expect((await check(deck.source)).problems).toEqual([]);
  expect(Object.values(balance.categories)).toEqual(Array(9).fill(6));
});

test('every card has a name of its own in each language', () => {
  for (const lang of ['en', 'cs', 'ru']) expect(new Set(deck.cards.map(({ name }) => name[lang])).size).toBe(54);
  for (const { name } of deck.cards) expect(name.ru).toMatch(/^[А-ЯЁ][а-яё -]+$/);
});

test('each combination is each answer on 5 to 7 cards, and no category gives one away', () => {
  for (const role of ['missing', 'unique', 'dominant']) {
    expect(Object.values(balance[role]).filter((cards) => cards >= 5 && cards <= 7)).toHaveLength(9);
  }
  expect(balance).toMatchObject({ even: true, giveaways: [], fair: { least: 5, most: 7 } });
});

test('every card is fair, and a third each are easy, medium and hard', () => {
  expect(deck.cards.filter(({ picture }) => fairnessFaults(picture).length > 0).map(({ id }) => id)).toEqual([]);
  expect(balance.difficulty).toEqual({ easy: 18, medium: 18, hard: 18 });
});

test('every card keeps the id, the category and the answers that families have printed', () => {
  const now = deck.cards.map(({ id, category, answers: { points, missing, unique } }) => ({
    card: id,
    category: category.id,
    points,
    missing,
    unique,
  }));
  expect(now).toEqual(readJson(assetPath('test/fixtures/released-answers.json')));
});

test('every picture fills its card', () => {
  for (const { id, picture } of deck.cards) {
    const { width, height } = boundsOf(picture.flatMap(({ figure }) => cornersOf(figureBounds(figure))));
    expect(Math.max(width, height), id).toBeGreaterThan(88);
  }
});

test('a lopsided deck is shown as such', () => {
  const cat = deck.cards.find(({ id }) => id === 'cat');
  const lopsided = balanceOf([cat, cat, cat, cat]);
  expect(lopsided.even).toBe(false);
  expect(lopsided.giveaways).toContainEqual({
    category: 'mammals',
    role: 'missing',
    combination: 'pink-square',
    cards: 4,
    of: 4,
  });
});
