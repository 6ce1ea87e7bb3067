import { boundsOf, type Size } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { flatCorners, PAPER } from '../../../../engine/print/net.ts';
import { turnFor } from '../../../../engine/print/packing.ts';
import { HEROES } from '../art/heroes/index.ts';
import { CLIP_REACH, FIGURE } from '../props/figures.ts';
import { NO_ART, type TuckBoxSize, tuckBoxNet } from './net.ts';

/** How many cards each pile has. Action cards count as emotions, and the Coolness card as a phrase. */
export interface Piles {
  readonly emotions: number;
  readonly phrases: number;
}

export interface PlannedBox extends TuckBoxSize {
  /** How many cards the box holds. */
  readonly cardCount: number;
  /** The pile that the box holds, if it holds exactly one of the two. */
  readonly pile?: keyof Piles;
  /** How much of its depth is for the tokens and figures. Only the last box has any. */
  readonly piecesDepth: number;
}

/**
 * Extra room in a box. Cards cut by hand differ in size and do not lie quite flat, and the lid's flaps need room too.
 */
const SLACK = { width: 2, height: 2, depth: 1.5, stack: 1.05 };
/** A shallower box is too small to glue, and a deeper one buckles. */
const DEPTH = { least: 10, most: 60 };
/** If not even a box of this depth fits on one sheet, a deeper box is tiled over several sheets instead. */
const LEAST_UNTILED_DEPTH = 25;

/** A figure is two layers of paper round a paper clip. */
const FIGURE_THICKNESS = 1.5;

/** The depth of box that the tokens take, in piles side by side, with the figures and the marker on top. */
export function depthOfPieces(card: Size, tokens: readonly Size[], thickness: number): number {
  const layers = (count: number, { width, height }: Size): number =>
    Math.ceil(count / Math.max(1, Math.floor(card.width / width) * Math.floor(card.height / height)));
  const figures = layers(HEROES.length, { width: FIGURE.height, height: FIGURE.width + CLIP_REACH });
  return layers(tokens.length, tokens[0] ?? card) * thickness * SLACK.stack + figures * FIGURE_THICKNESS + 2 * PAPER;
}

/**
 * Plans one box if its net fits on a sheet. Otherwise it plans two: one for each pile if they fit, or else each for
 * about half of the cards.
 */
export function planBoxes(card: Size, piles: Piles, thickness: number, sheet: Size, piecesDepth: number): PlannedBox[] {
  const face = { width: card.width + SLACK.width, height: card.height + SLACK.height };
  const fits = (depth: number): boolean =>
    turnFor(boundsOf(tuckBoxNet({ ...face, depth }, NO_ART).flatMap(flatCorners)), sheet) !== undefined;
  const depths = range(DEPTH.most - LEAST_UNTILED_DEPTH + 1).map((less) => DEPTH.most - less);
  const depthPerCard = thickness * SLACK.stack;
  const room = (depths.find(fits) ?? DEPTH.most) - SLACK.depth;
  const cardsIn = (depth: number): number => Math.max(1, Math.floor(depth / depthPerCard));
  const [most, mostInLast] = [cardsIn(room), cardsIn(room - piecesDepth)];
  const box = (cards: number, isLast: boolean, pile?: keyof Piles): PlannedBox => {
    const depthForPieces = isLast ? piecesDepth : 0;
    return {
      ...face,
      depth: Math.max(DEPTH.least, cards * depthPerCard + depthForPieces + SLACK.depth),
      cardCount: cards,
      pile,
      piecesDepth: depthForPieces,
    };
  };

  const count = piles.emotions + piles.phrases;
  if (count <= mostInLast) return [box(count, true)];
  if (piles.emotions <= most && piles.phrases <= mostInLast)
    return [box(piles.emotions, false, 'emotions'), box(piles.phrases, true, 'phrases')];
  const inLast = Math.min(Math.floor(count / 2), mostInLast);
  return [box(Math.min(count - inLast, most), false), box(inLast, true)];
}
