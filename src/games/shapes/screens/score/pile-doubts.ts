import { sum } from '../../../../engine/core/list.ts';
import type { Advice } from '../../../../engine/core/problem.ts';
import { SHAPES_RULES } from '../../rules/games.ts';
import type { ShapesLog } from '../../rules/log/log.ts';
import { PILE_DOUBTS } from './words.ts';

/** The reasons, if any, why a game with these players and this box cannot have ended with these piles. */
export function pileDoubts({ game, players, boxSize, final = {} }: ShapesLog): Advice[] {
  const piles = Object.entries(final).map(([player, pile]) => ({ player, ...pile }));
  const won = sum(piles, ({ pictures }) => pictures);
  const kept = sum(piles, ({ choices }) => choices);
  // All who tie for the box's last card are credited with one.
  const credited = game === 'perception' ? players.length - 1 : 0;
  const doubts = won > boxSize + credited ? [PILE_DOUBTS.box({ won, box: boxSize })] : [];
  if (game !== 'perception') {
    const count = SHAPES_RULES.cardsToWin;
    const [first, second] = piles.filter(({ pictures }) => pictures >= count);
    return second || (first && first.pictures > count) ? [...doubts, PILE_DOUBTS.target({ count })] : doubts;
  }
  if (players.length === 2 && kept > 0) return [...doubts, PILE_DOUBTS.twoPlayers()];
  // A player keeps a choice card only in a round in which another player wins a picture.
  const tooManySeconds = kept > won || piles.some(({ pictures, choices }) => choices > won - pictures);
  return tooManySeconds ? [...doubts, PILE_DOUBTS.seconds()] : doubts;
}
