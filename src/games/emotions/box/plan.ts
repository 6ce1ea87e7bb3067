import { boundsOf, type Size } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import { flatCorners } from '../../../engine/print/net.ts';
import { turnFor } from '../../../engine/print/nets.ts';
import { NO_ART, type TuckBoxSize, tuckBoxNet } from './net.ts';

/** The game's two piles. Action cards are among the emotions, and the Coolness card among the phrases. */
export interface Piles {
  readonly emotions: number;
  readonly phrases: number;
}

export interface PlannedBox extends TuckBoxSize {
  /** How many cards it takes. */
  readonly held: number;
  /** Set if it takes just one of the piles. */
  readonly pile?: keyof Piles;
}

/** Cards cut by hand differ in size and do not lie quite flat, and the lid's flaps need room too. */
const PLAY = { width: 2, height: 2, depth: 1.5, stack: 1.05 };
/** A shallower box is too small to glue, and a deeper one buckles. */
const DEPTH = { least: 10, most: 60 };
/** Where only a shallower box would fit on the sheet, a tiled one serves better. */
const WORTH_A_SHEET = 25;

/** One box if it fits on a sheet. Otherwise two: one for each pile, or failing that for half the cards each. */
export function planBoxes(card: Size, piles: Piles, thickness: number, sheet: Size): PlannedBox[] {
  const face = { width: card.width + PLAY.width, height: card.height + PLAY.height };
  const fits = (depth: number): boolean =>
    turnFor(boundsOf(tuckBoxNet({ ...face, depth }, NO_ART).flatMap(flatCorners)), sheet) !== undefined;
  const depths = range(DEPTH.most - WORTH_A_SHEET + 1).map((less) => DEPTH.most - less);
  const pitch = thickness * PLAY.stack;
  const most = Math.max(1, Math.floor(((depths.find(fits) ?? DEPTH.most) - PLAY.depth) / pitch));
  const box = (held: number, pile?: keyof Piles): PlannedBox => ({
    ...face,
    depth: Math.max(DEPTH.least, held * pitch + PLAY.depth),
    held,
    pile,
  });
  const count = piles.emotions + piles.phrases;
  if (count <= most) return [box(count)];
  if (Math.max(piles.emotions, piles.phrases) <= most)
    return [box(piles.emotions, 'emotions'), box(piles.phrases, 'phrases')];
  return [Math.ceil(count / 2), Math.floor(count / 2)].map((half) => box(Math.min(half, most)));
}
