import { WHITE } from '../core/colour.ts';
import { type Box, boxOf, centreOf, grow, type Size } from '../core/geometry.ts';
import { best, range } from '../core/list.ts';
import type { Language, Text } from '../language/language.ts';
import { at, circle, group, line, rect, straight, transformed } from '../scene/draw.ts';
import type { Fonts } from '../scene/fonts.ts';
import type { Drawing } from '../scene/frame.ts';
import { label } from '../scene/text.ts';
import { CUT } from './marks.ts';
import type { Piece, Placement } from './piece.ts';
import { intoSlot } from './place.ts';
import { TILES } from './words.ts';

/** How far a tile reaches under its neighbours to the right and below. */
export const OVERLAP = 12;
/** The space that is kept round a tile for the joining marks. */
const RIM = 1;
/** How much of a joining mark shows on either side of a seam. */
const JOINING_MARK = 1.5;

interface Tiling {
  readonly columns: number;
  readonly rows: number;
  readonly rotate: number;
  /** From one tile to the next. */
  readonly step: Size;
}

function tilingOf(piece: Size, area: Box): Tiling {
  const room = grow(area, -RIM);
  const count = (length: number, most: number): number =>
    Math.max(1, Math.ceil((length - OVERLAP) / (most - OVERLAP) - 1e-9));
  const ways = [0, 90].map((rotate) => ({
    rotate,
    columns: count(piece.width, rotate ? room.height : room.width),
    rows: count(piece.height, rotate ? room.width : room.height),
  }));
  const way = best(ways, ({ columns, rows }) => -columns * rows);
  return {
    ...way,
    step: { width: (piece.width - OVERLAP) / way.columns, height: (piece.height - OVERLAP) / way.rows },
  };
}

/** A piece that is larger than the paper, as equal tiles on as few sheets as possible, row by row. */
export function tilesOf(piece: Piece, area: Box): Placement[] {
  const { columns, rows, rotate, step } = tilingOf(piece, area);
  const size = { width: step.width + OVERLAP, height: step.height + OVERLAP };
  const { width, height } = rotate ? { width: size.height, height: size.width } : size;
  const slot = { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height, rotate };
  return range(columns * rows).map((index) => {
    const tile = { x: (index % columns) * step.width, y: Math.floor(index / columns) * step.height, ...size };
    return { piece, side: 'front', ...slot, tile };
  });
}

/** A tile's place among the others. They are numbered from 1, row by row. */
function locate(tile: Box, tiling: Tiling): Tiling & { column: number; row: number; number: number } {
  const column = tiling.columns > 1 ? Math.round(tile.x / tiling.step.width) : 0;
  const row = tiling.rows > 1 ? Math.round(tile.y / tiling.step.height) : 0;
  return { ...tiling, column, row, number: row * tiling.columns + column + 1 };
}

export function tileName({ piece, tile }: Placement, area: Box): Text | undefined {
  if (!tile) return undefined;
  const { number, columns, rows } = locate(tile, tilingOf(piece, area));
  return TILES.number({ n: number, m: columns * rows });
}

/**
 * A tile's joins. Its right and bottom edges carry a strip for glue, which names the tile that goes on top. Its left
 * and top edges are cut off along a line. Half of each joining mark lies on either side of a seam.
 */
export function tileMarks(placement: Placement, area: Box, lang: Language): Drawing | undefined {
  const { piece, tile } = placement;
  if (!tile) return undefined;
  const { columns, rows, column, row, number } = locate(tile, tilingOf(piece, area));
  const { width, height } = tile;
  const words = (next: number): string => lang.say(TILES.glue({ tile: number, next }));
  return transformed(
    intoSlot(centreOf(boxOf(tile)), placement),
    column > 0 && at({ y: height, rotate: -90 }, cutEdge(height)),
    row > 0 && cutEdge(width),
    column < columns - 1 &&
      at({ x: width - OVERLAP, y: height, rotate: -90 }, glueStrip(lang.fonts, height, words(number + 1))),
    row < rows - 1 && at({ y: height - OVERLAP }, glueStrip(lang.fonts, width, words(number + columns))),
  );
}

function joiningPlaces(length: number): number[] {
  return [length * 0.2, length * 0.8];
}

function cutEdge(length: number): Drawing {
  return group(
    straight([0, 0], [length, 0], CUT),
    joiningPlaces(length).map((x) => straight([x, -RIM], [x, JOINING_MARK], CUT)),
  );
}

/** The art runs on under the seam for a little, so that no white shows if the join is not exact. */
function glueStrip(fonts: Fonts, length: number, words: string): Drawing {
  const spare = 2;
  return group(
    rect({ x: -2 * RIM, y: spare, width: length + 4 * RIM, height: OVERLAP - spare + 2 * RIM }, { fill: WHITE }),
    line(
      [
        [0, spare],
        [0, OVERLAP],
        [length, OVERLAP],
        [length, spare],
      ],
      CUT,
    ),
    straight([0, 0.2], [length, 0.2], { ...CUT, dash: [0.4, 1.2] }),
    joiningPlaces(length).map((x) => [straight([x, -JOINING_MARK], [x, 5], CUT), circle([x, 6.5], 1.5, CUT)]),
    label(fonts, words, [length / 2, (OVERLAP + spare) / 2], { size: 3, align: 'centre' }, length * 0.54),
  );
}
