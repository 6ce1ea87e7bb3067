import fc from 'fast-check';
import { expect, test } from 'vitest';
import { manifestPieces } from '../../../src/engine/build/manifest.ts';
import { boxOf, centreOf, grow, overlapArea, type Point } from '../../../src/engine/core/geometry.ts';
import { range } from '../../../src/engine/core/list.ts';
import { imposeNets } from '../../../src/engine/print/nets.ts';
import { PAPERS, withDefaults } from '../../../src/engine/print/options.ts';
import type { Piece } from '../../../src/engine/print/piece.ts';
import { OVERLAP } from '../../../src/engine/print/tiles.ts';
import { pdfChunks } from '../../../src/engine/render/pdf.ts';
import { group, rect } from '../../../src/engine/scene/draw.ts';
import { onPage } from '../../support/build.ts';
import { isColour, isInk, readPdf } from '../../support/pdf.ts';

const CELL = 10;
const hex = (value: number) => (value * 4).toString(16).padStart(2, '0');
const colourOf = (x: number, y: number) => `#${hex(Math.floor(x / CELL))}${hex(Math.floor(y / CELL))}80`;

/** Each square of it has a colour of its own. */
function chequered(width: number, height: number): Piece {
  const cells = () =>
    range(Math.ceil(width / CELL)).map((column) =>
      range(Math.ceil(height / CELL)).map((row) => {
        const [x, y] = [column * CELL, row * CELL];
        return rect({ x, y, width: CELL, height: CELL }, { fill: colourOf(x, y) });
      }),
    );
  return { id: 'board', kind: 'board', width, height, front: { draw: () => group(cells()) } };
}

test('nets never overlap or enter the margin, and tiles cover their piece', () => {
  const side = fc.integer({ min: 5, max: 600 });
  const papers = fc.constantFrom(...Object.values(PAPERS), { width: 297, height: 210 });
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 1, maxLength: 8 }), papers, (sizes, paper) => {
      const pieces = sizes.map(([width, height]) => chequered(width, height));
      const { pages } = imposeNets({ form: 'nets', pieces: () => pieces }, 'nets', 'Nets', withDefaults({ paper }));
      for (const { placements } of pages) {
        placements.forEach((slot, index) => {
          expect(overlapArea(slot, grow(boxOf(paper), -8))).toBeCloseTo(slot.width * slot.height);
          expect(placements.slice(index + 1).some((other) => overlapArea(slot, other) > 0)).toBe(false);
        });
      }
      const listed = manifestPieces('nets.pdf', pages);
      expect(listed).toHaveLength(pieces.length);
      for (const piece of pieces) {
        const own = pages.flatMap(({ placements }) => placements).filter((each) => each.piece === piece);
        const { x, y, width, height } = own.at(-1).tile ?? boxOf(piece);
        expect([x + width, y + height]).toEqual([expect.closeTo(piece.width), expect.closeTo(piece.height)]);
      }
    }),
    { numRuns: 30 },
  );
});

test.each([
  [330, 450, 4],
  [500, 180, 2],
  [12, 400, 2],
])('a piece of %d × %d, glued from its %d tiles, is whole', async (width, height, count) => {
  const imposed = imposeNets(
    { form: 'nets', pieces: () => [chequered(width, height)] },
    'board',
    'Board',
    withDefaults({}),
  );
  const frames = imposed.pages.map((page) => page.draw());
  const pages = await readPdf(Buffer.concat([...pdfChunks(frames, { title: 'Board', lang: 'en' })]));
  const rasters = await Promise.all(pages.map((page) => page.raster(3)));
  const [{ tiles }] = manifestPieces('board.pdf', imposed.pages);
  expect(tiles).toHaveLength(count);

  const wrong: Point[] = [];
  for (let x = 3; x < width; x += CELL) {
    for (let y = 3; y < height; y += CELL) {
      // Later tiles lie on top. Joining marks may show within 2 mm of a seam.
      const slot = tiles.findLast(({ tile }) => x >= tile.x && y >= tile.y);
      if (tiles.some(({ tile }) => Math.abs(x - tile.x) < 2 || Math.abs(y - tile.y) < 2)) continue;
      const [middleX, middleY] = centreOf(slot.tile);
      if (!isColour(colourOf(x, y), 1)(rasters[slot.page - 1].at(onPage(slot, [x - middleX, y - middleY]))))
        wrong.push([x, y]);
    }
  }
  expect(wrong).toEqual([]);

  const [first, second] = tiles.map(({ tile }) => tile);
  expect(second.x > 0 ? first.width - second.x : first.height - second.y).toBeCloseTo(OVERLAP);
  expect(pages[0].text).toContain('Tile 1. Glue tile 2 here');
  pages.forEach((page, index) => {
    expect(page.text).toContain(`tile ${index + 1} of ${count}`);
    expect(rasters[index].outside(isInk, grow(boxOf(page), -6.7))).toEqual([]);
  });
});

test('paper too small for any net is refused', () => {
  const options = withDefaults({ paper: { width: 60, height: 60 } });
  expect(() => imposeNets({ form: 'nets', pieces: () => [chequered(10, 10)] }, 'box', 'Box', options)).toThrow(
    'box needs',
  );
});
