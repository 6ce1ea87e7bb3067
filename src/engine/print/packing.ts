import { type Box, EPSILON, grow, overlapArea, type Size } from '../core/geometry.ts';
import { best } from '../core/list.ts';
import type { Piece, Placement } from './piece.ts';

const GAP = 4;

type Orientation = Size & { readonly rotate: number };

function fittingOrientations({ width, height }: Size, box: Size): Orientation[] {
  return [
    { width, height, rotate: 0 },
    { width: height, height: width, rotate: 90 },
  ].filter((turn) => turn.width <= box.width + EPSILON && turn.height <= box.height + EPSILON);
}

/** The way round in which a piece fits in a box, upright if it can. */
export function turnFor(piece: Size, box: Size): Orientation | undefined {
  return fittingOrientations(piece, box)[0];
}

/**
 * Sheets for pieces that each fit in `area`. They keep their order and stay upright, unless it saves a sheet to take
 * the largest first, or to lay them on their sides.
 */
export function packPieces(pieces: readonly Piece[], area: Box): Placement[][] {
  const largestFirst = pieces.toSorted((a, b) => b.width * b.height - a.width * a.height);
  const preferences = [
    ({ rotate }: Orientation) => -rotate,
    ({ height }: Orientation) => -height,
    ({ width }: Orientation) => -width,
  ];
  const ways = preferences.flatMap((preference) =>
    [pieces, largestFirst].map((order) => firstFit(order, area, preference)),
  );
  return best(ways, (sheets) => -sheets.length);
}

/** Each piece goes as high up as it can, on the first sheet that has room for it. */
function firstFit(pieces: readonly Piece[], area: Box, preference: (turn: Orientation) => number): Placement[][] {
  const sheets: { placements: Placement[]; free: Box[] }[] = [];
  for (const piece of pieces) {
    const hasRoom = (box: Box): boolean => turnFor(piece, box) !== undefined;
    const sheet = sheets.find(({ free }) => free.some(hasRoom)) ?? { placements: [], free: [area] };
    if (sheet.placements.length === 0) sheets.push(sheet);
    const spots = sheet.free
      .toSorted((a, b) => a.y - b.y || a.x - b.x)
      .flatMap((box) => fittingOrientations(piece, box).map((turn) => ({ x: box.x, y: box.y, ...turn })));
    const spot = best(spots, preference);
    sheet.placements.push({ piece, side: 'front', ...spot });
    sheet.free = freeBeside(sheet.free, grow(spot, GAP));
  }
  return sheets.map(({ placements }) => placements);
}

/**
 * The largest boxes that are still free once `taken` is used. They may overlap, so that a later piece can use the space
 * in either direction.
 */
function freeBeside(free: readonly Box[], taken: Box): Box[] {
  const [right, bottom] = [taken.x + taken.width, taken.y + taken.height];
  const boxes = free
    .flatMap((box) =>
      overlapArea(box, taken) < EPSILON
        ? box
        : [
            { ...box, width: taken.x - box.x },
            { ...box, height: taken.y - box.y },
            { ...box, x: right, width: box.x + box.width - right },
            { ...box, y: bottom, height: box.y + box.height - bottom },
          ],
    )
    .filter(({ width, height }) => width > EPSILON && height > EPSILON)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  return boxes.filter(
    (box, index) =>
      !boxes.slice(0, index).some((larger) => overlapArea(larger, box) > box.width * box.height - EPSILON),
  );
}
