import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boxAround, boxOf, distance, grow, overlapArea, type Point } from '../../../src/engine/core/geometry.ts';
import { sum } from '../../../src/engine/core/list.ts';
import { built, deckOf } from '../../support/build.ts';
import { CAT } from '../../support/files.ts';
import { findText, isColour, isInk } from '../../support/pdf.ts';

const inside = ([x, y]: Point, box) => x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
const isBlack = (pixel) => Math.max(...pixel) < 150 && Math.max(...pixel) - Math.min(...pixel) < 25;

describe.each([
  { layout: 'duplex', says: 'flip on the long edge' },
  { layout: 'duplex', paper: 'letter', backOffset: '-3,4', backRotate: '1', says: 'flip on the long edge' },
  { layout: 'duplex-short', paper: 'a4-landscape', margin: '12', says: 'flip on the short edge' },
  { layout: 'fold', paper: 'legal', bleed: '0', says: 'fold, glue, then cut' },
  { layout: 'single', paper: 'a3', bleed: '0.125in', parts: 'choice-cards', says: 'one-sided' },
])('a sheet of %o', ({ says, ...flags }) => {
  test('has no ink in the margin, and a caption outside the pieces with a bar of 50 mm', async () => {
    const { pages, pieces, options, sheets } = await built(deckOf(7, { 'deck.yaml': 'title: Class 3B' }), flags);
    for (const [index, page] of pages.entries()) {
      const raster = await page.raster();
      const room = grow(boxOf(page), 0.25 - (options.margin as number));
      expect(raster.outside(isInk, room)).toEqual([]);

      const number = Math.floor((index * sheets) / pages.length) + 1;
      const slots = pieces.flatMap(({ front, back }) => [front, back]).filter((slot) => slot.page === index + 1);
      for (const words of ['Class 3B', `sheet ${number} of ${sheets}`, 'print at 100%', says, '50 mm']) {
        const [found] = findText(page, words);
        expect(found, words).toBeDefined();
        expect(slots.some((slot) => inside(found.start, grow(slot, options.bleed)))).toBe(false);
      }

      const [{ start, end }] = findText(page, '50 mm');
      const length = distance(start, end);
      const [dx, dy] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
      const bar = raster
        .find((pixel) => Math.max(...pixel) < 190, boxAround(end, 124))
        .map(([x, y]) => [(x - end[0]) * dx + (y - end[1]) * dy, (y - end[1]) * dx - (x - end[0]) * dy])
        .filter(([along, across]) => along > 3 && along < 60 && Math.abs(across) < 0.8)
        .map(([along]) => along);
      expect(Math.abs(Math.max(...bar) - Math.min(...bar) - 50)).toBeLessThan(0.4);
    }
  });
});

test.each(['0', '0.5', '2'])('with a bleed of %s, marks show beside the cards and not on them', async (bleed) => {
  const { pages, pieces } = await built(deckOf(6), { bleed });
  const black = (await pages[0].raster(8)).find(isBlack);
  for (const { front } of pieces) {
    expect(black.filter((point) => inside(point, grow(front, 0.1)))).toEqual([]);
    expect(black.some(([x, y]) => Math.abs(x - front.x) < 0.2 && y < 40)).toBe(true);
    expect(black.some(([x, y]) => Math.abs(y - front.y) < 0.2 && x < 30)).toBe(true);
  }
});

test('a back that drifts by 4 mm towards its neighbour shows no white', async () => {
  const { pages, pieces } = await built(deckOf(2));
  const { back } = pieces[1];
  const between = { x: back.x + back.width, y: back.y, width: 4, height: back.height };
  expect((await pages[1].raster()).find((pixel) => !isInk(pixel), between)).toEqual([]);
});

test.each(['square-80', 'square-70', 'square-89', 'poker', 'mini-euro'])(
  'on a %s back, the answers lie 5 mm inside the cut',
  async (card) => {
    const deck = deckOf(3, { 'deck.yaml': `card: ${card}\npoints: {shapes: [99, 10, 0]}` });
    // In mono nothing is printed but the answers.
    const { pages, pieces } = await built(deck, { ink: 'mono' });
    const raster = await pages[1].raster(6);
    for (const { back } of pieces) {
      const ink = raster.find(isBlack, back);
      expect(ink.length).toBeGreaterThan(1000);
      expect(ink.filter((point) => !inside(point, grow(back, -4.8)))).toEqual([]);
    }
  },
);

test('a back prints the points of the deck in its own colours, and a front has no text', async () => {
  const deck = deckOf(0, {
    'cards/cat.yaml': CAT.replace('mammals', 'pets'),
    'deck.yaml':
      'palette: {pink: "#aa1100"}\npoints: {shapes: [9, 7, 5], colours: [3, 2, 1]}\ncategories: {pets: {name: Pets}}',
  });
  const { pages, pieces } = await built(deck);
  const [{ front, back }] = pieces;
  expect(pages[0].letters().filter(({ box }) => overlapArea(box, front) > 0)).toEqual([]);
  const digits = pages[1].letters().filter(({ letter, origin }) => /\d/.test(letter) && inside(origin, back));
  // Triangle, circle, square; then blue, pink, yellow.
  expect(digits.map(({ letter }) => letter).join('')).toBe('975312');
  const raster = await pages[0].raster();
  expect(raster.find(isColour('#aa1100')).length).toBeGreaterThan(500);
  expect(raster.find(isColour('#f2679f', 3))).toEqual([]);
  expect((await built(deck, { parts: 'choice-cards' })).pages[1].text).toContain('Pets');
});

