import type { Level, PathName } from '../../games/emotions/rules/board.ts';
import type { Points } from '../../games/shapes/rules/answers.ts';
import type { Choice, Combination } from '../../games/shapes/rules/features.ts';
import type { Pile } from '../../games/shapes/rules/games.ts';

// A game log, as it is saved. The state of a game is always the replay of its log.
// A player's name may be `__proto__`: build these maps with Object.fromEntries, and read them with Object.entries.

export type ByPlayer<T> = Readonly<Record<string, T>>;

export const SHAPES_GAMES = ['perception', 'missing', 'unique', 'category'] as const;
export type ShapesGame = (typeof SHAPES_GAMES)[number];

/** What a card's back said when it was played, so that editing the card later changes no game. */
export interface SavedAnswers {
  readonly category: string;
  readonly points: Points;
  readonly missing: Combination;
  readonly unique: Combination;
}

export interface PickedRound {
  readonly card: string;
  /** A choice, or in `category` a category's id. A player with no pick has no rank. */
  readonly picks: ByPlayer<string>;
  readonly answers: SavedAnswers;
}

/** For a table that has read the back itself. */
export interface CalledRound {
  readonly card?: string;
  readonly winners: readonly string[];
  readonly second?: string;
  readonly secondChoice?: Choice;
}

export type ShapesRound = PickedRound | CalledRound;

export interface ShapesLog {
  readonly version: number;
  readonly game: ShapesGame;
  /** Clockwise. */
  readonly players: readonly string[];
  /** The number of picture cards at the start. */
  readonly boxSize: number;
  /** In `category`: the ids on the table. */
  readonly categories?: readonly string[];
  readonly rounds: readonly ShapesRound[];
  /** In place of rounds: the piles at the end of a game. */
  readonly final?: ByPlayer<Pile>;
}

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
export interface Standing {
  readonly lead: string;
  /** 0 if left out, and null off the board. */
  readonly positions: ByPlayer<number | null>;
  readonly marker?: string;
  readonly letters?: ByPlayer<Letter>;
}

export interface EmotionsLog {
  readonly version: number;
  readonly game: 'emotions';
  readonly level: Level;
  readonly long: boolean;
  /** Clockwise. */
  readonly players: readonly string[];
  /** Green unless given. */
  readonly paths: ByPlayer<PathName>;
  readonly opening?: Opening;
  readonly start?: Standing;
  readonly rounds: readonly EmotionsRound[];
}

export type GameLog = ShapesLog | EmotionsLog;
