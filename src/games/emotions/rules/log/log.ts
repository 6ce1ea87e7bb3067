import type { ByPlayer, GameLog } from '../../../../engine/score/log.ts';
import type { Level, PathName } from '../board.ts';

export const ROUND_KINDS = ['votes', 'miniGame', 'correct', 'slip'] as const;

/** `votes` gives, for each voter, the owner of the card voted for. `correct` is a kaleidoscope. A slip is not a turn. */
export type EmotionsRound =
  | { readonly votes: ByPlayer<string> }
  | { readonly miniGame: true }
  | { readonly correct: readonly string[] }
  | { readonly slip: string };

export type Letter = 'P' | 'K';

export interface Opening {
  readonly votes: ByPlayer<string>;
  /** Leads first, whatever the votes. */
  readonly lead?: string;
}

/** A game that is under way. */
export interface Midgame {
  readonly lead: string;
  /** 0 if left out, and null off the board. */
  readonly positions: ByPlayer<number | null>;
  readonly marker?: string;
  readonly letters?: ByPlayer<Letter>;
}

export interface EmotionsLog extends GameLog<EmotionsRound> {
  readonly game: 'emotions';
  readonly level: Level;
  readonly long: boolean;
  /** Green unless given. */
  readonly paths: ByPlayer<PathName>;
  readonly opening?: Opening;
  readonly start?: Midgame;
}
