import { type Box, boundsOfBoxes, cornersOf, cross, EPSILON, grow } from '../core/geometry.ts';
import { sum } from '../core/list.ts';
import type { Imposed } from './piece.ts';

/**
 * How many straight cuts it takes to free a part's cards, one sheet or strip at a time. There are four round the block
 * of cards, and then one between neighbouring rows or cards, or two if there is a gap. A folded sheet is cut through
 * both layers.
 */
export function straightCuts({ toCut = [] }: Imposed): number {
  return sum(toCut, ({ placements, fold }) => {
    const front = placements.filter(({ side }) => side === 'front');
    const cards = fold && front.length > 0 ? front : placements;
    const block = boundsOfBoxes(cards);
    // The fold is an edge already, so a card that lies against it needs no cut there.
    const saved = fold && cornersOf(block).some((corner) => Math.abs(cross(...fold, corner)) < 1e-3) ? 1 : 0;
    return cutsIn(grow(block, 1), cards) - saved;
  });
}

/** Trims a piece of paper down to its cards, then cuts the first row off, or from a single row the first card. */
function cutsIn(paper: Box, cards: readonly Box[]): number {
  const block = boundsOfBoxes(cards);
  const trims = [
    block.x - paper.x,
    block.y - paper.y,
    paper.x + paper.width - block.x - block.width,
    paper.y + paper.height - block.y - block.height,
  ].filter((waste) => waste > EPSILON).length;
  if (cards.length === 1) return trims;
  const hasRows = cards.some(({ y }) => y > block.y + EPSILON);
  const [axis, length] = hasRows ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const first = cards.filter((card) => card[axis] < block[axis] + EPSILON);
  const rest = cards.filter((card) => !first.includes(card));
  const taken = boundsOfBoxes(first)[length];
  const remainder = { ...block, [axis]: block[axis] + taken, [length]: block[length] - taken };
  return trims + 1 + cutsIn({ ...block, [length]: taken }, first) + cutsIn(remainder, rest);
}
