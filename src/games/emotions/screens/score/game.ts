import type { OpenGame } from '../../../../ui/score/context.ts';
import type { EmotionsPageDeck } from '../../report/score/page-deck.ts';
import type { EmotionsLog } from '../../rules/log/log.ts';
import type { EmotionsState } from '../../rules/scoring.ts';
import type { EmotionsDraft } from './drafts.ts';

export type ReplayedGame = OpenGame<EmotionsLog, EmotionsPageDeck, EmotionsState>;

export interface OpenEmotions extends ReplayedGame {
  /** The id of the drawing of a player's figure. */
  heroOf(player: string): string;
}

export interface EmotionsEntry extends OpenEmotions {
  readonly draft: EmotionsDraft;
}
