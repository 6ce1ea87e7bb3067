import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOf, grow, overlapArea } from '../../../src/engine/core/geometry.ts';
import { range } from '../../../src/engine/core/list.ts';
import { outlineBounds } from '../../../src/engine/core/path.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { imposeCards } from '../../../src/engine/print/cards.ts';
import { gridFor } from '../../../src/engine/print/grid.ts';
import { cropMarks } from '../../../src/engine/print/marks.ts';
import { isDuplex, LAYOUTS, PAPERS, withDefaults } from '../../../src/engine/print/options.ts';
import type { Card } from '../../../src/engine/print/piece.ts';
import { group } from '../../../src/engine/scene/draw.ts';
import type { Path } from '../../../src/engine/scene/frame.ts';
import { onPage } from '../../support/build.ts';

const blank = { draw: () => group() };
const tenths = (min: number, max: number) => fc.integer({ min: min * 10, max: max * 10 }).map((each) => each / 10);

function imposed(count: number, size, given) {
  const cards = range(count).map((id): Card => ({ id: `${id}`, kind: 'picture', ...size, front: blank, back: blank }));
  return imposeCards(cards, 'cards', 'Cards', withDefaults(given));
}

const sizes = fc.record({ width: tenths(30, 90), height: tenths(30, 90) });
const setups = fc.record({
  paper: fc.record({ width: tenths(250, 420), height: tenths(250, 420) }),
  layout: fc.constantFrom(...LAYOUTS),
  bleed: tenths(0, 5),
  margin: tenths(0, 15),
  backOffset: fc.tuple(tenths(-7, 7), tenths(-7, 7)),
  backRotate: tenths(-2, 2),
});
const counts = fc.integer({ min: 1, max: 40 });

test('each side is placed once, no two pieces overlap, and none enters the margin', () => {
  fc.assert(
    fc.property(counts, sizes, setups, (count, size, setup) => {
      const { pages } = imposed(count, size, setup);
      const all = pages.flatMap(({ placements }) => placements.map(({ piece, side }) => piece.id + side));
      expect([all.length, new Set(all).size]).toEqual([2 * count, 2 * count]);
      const [right, down] = [size.width / 2 + setup.bleed, size.height / 2 + setup.bleed];
      const room = grow(boxOf(setup.paper), 1e-6 - setup.margin);
      for (const { placements } of pages) {
        expect(placements.length).toBeGreaterThan(0);
        const corners = placements.flatMap((slot) =>
          [-1, 1].flatMap((x) => [-1, 1].map((y) => onPage(slot, [x * right, y * down]))),
        );
        expect(
          corners.filter(([x, y]) => x < room.x || y < room.y || x > room.x + room.width || y > room.y + room.height),
        ).toEqual([]);
      }
      // Turned backs all turn together, so upright ones show whether they overlap.
      for (const { placements } of imposed(count, size, { ...setup, backRotate: 0 }).pages) {
        const boxes = placements.map((slot) => grow(slot, setup.bleed));
        expect(boxes.some((a, index) => boxes.slice(index + 1).some((b) => overlapArea(a, b) > 1e-6))).toBe(false);
      }
    }),
  );
});

test('slots are the same on every page, also on a short last one', () => {
  fc.assert(
    fc.property(counts, sizes, setups, (count, size, setup) => {
      const slots = imposed(count, size, setup).pages.map(({ placements }) => placements.map(({ x, y }) => [x, y]));
      slots.forEach((page, index) => {
        expect(page).toEqual(slots[isDuplex(setup.layout) ? index % 2 : 0].slice(0, page.length));
      });
    }),
  );
});

test('an exact fit loses no column, and a full last page adds no blank one', () => {
  const few = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(sizes, few, few, setups, (size, pairs, rows, { bleed, margin, layout }) => {
      const paper = {
        width: 2 * pairs * (size.width + 2 * bleed) + 2 * margin,
        height: rows * (size.height + 2 * bleed) + 2 * margin,
      };
      const perSheet = (isDuplex(layout) ? 2 : 1) * pairs * rows;
      expect(imposed(2 * perSheet, size, { paper, bleed, margin, layout }).sheets).toBe(2);
    }),
  );
});

test('crop marks touch no card, and every cut has one unless a warning says otherwise', () => {
  fc.assert(
    fc.property(sizes, setups, counts, (size, setup, count) => {
      const grid = gridFor(size, withDefaults(setup));
      const used = grid.slots.slice(0, count);
      const { outline } = cropMarks(grid, used) as Path;
      const marks = range(outline.length / 2).map((index) => outlineBounds(outline.slice(2 * index, 2 * index + 2)));
      expect(marks.some((mark) => grid.slots.some((slot) => overlapArea(grow(mark, 0.1), slot) > 0))).toBe(false);
      if (imposed(1, size, setup).problems.length > 0 || setup.bleed < 0.2) return;
      for (const { x, y, width, height } of used) {
        for (const cut of [x, x + width])
          expect(marks.some((mark) => mark.width === 0 && Math.abs(mark.x - cut) < 1e-6)).toBe(true);
        for (const cut of [y, y + height])
          expect(marks.some((mark) => mark.height === 0 && Math.abs(mark.y - cut) < 1e-6)).toBe(true);
      }
    }),
  );
});

test.each([
  [80, 80],
  [70, 70],
  [88.9, 88.9],
  [63.5, 88.9],
  [44, 68],
  [50, 50],
  [37, 37],
])('cards of %d × %d have marks and a caption on every named paper', (width, height) => {
  for (const [name, paper] of Object.entries(PAPERS)) {
    for (const layout of LAYOUTS)
      expect(imposed(1, { width, height }, { paper, layout }).problems, `${name} ${layout}`).toEqual([]);
  }
});

test.each([80, 50])('correcting the backs by up to 4 mm leaves fronts of %d mm where they were', (side) => {
  for (const paper of [PAPERS.a4, PAPERS.letter]) {
    const slots = (backOffset) => gridFor({ width: side, height: side }, withDefaults({ paper, backOffset })).slots;
    expect(slots([4, -4])).toMatchObject(
      slots([0, 0]).map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })),
    );
  }
});

test('a sheet with no room for its caption or its marks says so', () => {
  const { problems } = imposed(1, { width: 50, height: 50 }, { paper: { width: 114, height: 114 }, bleed: 0 });
  expect(problems.map(({ message }) => ENGLISH.say(message))).toEqual([
    expect.stringContaining('caption and scale bar are left out'),
    expect.stringContaining('no crop marks'),
  ]);
});

test.each(LAYOUTS)('a card that cannot fit in %s is an error, and what it advises does fit', (layout) => {
  const size = { width: 250, height: 300 };
  let hint = '';
  try {
    imposed(1, size, { layout });
  } catch (thrown) {
    hint = ENGLISH.say(thrown.problems[0].hint);
  }
  const [width, height, most] = hint.match(/\d+/g).map(Number);
  expect(imposed(1, size, { layout, paper: { width, height } }).sheets).toBeGreaterThan(0);
  expect(imposed(1, { width: most, height: most }, { layout }).sheets).toBeGreaterThan(0);
});
