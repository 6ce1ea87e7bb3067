import { boundsOf, type Size } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { flatCorners, PAPER } from '../../../../engine/print/net.ts';
import { turnFor } from '../../../../engine/print/packing.ts';
import { HEROES } from '../art/heroes/index.ts';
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
  readonly piecesDepth: number;
}

/** Cards cut by hand differ in size and do not lie quite flat, and the lid's flaps need room too. */
const SLACK = { width: 2, height: 2, depth: 1.5, stack: 1.05 };
/** A shallower box is too small to glue, and a deeper one buckles. */
const DEPTH = { least: 10, most: 60 };
/** Where only a shallower box would fit on the sheet, a tiled one serves better. */
const WORTH_A_SHEET = 25;

/** Two layers of paper round a clip. */
const FIGURE_THICKNESS = 1.5;

/** The depth of box that the tokens take, in piles side by side, with the figures and the marker on top. */
export function depthOfPieces(card: Size, tokens: readonly Size[], thickness: number): number {
  const layers = (count: number, { width, height }: Size): number =>
    Math.ceil(count / Math.max(1, Math.floor(card.width / width) * Math.floor(card.height / height)));
  const figures = layers(HEROES.length, { width: FIGURE.height, height: FIGURE.width + CLIP_REACH });
  return layers(tokens.length, tokens[0] ?? card) * thickness * SLACK.stack + figures * FIGURE_THICKNESS + 2 * PAPER;
}

/** One box if it fits on a sheet. Otherwise two: one for each pile, or failing that for about half the cards each. */
export function planBoxes(card: Size, piles: Piles, thickness: number, sheet: Size, piecesDepth: number): PlannedBox[] {
  const face = { width: card.width + SLACK.width, height: card.height + SLACK.height };
  const fits = (depth: number): boolean =>
    turnFor(boundsOf(tuckBoxNet({ ...face, depth }, NO_ART).flatMap(flatCorners)), sheet) !== undefined;
  const depths = range(DEPTH.most - WORTH_A_SHEET + 1).map((less) => DEPTH.most - less);
  const pitch = thickness * SLACK.stack;
  const room = (depths.find(fits) ?? DEPTH.most) - SLACK.depth;
  const cardsIn = (depth: number): number => Math.max(1, Math.floor(depth / pitch));
  const [most, mostInLast] = [cardsIn(room), cardsIn(room - piecesDepth)];
  const box = (held: number, isLast: boolean, pile?: keyof Piles): PlannedBox => {
    const own = isLast ? piecesDepth : 0;
    return { ...face, depth: Math.max(DEPTH.least, held * pitch + own + SLACK.depth), held, pile, piecesDepth: own };
  };

  const count = piles.emotions + piles.phrases;
  if (count <= mostInLast) return [box(count, true)];
  if (piles.emotions <= most && piles.phrases <= mostInLast)
    return [box(piles.emotions, false, 'emotions'), box(piles.phrases, true, 'phrases')];
  const inLast = Math.min(Math.floor(count / 2), mostInLast);
  return [box(Math.min(count - inLast, most), false), box(inLast, true)];
}
