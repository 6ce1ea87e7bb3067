import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mostBesideOnePiece } from '../../../../src/games/shapes/picture/bands.ts';
import { visiblePieces } from '../../../../src/games/shapes/picture/pieces.ts';
import { circle, pictureOf, square, triangle } from '../../../support/cards.ts';

const figuresOf = (...entries) => pictureOf(...entries).map(({ figure }) => figure);

// Whole numbers and right angles put corners and level sides exactly on the edges of bands.
const entry = (least, most) =>
  fc
    .tuple(
      fc.constantFrom(circle, square, triangle),
      fc.integer({ min: 35, max: 65 }),
      fc.integer({ min: 35, max: 65 }),
      fc.integer({ min: least, max: most }),
      fc.oneof(fc.constantFrom(0, 45, 90, 180), fc.integer({ min: 0, max: 359 })),
    )
    .map(([make, x, y, size, rotate]) => make(x, y, size, { rotate }));

test('an estimate never promises more than exact clipping finds', () => {
  const covers = fc.array(entry(4, 30), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(entry(24, 48), covers, fc.constantFrom(8, 32, 128), (first, later, bands) => {
      const [figure, ...above] = figuresOf(first, ...later);
      const pieces = visiblePieces(figure, above);
      // Clipping takes a circle for a polygon.
      expect(mostBesideOnePiece(figure, above, bands)).toBeGreaterThan((pieces[1] ?? 0) - 0.005);
    }),
    { numRuns: 500 },
  );
});

test('an estimate follows a piece round a hole, and stops at a cover that cuts right across', () => {
  const [figure, hole, across] = figuresOf(square(50, 50, 40), square(50, 50, 20), square(50, 50, 41, { rotate: 45 }));
  expect(mostBesideOnePiece(figure, [hole], 36)).toBeLessThan(0.1);
  // Four corners show, each a twenty-fifth of the square.
  expect(mostBesideOnePiece(figure, [across], 36)).toBeGreaterThan(0.11);
});
