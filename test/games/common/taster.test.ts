import { expect, test } from 'vitest';
import { boxOf, grow } from '../../../src/engine/core/geometry.ts';
import { groupBy, range, sum } from '../../../src/engine/core/list.ts';
import { isError } from '../../../src/engine/core/problem.ts';
import { built, deckOf } from '../../support/build.ts';
import { CAT, scratch } from '../../support/files.ts';
import { isInk } from '../../support/pdf.ts';

const tasterOf = (deck, flags = {}) => built(deck, { parts: 'taster', ...flags });
const emotionsDeck = (count) =>
  scratch({
    'deck.yaml': 'game: emotions',
    'board.yaml': 'green: {3: singing, 5: mask}',
    'emotions.yaml': range(count)
      .map((n) => `- {name: Mood ${n}, family: joy, strength: 1, exclamation: Hm, face: {mouth: smile}}`)
      .join('\n'),
    'phrases.yaml': 'en: {plain: [The soup is blue.]}',
  });

/** Where lines cross the whole sheet, down it and across it, as shares of its width and height. */
async function cutsOn(page) {
  const { at } = await page.raster(3);
  const lines = (length, depth, point) => {
    const places = range(length * 3).map((step) => (step + 0.5) / 3);
    const isLine = (place) => range(depth - 25).every((along) => isInk(at(point(place, along + 15))));
    return [...new Set(places.filter(isLine).map((place) => Math.round((place / length) * 120) / 120))];
  };
  return {
    down: lines(page.width, page.height, (x, y) => [x, y]),
    across: lines(page.height, page.width, (y, x) => [x, y]),
  };
}

/** The lines of the answer key, which is upside down, in lower case and without spaces. */
function keyOn(page) {
  return [...groupBy(page.letters(), ({ origin }) => Math.round(origin[1]))]
    .map(([y, letters]) => {
      const inOrder = letters.toSorted((a, b) => b.origin[0] - a.origin[0]).map(({ letter }) => letter);
      return { y, text: inOrder.join('').replace(/\s/g, '').toLowerCase() };
    })
    .filter(({ text }) => /^(\d+)\D+\1\D+\1/.test(text))
    .sort((a, b) => b.y - a.y);
}

test('Shapes takes three sheets, and five cuts part twelve equal cards', async () => {
  const { pages, sheets, folder } = await tasterOf('shapes');
  expect([pages.length, sheets]).toEqual([3, 3]);
  expect(pages[2].text.match(/\d+/g).map(Number)).toEqual(range(12).map((n) => n + 1));
  expect(await cutsOn(pages[2])).toEqual({ down: [1 / 3, 2 / 3], across: [1 / 4, 1 / 2, 3 / 4] });
  expect(await cutsOn(pages[1])).toEqual({ down: [], across: [] });
  expect(pages[0].text).not.toMatch(/\b(box|choice card|its back|Perception|54|glue)\b/);
  expect(folder).not.toContain('reprint');
});

test("the key has a line for each easy picture, in order, with the answers of that card's back", async () => {
  const [rules] = (await tasterOf('shapes')).pages;
  const { pieces } = await built('shapes', { difficulty: 'easy' });
  const key = keyOn(rules);
  const cards = key.map(({ text }, n) =>
    pieces.find(({ name, answers: { missing, unique, category } }) => {
      const cells = [name, missing, unique, category].map((cell) => `${n + 1}${cell}`);
      return text === cells.join('').replace(/[ -]/g, '').toLowerCase();
    }),
  );
  expect(new Set(cards.map(({ id }) => id)).size).toBe(12);
  expect(new Set(cards.map(({ answers }) => answers.category)).size).toBeGreaterThanOrEqual(8);
  // The chest of drawers is easy too, but its unique square is nearly hidden.
  expect(cards.map(({ name }) => name)).not.toContain('Chest of drawers');
  // The lines lie well apart, so that the edge of a book can part them.
  for (const [index, { y }] of key.slice(1).entries()) expect(key[index].y - y).toBeGreaterThan(5);
});

test('a small deck gets only the games, the categories and the ending that it can play', async () => {
  const [rules, mat, pictures] = (await tasterOf(scratch({ 'cards/cat.yaml': CAT }))).pages;
  expect(keyOn(rules)).toMatchObject([{ text: '1cat1pinksquare1yellowcircle' }]);
  expect(rules.text).not.toMatch(/Category|Example|first with 5/);
  expect(mat.text).not.toContain('Mammals');
  expect(pictures.text.trim()).toBe('1');

  const [, ownMat] = (await tasterOf(deckOf(3))).pages;
  expect(
    ownMat.text.match(/Birds|Buildings|Dishes|Furniture|Insects|Mammals|Plants|Professions|Vehicles/g),
  ).toHaveLength(3);
});

test('Emotions takes four sheets, with well-known feelings and votes on fingers', async () => {
  const { pages } = await tasterOf('emotions');
  const [rules, path, ...cards] = pages.map(({ text }) => text);
  expect(cards).toHaveLength(2);
  expect(rules).toMatch(/deal 6 cards each.*on their fingers/);
  expect(rules + path).not.toMatch(/\b(token|figure|board|mask|joker|mini-game|Babble|ribbon|glue)/i);
  expect(path).toMatch(/START.*FINISH.*There is a goat in the garden again/);
  for (const name of ['Joy', 'Sadness', 'Anger', 'Fear', 'Admiration']) expect(cards.join()).toContain(name);
  expect(cards.join()).not.toMatch(/Condescension|Clap/);
  const quarters = [1 / 4, 1 / 2, 3 / 4];
  expect(await cutsOn(pages[3])).toEqual({ down: quarters, across: quarters });
});

test('an own deck of Emotions brings its cards, phrases and modes, and deals what it has', async () => {
  const [rules, path, ...cards] = (await tasterOf(emotionsDeck(16))).pages.map(({ text }) => text);
  expect(rules).toContain('deal 3 cards each');
  expect(path).toMatch(/Sing the phrase.*The soup is blue/);
  expect(path).not.toMatch(/squats|mask/i);
  expect(cards.map((text) => text.match(/Mood \d+/g).length)).toEqual([16]);
  const { problems } = await tasterOf(emotionsDeck(11)).catch((failure) => failure);
  expect(problems.filter(isError)).toMatchObject([{ code: 'too-few-cards' }]);
});

test('--only chooses the emotions', async () => {
  const only = range(12).map((n) => `Mood ${n + 4}`);
  const { pages } = await tasterOf(emotionsDeck(16), { only });
  expect(pages[2].text.match(/Mood \d+/g)).toEqual(only);
});

test.each([
  ['shapes', 'en', 'a4', 'full'],
  ['shapes', 'ru', 'letter', 'mono'],
  ['emotions', 'fr', 'letter', 'full'],
  ['emotions', 'de', 'a4', 'mono'],
])('%s in %s on %s, in %s ink, is one-sided, light on ink and inside the margins', async (game, lang, paper, ink) => {
  const { pages, sheets } = await tasterOf(game, { lang, paper, ink, layout: 'duplex' });
  expect(sheets).toBe(pages.length);
  const coverages = [];
  for (const page of pages) {
    const raster = await page.raster(2);
    const { data } = raster;
    expect(raster.outside(isInk, grow(boxOf(page), -6.5))).toEqual([]);
    if (ink === 'mono') expect(raster.find((pixel) => Math.max(...pixel) - Math.min(...pixel) > 8)).toEqual([]);
    coverages.push(sum(data, (channel) => 255 - channel) / (255 * 0.75 * data.length));
  }
  expect(sum(coverages, Number) / pages.length).toBeLessThan(0.15);
});
