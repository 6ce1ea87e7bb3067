import type { ByPlayer, GameLog } from '../../../../engine/score/log.ts';
import type { Level, PathName } from '../board.ts';

export const ROUND_KINDS = ['votes', 'miniGame', 'correct', 'slip'] as const;

/**
 * One round of a log. `votes` gives, for each voter, the owner of the card that they voted for. `correct` lists those
 * who voted right in a kaleidoscope. `slip` names a player who broke their letter rule, and does not pass the lead on.
 */
export type EmotionsRound =
  | { readonly votes: ByPlayer<string> }
  | { readonly miniGame: true }
  | { readonly correct: readonly string[] }
  | { readonly slip: string };

export type Letter = 'P' | 'K';

export interface Opening {
  readonly votes: ByPlayer<string>;
  /** The player who leads first, whatever the votes. */
  readonly lead?: string;
}

/** The starting state of a log that begins in the middle of a game. */
export interface Midgame {
  readonly lead: string;
  /** A player who is left out stands on START, and null means off the board. */
  readonly positions: ByPlayer<number | null>;
  readonly marker?: string;
  readonly letters?: ByPlayer<Letter>;
}

export interface EmotionsLog extends GameLog<EmotionsRound> {
  readonly game: 'emotions';
  readonly level: Level;
  readonly long: boolean;
  /** A player who is left out takes the green path. */
  readonly paths: ByPlayer<PathName>;
  readonly opening?: Opening;
  readonly start?: Midgame;
}
