import {
  apply,
  type Box,
  boxAround,
  boxOf,
  centreOf,
  chain,
  type Matrix,
  type Point,
  rotation,
  translation,
} from '../core/geometry.ts';
import type { Axis } from './grid.ts';
import type { PrintOptions } from './options.ts';
import type { Slot } from './piece.ts';

/** The coordinate that the printer mirrors. The long edge of landscape paper is its top, so there it is y. */
export function flipAxis({ paper, layout }: PrintOptions): Axis {
  return paper.height >= paper.width === (layout === 'duplex') ? 'x' : 'y';
}

export function flipEdge({ layout }: PrintOptions): 'long' | 'short' {
  return layout === 'duplex' ? 'long' : 'short';
}

export function mirrored(box: Box, axis: Axis, [x, y]: Point): Box {
  return axis === 'x' ? { ...box, x: 2 * x - box.x - box.width } : { ...box, y: 2 * y - box.y - box.height };
}

/** The slot that ends up behind `front`, turned so that the card, turned over like a page, shows its back upright. */
export function behind(front: Slot, axis: Axis, centre: Point): Slot {
  return { ...mirrored(front, axis, centre), rotate: ((axis === 'x' ? 360 : 540) - front.rotate) % 360 };
}

/** What `--back-rotate` and `--back-offset` do to a page of backs. */
export function correction({ paper, backOffset, backRotate }: PrintOptions): Matrix {
  return chain(rotation(backRotate, centreOf(boxOf(paper))), translation(...backOffset));
}

export function corrected(slot: Slot, options: PrintOptions): Slot {
  const centre = apply(correction(options), centreOf(slot));
  return { ...boxAround(centre, slot.width, slot.height), rotate: slot.rotate + options.backRotate };
}
