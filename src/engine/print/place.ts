import type { Matrix, Point } from '../core/geometry.ts';
import { boxOf, centreOf, chain, grow, rotation, translation } from '../core/geometry.ts';
import { boxOutline } from '../core/path.ts';
import { clipped, transformed } from '../scene/draw.ts';
import type { Drawing, Frame } from '../scene/frame.ts';
import { inked } from '../scene/ink.ts';
import type { Ink } from './options.ts';
import type { Piece, Placement, Slot } from './piece.ts';

export interface Finish {
  readonly bleed: number;
  readonly ink: Ink;
}

/** Takes a drawing whose middle is at `x`, `y` to the middle of a slot, turned as the slot is. */
export function intoSlot([x, y]: Point, slot: Slot): Matrix {
  return chain(translation(-x, -y), rotation(slot.rotate), translation(...centreOf(slot)));
}

/** One side of a piece in its slot, cut off at the bleed. */
export function placed(placement: Placement, { bleed, ink }: Finish): Drawing {
  const { piece, side, tile = boxOf(piece) } = placement;
  const art = piece[side]?.draw(bleed);
  return transformed(
    intoSlot(centreOf(tile), placement),
    clipped(boxOutline(grow(tile, bleed)), art && inked(art, ink)),
  );
}

/** One side of a piece by itself, with its bleed, for images and illustrations. */
export function sideFrame(piece: Piece, side: Placement['side'], finish: Finish): Frame {
  const { width, height } = piece;
  const { bleed } = finish;
  const content = placed({ piece, side, x: bleed, y: bleed, width, height, rotate: 0 }, finish);
  return { width: width + 2 * bleed, height: height + 2 * bleed, content };
}
