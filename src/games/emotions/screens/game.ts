import type { OpenGame } from '../../../ui/score/context.ts';
import type { EmotionsState } from '../rules/scoring.ts';
import type { EmotionsLog } from '../score/log.ts';
import type { EmotionsPageDeck } from '../score/page-deck.ts';
import type { EmotionsDraft } from './drafts.ts';

export interface OpenEmotions extends OpenGame<EmotionsLog, EmotionsPageDeck> {
  /** The id of the drawing of a player's figure. */
  heroOf(player: string): string;
}

export interface EmotionsEntry extends OpenEmotions {
  readonly draft: EmotionsDraft;
}

/** After this many entries of the log. */
export function stateAfter({ played }: OpenEmotions, rounds: number): EmotionsState {
  return played.turns[rounds]?.state as EmotionsState;
}
