import { cyclic } from '../../core/list.ts';
import type { Named } from '../../core/named.ts';
import type { EmotionsState } from '../../rules/emotions-scoring.ts';
import type { EmotionsLog } from '../../rules/log.ts';
import type { EmotionsPageDeck } from '../../score/page-data.ts';
import type { Game } from '../page.ts';
import type { Draft } from '../state/draft.ts';

export interface EmotionsGame extends Game<EmotionsLog, EmotionsPageDeck> {
  /** The id of the drawing of a player's figure. */
  heroOf(player: string): string;
}

export interface EmotionsEntry extends EmotionsGame {
  readonly draft: Draft;
}

/** After this many entries of the log. */
export function stateAfter({ played }: EmotionsGame, rounds: number): EmotionsState {
  return played.turns[rounds]?.state as EmotionsState;
}

/** All the deck's figures, by seat: first those that were chosen. */
export function heroesInOrder({ heroes }: EmotionsPageDeck, chosen: readonly string[] = []): Named[] {
  return [...new Set([...chosen.flatMap((id) => heroes.find((hero) => hero.id === id) ?? []), ...heroes])];
}

export function emotionsGame(game: Game<EmotionsLog, EmotionsPageDeck>, chosen?: readonly string[]): EmotionsGame {
  const heroes = heroesInOrder(game.deck, chosen);
  return { ...game, heroOf: (player) => game.deck.art + cyclic(heroes, game.log.players.indexOf(player)).id };
}