test('choice cards are 15 of 50 mm, and the 9 categories are on their backs', async () => {
  const { pieces, pages } = await built('shapes', { parts: 'choice-cards' });
  expect(pieces.map(({ front }) => [front.width, front.height])).toEqual(Array(15).fill([50, 50]));
  const letters = pages[1].letters();
  const names = pieces.map(({ back }) =>
    letters.flatMap(({ letter, origin }) => (inside(origin, back) ? letter : [])).join(''),
  );
  expect(names).toEqual([
    ...'Mammals Professions Vehicles Birds Insects Buildings Furniture Dishes Plants'.split(' '),
    ...Array(6).fill(''),
  ]);
});

describe('ink', () => {
  test.each(['picture-cards', 'choice-cards'])('mono prints %s in black alone', async (parts) => {
    for (const page of (await built(deckOf(6), { ink: 'mono', parts })).pages) {
      const raster = await page.raster(8);
      expect(raster.find(([red, green, blue]) => red !== green || green !== blue)).toEqual([]);
      // Grey is only the soft edge of a line, so it never fills a patch.
      const isGrey = (pixel) => pixel[0] > 20 && pixel[0] < 250;
      const patch = ([x, y]: Point) =>
        raster.find((pixel) => !isGrey(pixel), { x, y, width: 1, height: 1 }).length === 0;
      expect(
        raster
          .find(isGrey)
          .filter((_, index) => index % 50 === 0)
          .some(patch),
      ).toBe(false);
    }
  });

  test('saver lightens the backs and keeps the colours; patterns break up pink and yellow', async () => {
    const deck = deckOf(6);
    const back = async (flags) => (await built(deck, flags)).pages[1].raster();
    const [full, saver, patterns] = [await back({}), await back({ ink: 'saver' }), await back({ patterns: true })];
    const used = ({ data }) => sum(data, (channel: number) => 255 - channel);
    const area = (raster, hex: string) => raster.find(isColour(hex)).length;
    expect(used(saver)).toBeLessThan(used(full) * 0.7);
    for (const hex of ['#f2679f', '#ffc928']) {
      expect(area(saver, hex) / area(full, hex)).toBeCloseTo(1, 1);
      expect(area(patterns, hex)).toBeLessThan(area(full, hex) * 0.7);
    }
  });
});

describe('the file', () => {
  test.each([
    [{ layout: 'duplex' }, 'DuplexFlipLongEdge'],
    [{ layout: 'duplex-short' }, 'DuplexFlipShortEdge'],
    [{ layout: 'fold' }, 'Simplex'],
    [{ layout: 'single' }, 'Simplex'],
    [{ sides: 'backs' }, 'Simplex'],
  ])('for %o is vector PDF 1.7 with its fonts, and asks for %s', async (flags, duplex) => {
    const source = readFileSync((await built(deckOf(1), flags)).path, 'latin1');
    expect(source).toMatch(/^%PDF-1\.7/);
    expect(source).toMatch(/\/ViewerPreferences \d+ 0 R/);
    expect(source).toContain('/PrintScaling /None');
    expect(source).toContain(`/Duplex /${duplex}`);
    expect(source.match(/\/FontFile2/g)).toHaveLength(source.match(/\/Type \/Font\n\/Subtype \/Type0/g).length);
    expect(source).not.toMatch(/Helvetica|\/Subtype \/Image/);
  });

  test.each([
    ['cs', 'Tvary: výběrové karty', 'Nábytek', 'tiskněte na 100 %'],
    ['ru', 'Фигуры: карточки выбора', 'Млекопитающие', 'лист 1 из 1'],
  ])('has real text in %s', async (lang, ...phrases) => {
    const { pages, problems } = await built('shapes', { lang, parts: 'choice-cards' });
    for (const words of phrases) expect(pages[1].text).toContain(words);
    expect(problems).toEqual([]);
  });

  test('prints loose accents, tabs and soft hyphens as they were meant', async () => {
    const { problems, pages } = await built(deckOf(1, { 'deck.yaml': 'title: "Tr\\u030ci\\u0301\\u00adda\\t3B"' }));
    expect(problems).toEqual([]);
    expect(pages[0].text).toContain('Třída 3B');
  });

  test('keeps the instructions readable beside a long title', async () => {
    const { pages } = await built(deckOf(1, { 'deck.yaml': `title: ${'Our long title '.repeat(12)}` }));
    expect(pages[0].letters().find(({ letter }) => letter === '%').box.height).toBeGreaterThan(1.2);
  });
});
