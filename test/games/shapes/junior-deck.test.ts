import { expect, test } from 'vitest';
import { check } from '../../../src/commands/check.ts';
import { allLanguages } from '../../../src/engine/language/built-in.ts';
import { balanceOf } from '../../../src/games/shapes/deck/balance.ts';
import { categoriesOnCards } from '../../../src/games/shapes/deck/deck.ts';
import { readIcons } from '../../../src/games/shapes/deck/icon.ts';
import { fairnessFaults } from '../../../src/games/shapes/picture/fairness.ts';
import { narrowestWidth } from '../../../src/games/shapes/picture/figure.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { readJson } from '../../support/files.ts';

const deck = await loadDeck(locateDeck('shapes-junior'));
const balance = balanceOf(deck.cards);

test('36 cards, 12 in each of 3 categories, with no error and no warning', async () => {
  expect((await check(deck.source)).problems).toEqual([]);
  expect(balance.categories).toEqual({ farm: 12, sea: 12, toys: 12 });
});

test('the choice cards show only its own three categories, each with an icon', async () => {
  const icons = await readIcons(categoriesOnCards(deck), []);
  expect([...icons.keys()].sort()).toEqual(['farm', 'sea', 'toys']);
});

test('every picture is fair and easy, with at most 22 shapes and none under 6 units across', () => {
  for (const { id, picture } of deck.cards) {
    expect(fairnessFaults(picture), id).toEqual([]);
    expect(picture.length, id).toBeLessThanOrEqual(22);
    expect(Math.min(...picture.map(({ figure }) => narrowestWidth(figure))), id).toBeGreaterThan(6 - 1e-6);
  }
  expect(balance.difficulty).toEqual({ easy: 36, medium: 0, hard: 0 });
});

test('each combination is each answer on 3 to 5 cards, and no category gives one away', () => {
  expect(balance).toMatchObject({ even: true, giveaways: [], fair: { least: 3, most: 5 } });
});

test('every card keeps its id, its category and its answers', () => {
  const now = deck.cards.map(({ id, category, answers: { points, missing, unique } }) => ({
    card: id,
    category: category.id,
    points,
    missing,
    unique,
  }));
  expect(now).toEqual(readJson(assetPath('test/fixtures/junior-answers.json')));
});

test('the title, the categories and the cards are named in every language', () => {
  const names = [deck.settings.title, ...[...categoriesOnCards(deck), ...deck.cards].map(({ name }) => name)];
  for (const { code, catalogue } of allLanguages())
    expect(
      names.filter((name) => !name[code] && !catalogue.names?.[name.en]),
      code,
    ).toEqual([]);
});

test('no card shares an id or a name with another, or with a card of Shapes', async () => {
  const both = [...deck.cards, ...(await loadDeck(locateDeck('shapes'))).cards];
  expect(new Set(both.map(({ id }) => id)).size).toBe(both.length);
  for (const lang of allLanguages())
    expect(new Set(both.map(({ name }) => lang.say(name))).size, lang.code).toBe(both.length);
});
