import type { Size } from '../../../../engine/core/geometry.ts';
import { PAPER } from '../../../../engine/print/net.ts';
import { CHOICES } from '../../rules/features.ts';
import { bandOf } from '../cards/front.ts';

/** The size of a box as it lies on the table. Its length runs from the back wall to the open end. */
interface Cuboid {
  readonly width: number;
  readonly length: number;
  readonly height: number;
}

export interface Measures {
  readonly card: Size;
  /** How many cards the box is made for. */
  readonly capacity: number;
  readonly stack: number;
  readonly tray: Cuboid;
  readonly case: Cuboid;
  /** The size of the lid, without its tail. */
  readonly lid: Size;
  /** The notch in the lid's front edge. */
  readonly window: Size;
  /** The width of the gap in the back wall. */
  readonly gap: number;
  /** The front of the gate that hangs from the lid. */
  readonly gate: Size;
}

/** The thickness of the tray's side, which has three layers: the wall, a tab and a lining. */
export const WALL = 3 * PAPER;
/** The lid's tail: a neck that runs in the gap, and a bar behind the wall that keeps the lid from leaving with a card. */
export const TAIL = { neck: WALL + 1, bar: 6 };
/** How far the gate's ends reach back along the lid. The tray's walls stop short of them. */
export const CHEEK = 8;

/** The highest stack of cards, in mm. Higher paper walls would buckle. */
const MOST_STACK = 60;
/** The lowest walls, in mm. Lower ones would be too small to fold and glue. */
const LEAST_HEIGHT = 12;
const LEAST_GATE = 6;
/** The clearance round the cards, since cards cut by hand differ in width and do not lie quite flat. */
const CLEARANCE = { width: 1.9, length: 1, height: 1, stack: 1.05 };
/**
 * How much of a card's band the window shows. The rest stays covered, so that no picture shows if the stack creeps
 * forward.
 */
const WINDOW_SHARE = 0.78;

export function measuresFor(card: Size, count: number, thickness: number, choice: Size): Measures {
  const capacity = Math.min(count, Math.floor(MOST_STACK / thickness));
  const stack = capacity * thickness;
  const lid = { width: card.width + CLEARANCE.width, height: card.height + CLEARANCE.length };
  // The gate starts under the top card, and ends level with the lowest.
  const gate = { width: lid.width + 4 * PAPER, height: Math.max(LEAST_GATE, stack - thickness) };
  const full = Math.max(stack * CLEARANCE.stack, gate.height + thickness) + 2 * PAPER;
  const tray = {
    width: card.width + CLEARANCE.width + 2 * WALL,
    length: card.height + WALL,
    height: Math.max(LEAST_HEIGHT, full + CLEARANCE.height),
  };
  // The choice cards are put away on the lid, or across the walls if they are larger than it.
  const fitsIn = choice.width <= lid.width && choice.height <= lid.height;
  const packed = (fitsIn ? full : tray.height) + CHOICES.length * thickness;
  return {
    card,
    capacity,
    stack,
    tray,
    case: {
      width: Math.max(tray.width, choice.width) + 1.2,
      length: Math.max(lid.height + 2 * PAPER + TAIL.neck + TAIL.bar, choice.height + CLEARANCE.length),
      height: Math.max(tray.height, packed) + 1.2,
    },
    lid,
    gate,
    window: { width: Math.min(30, card.width * 0.5), height: bandOf(card).height * WINDOW_SHARE },
    gap: Math.min(16, card.width / 4),
  };
}
