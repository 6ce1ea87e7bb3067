import { boundsOf, type Size } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import { flatCorners, PAPER } from '../../../engine/print/net.ts';
import { turnFor } from '../../../engine/print/nets.ts';
import { HEROES } from '../heroes/index.ts';
import { CLIP_REACH, FIGURE } from '../props/figures.ts';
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
  /** How much of its depth is for the tokens and figures. Only the last box has any. */
  readonly pieces: number;
}

/** Cards cut by hand differ in size and do not lie quite flat, and the lid's flaps need room too. */
const PLAY = { width: 2, height: 2, depth: 1.5, stack: 1.05 };
/** A shallower box is too small to glue, and a deeper one buckles. */
const DEPTH = { least: 10, most: 60 };
/** Where only a shallower box would fit on the sheet, a tiled one serves better. */
const WORTH_A_SHEET = 25;

/** Two layers of paper round a clip. */
const FIGURE_THICKNESS = 1.5;

/** The depth that the tokens, in piles side by side, and the figures and the marker on top take up in a box for such cards. */
export function depthOfPieces(card: Size, tokens: readonly Size[], thickness: number): number {
  const layers = (count: number, { width, height }: Size): number =>
    Math.ceil(count / Math.max(1, Math.floor(card.width / width) * Math.floor(card.height / height)));
  const figures = layers(HEROES.length, { width: FIGURE.height, height: FIGURE.width + CLIP_REACH });
  return layers(tokens.length, tokens[0] ?? card) * thickness * PLAY.stack + figures * FIGURE_THICKNESS + 2 * PAPER;
}

/** `pieces` is their depth. One box if it fits on a sheet. Otherwise two: one for each pile, or failing that for about half the cards each. */
export function planBoxes(card: Size, piles: Piles, thickness: number, sheet: Size, pieces: number): PlannedBox[] {
  const face = { width: card.width + PLAY.width, height: card.height + PLAY.height };
  const fits = (depth: number): boolean =>
    turnFor(boundsOf(tuckBoxNet({ ...face, depth }, NO_ART).flatMap(flatCorners)), sheet) !== undefined;
  const depths = range(DEPTH.most - WORTH_A_SHEET + 1).map((less) => DEPTH.most - less);
  const pitch = thickness * PLAY.stack;
  const room = (depths.find(fits) ?? DEPTH.most) - PLAY.depth;
  const [most, mostInLast] = [room, room - pieces].map((depth) => Math.max(1, Math.floor(depth / pitch))) as [
    number,
    number,
  ];
  const box = (held: number, isLast: boolean, pile?: keyof Piles): PlannedBox => {
    const own = isLast ? pieces : 0;
    return { ...face, depth: Math.max(DEPTH.least, held * pitch + own + PLAY.depth), held, pile, pieces: own };
  };

  const count = piles.emotions + piles.phrases;
  if (count <= mostInLast) return [box(count, true)];
  if (piles.emotions <= most && piles.phrases <= mostInLast)
    return [box(piles.emotions, false, 'emotions'), box(piles.phrases, true, 'phrases')];
  const inLast = Math.min(Math.floor(count / 2), mostInLast);
  return [box(Math.min(count - inLast, most), false), box(inLast, true)];
}
