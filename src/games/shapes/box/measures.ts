import type { Size } from '../../../engine/core/geometry.ts';
import { PAPER } from '../../../engine/print/net.ts';
import { bandOf } from '../cards/front.ts';

/** It lies on the table. Its length runs from the back wall to the open end. */
interface Cuboid {
  readonly width: number;
  readonly length: number;
  readonly height: number;
}

export interface Measures {
  readonly card: Size;
  /** How many cards it takes. */
  readonly held: number;
  readonly stack: number;
  readonly tray: Cuboid;
  readonly case: Cuboid;
  /** Without its tail. */
  readonly lid: Size;
  /** The notch in the lid's front edge. */
  readonly window: Size;
  /** The width of the gap in the back wall. */
  readonly gap: number;
}

/** A tray's wall, a tab and a lining. */
export const WALL = 3 * PAPER;
/** The lid's tail: a neck that runs in the gap, and a bar behind the wall that keeps the lid from leaving with a card. */
export const TAIL = { neck: WALL + 1, bar: 6 };
/** Higher paper walls would buckle. */
const MOST_STACK = 60;
/** Lower ones would be too small to fold and glue. */
const LEAST_HEIGHT = 12;
/** Cards cut by hand differ in width, and do not lie quite flat. */
const PLAY = { width: 1.5, length: 1, height: 2, stack: 1.05 };
/** The rest of the band stays covered, for a stack that has crept forward. */
const WINDOW_SHARE = 0.78;

export function measuresFor(card: Size, count: number, thickness: number): Measures {
  const held = Math.min(count, Math.floor(MOST_STACK / thickness));
  const stack = held * thickness;
  const tray = {
    width: card.width + PLAY.width + 2 * WALL,
    length: card.height + PLAY.length + WALL,
    height: Math.max(LEAST_HEIGHT, stack * PLAY.stack + 2 * PAPER + PLAY.height),
  };
  return {
    card,
    held,
    stack,
    tray,
    case: { width: tray.width + 1.5, length: tray.length + TAIL.neck + TAIL.bar, height: tray.height + 1.2 },
    lid: { width: card.width + PLAY.width - 0.8, height: card.height },
    window: { width: Math.min(30, card.width * 0.5), height: bandOf(card).height * WINDOW_SHARE },
    gap: Math.min(16, card.width / 4),
  };
}
