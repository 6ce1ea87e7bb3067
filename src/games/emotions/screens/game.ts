import { cyclic } from '../../../engine/core/list.ts';
import type { Named } from '../../../engine/language/named.ts';
import type { EmotionsLog } from '../../../engine/score/log.ts';
import type { EmotionsPageDeck } from '../../../engine/score/page-data.ts';
import type { OpenGame } from '../../../ui/score/page.ts';
import type { Draft } from '../../../ui/score/state/draft.ts';
import type { EmotionsState } from '../rules/scoring.ts';

export interface EmotionsGame extends OpenGame<EmotionsLog, EmotionsPageDeck> {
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

export function emotionsGame(game: OpenGame<EmotionsLog, EmotionsPageDeck>, chosen?: readonly string[]): EmotionsGame {
  const heroes = heroesInOrder(game.deck, chosen);
  return { ...game, heroOf: (player) => game.deck.art + cyclic(heroes, game.log.players.indexOf(player)).id };
}
