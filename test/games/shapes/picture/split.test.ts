import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figureBounds, inset } from '../../../../src/games/shapes/picture/figure.ts';
import { coveredStretches } from '../../../../src/games/shapes/picture/outline.ts';
import { visiblePieces } from '../../../../src/games/shapes/picture/pieces.ts';
import { coverFaults, TOUCH } from '../../../../src/games/shapes/picture/visibility.ts';
import { grown, HALF_LINE } from '../../../../src/games/shapes/picture/white-line.ts';
import { circle, pictureOf, square, triangle } from '../../../support/cards.ts';

const figuresOf = (...entries) => pictureOf(...entries).map(({ figure }) => figure);
const withBounds = (figure) => ({ figure, bounds: figureBounds(figure) });
const from = (min, max) => fc.integer({ min, max });

test('three covers that close a ring split a shape, though none reaches its outline', () => {
  const side = (x, y, rotate) => triangle(x, y, 12, { height: 70, rotate });
  const ring = [side(50, 70, 90), side(32.7, 40, 210), side(67.3, 40, 330)];
  const [shape, ...above] = figuresOf(circle(50, 50, 92), ...ring).map(withBounds);
  expect(above.flatMap(({ figure }) => coveredStretches(shape.figure, figure))).toEqual([]);
  expect(coverFaults(shape, above).map(({ code }) => code)).toContain('split');
  expect(coverFaults(shape, above.slice(1))).toEqual([]);
});

test('the shortcuts miss no split that exact clipping finds, also where it takes a chain of covers', () => {
  const below = fc
    .tuple(fc.constantFrom(circle, square, triangle), from(12, 40), from(0, 359))
    .map(([make, size, rotate]) => make(50, 50, size, { rotate }));
  const cover = fc
    .tuple(
      fc.constantFrom(circle, square, triangle),
      from(36, 64),
      from(42, 58),
      from(4, 14),
      from(60, 120),
      from(8, 28),
    )
    .map(([make, x, y, size, rotate, height]) => make(x, y, size, make === triangle ? { rotate, height } : { rotate }));
  let splits = 0;
  fc.assert(
    fc.property(below, fc.array(cover, { minLength: 1, maxLength: 7 }), (first, later) => {
      const [shape, ...above] = figuresOf(first, ...later).map(withBounds);
      const codes = coverFaults(shape, above).map(({ code }) => code);
      const [, second = 0] = visiblePieces(
        inset(shape.figure, HALF_LINE + TOUCH),
        above.map(({ figure }) => grown(figure, HALF_LINE)),
      );
      fc.pre(!codes.includes('hidden') && Math.abs(second - 0.2) > 0.005);
      expect(codes.includes('split')).toBe(second > 0.2);
      if (second > 0.2) splits++;
    }),
    { numRuns: 1500 },
  );
  expect(splits).toBeGreaterThan(20);
});
