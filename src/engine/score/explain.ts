import type { Text } from '../language/language.ts';
import { allOf, joined, type LinePart } from '../language/messages.ts';
import { SCORE } from './words.ts';

/** Such as "Petra: blue 4 + circle 2 = 6, second, keeps the card". */
export function playerLine(player: string, ...parts: readonly LinePart[]): Text {
  return joined(': ', [player, joined(', ', parts)]);
}

export function winnersLine(winners: readonly string[]): Text {
  return winners.length === 1 ? SCORE.wins({ player: winners[0] as string }) : SCORE.share({ players: allOf(winners) });
}
