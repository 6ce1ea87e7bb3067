import { type Hex, WHITE } from '../../engine/core/colour.ts';
import { boxOf, heading, type Point, polar, type Size } from '../../engine/core/geometry.ts';
import { range } from '../../engine/core/list.ts';
import { boxOutline } from '../../engine/core/path.ts';
import type { Piece } from '../../engine/print/piece.ts';
import { at, circle, clipped, group, line, type Pose, path, polygon, rect } from '../../engine/scene/draw.ts';
import type { Drawing } from '../../engine/scene/frame.ts';
import { GREEN, GREY, NEAR_WHITE } from '../../engine/scene/style.ts';

/** Draws one side of a piece as it lies on the table, `width` across, with its centre at the pose's x, y. */
export function pieceOnTable(piece: Piece, side: 'front' | 'back', width: number, pose: Pose = {}): Drawing {
  const scale = width / piece.width;
  const box = boxOf(piece);
  const radius = Math.min(piece.width, piece.height) / 22;
  const face = group(
    rect(box, { fill: WHITE }, radius),
    clipped(boxOutline(box, radius), piece[side]?.draw(0)),
    rect(box, { stroke: GREY, width: 0.25 / scale }, radius),
  );
  return at({ ...pose, scale }, at({ x: -piece.width / 2, y: -piece.height / 2 }, face));
}

/** Draws a card as large as fits in a square of side `size`. */
export function cardWithin(card: Piece, side: 'front' | 'back', size: number, x = 0, y = 0, rotate = 0): Drawing {
  return cardIn({ width: size, height: size }, card, side, { x, y, rotate });
}

/** The scale at which a card of any shape just fits in `room`. */
export function scaleToFit(card: Size, room: Size): number {
  return Math.min(room.width / card.width, room.height / card.height);
}

/** Draws a card as large as fits in `room`. */
export function cardIn(room: Size, card: Piece, side: 'front' | 'back', pose: Pose = {}): Drawing {
  return pieceOnTable(card, side, card.width * scaleToFit(card, room), pose);
}

/** An arrow that runs through these points and has its head at the last one. */
export function arrow(colour: Hex, ...points: readonly Point[]): Drawing {
  const [from, to] = points.slice(-2) as [Point, Point];
  const back = heading(to, from);
  return group(
    line([...points.slice(0, -1), polar(to, 1.2, back)], { stroke: colour, width: 0.6 }),
    polygon([to, polar(to, 2.4, back - 28), polar(to, 2.4, back + 28)], { fill: colour, stroke: colour, width: 0.3 }),
  );
}

/** The corners of a star with a point at the top. */
export function starCorners(points: number, outer: number, inner: number, centre: Point = [0, 0]): Point[] {
  return range(2 * points).map((index) => polar(centre, index % 2 ? inner : outer, (index * 180) / points - 90));
}

export function tick(x: number, y: number): Drawing {
  return at(
    { x, y },
    circle([0, 0], 2.8, { fill: GREEN, stroke: WHITE, width: 0.5 }),
    path('M-1.3 0.1L-0.4 1.1L1.4 -1', { stroke: NEAR_WHITE, width: 0.75 }),
  );
}
