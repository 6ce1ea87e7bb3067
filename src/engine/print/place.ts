import {
  apply,
  type Box,
  boxOf,
  centreOf,
  chain,
  distance,
  grow,
  type Matrix,
  type Point,
  rotation,
  translation,
} from '../core/geometry.ts';
import { boxOutline } from '../core/path.ts';
import { clipped, transformed } from '../scene/draw.ts';
import type { Drawing, Frame } from '../scene/frame.ts';
import { inked } from '../scene/ink.ts';
import type { Ink } from './options.ts';
import type { Piece, Placement, SideName, Slot } from './piece.ts';

export interface Finish {
  readonly bleed: number;
  readonly ink: Ink;
}

/** Takes a drawing whose middle is at `x`, `y` to the middle of a slot, turned as the slot is. */
export function intoSlot([x, y]: Point, slot: Slot): Matrix {
  return chain(translation(-x, -y), rotation(slot.rotate), translation(...centreOf(slot)));
}

/**
 * The box that a card's background may fill, in the card's own coordinates. It includes the whole bleed, but only half
 * the gap towards a neighbour.
 */
export function bleedBoxAmong(cards: readonly Placement[], card: Placement, bleed: number, gap: number): Box {
  const { width, height } = card.piece;
  if (gap >= 2 * bleed) return grow(boxOf(card.piece), bleed);
  const towards = (across: number, down: number): number => {
    const next = apply(intoSlot([0, 0], card), [across * (width + gap), down * (height + gap)]);
    return cards.some((other) => distance(centreOf(other), next) < 1) ? gap / 2 : bleed;
  };
  const [left, top] = [towards(-1, 0), towards(0, -1)];
  return { x: -left, y: -top, width: left + width + towards(1, 0), height: top + height + towards(0, 1) };
}

/** One side of a piece in its slot, cut off at `reach`, or else at the bleed. */
export function placed(placement: Placement, { bleed, ink }: Finish, reach?: Box): Drawing {
  const { piece, side, tile = boxOf(piece) } = placement;
  const art = piece[side]?.draw(bleed);
  return transformed(
    intoSlot(centreOf(tile), placement),
    clipped(boxOutline(reach ?? grow(tile, bleed)), art && inked(art, ink)),
  );
}

/** One side of a piece by itself, with its bleed, for images and illustrations. */
export function sideFrame(piece: Piece, side: SideName, finish: Finish): Frame {
  const { width, height } = piece;
  const { bleed } = finish;
  const content = placed({ piece, side, x: bleed, y: bleed, width, height, rotate: 0 }, finish);
  return { width: width + 2 * bleed, height: height + 2 * bleed, content };
}
