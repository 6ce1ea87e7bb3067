import type { Advice } from '../core/problem.ts';
import type { Deck } from '../game.ts';
import type { Language, Text } from '../language/language.ts';
import type { PrintOptions } from '../print/options.ts';
import type { Style } from '../terminal/style.ts';
import type { GameLog } from './log.ts';
import type { LogFile } from './log-file.ts';
import type { PageDeck } from './page-data.ts';
import type { GameState, Rules } from './replay.ts';
import type { Packed } from './sprites.ts';

/**
 * Reads one game's logs, applies its rules and puts them into words. Both `score` and the score page use it, so it must
 * stay small. `Cards` is what it needs of a deck. A saved log needs none.
 */
export interface Referee<
  Log extends GameLog = GameLog,
  State extends GameState = GameState,
  Event = unknown,
  Cards = unknown,
> extends Rules<Log, State, Event, Cards> {
  /** What a log's `game` may say, each with its name. */
  readonly variants: Readonly<Record<string, Text>>;
  /**
   * Checks a log's format, and returns it tidied, with defaults filled in. Whether the game could have gone that way is
   * checked later, by the rules.
   */
  read(log: LogFile, variant: Log['game'], cards?: Cards): Log;
  /** The key of the log at which a problem with its start is shown. */
  startKey(log: Log): string;
  /** Puts an event into words. Returns undefined for an event that only gives a warning through `doubtOf`. */
  explain(event: Event, cards?: Cards): Text | undefined;
  /** A warning for an event that is unlikely, but still counts. */
  doubtOf(event: Event): Advice | undefined;
}

export interface PageOptions extends PrintOptions {
  /**
   * The languages that the page can be switched to. Their catalogues may hold only the messages that the page's script
   * uses.
   */
  readonly languages: readonly Language[];
}

/** A game's scoring, for commands. Its `Screens` are kept separate, since only the score page runs them. */
export interface Scoring<Log extends GameLog = GameLog, State extends GameState = GameState, Own extends Deck = Deck> {
  readonly referee: Referee<Log, State>;
  /** For a game whose logs name cards: what the referee needs of a deck. */
  cardsOf?(deck: Own): unknown;
  /** The log of a finished game, from the words after `score --final`. */
  finalLog?(words: readonly string[]): unknown;
  /** The game's own keys of `score --json`. */
  standing(state: State): object;
  /** The standing, as lines for a terminal. */
  table(state: State, style: Style): string[];
  /** The heading of a round in a terminal. Round 0 is the start, which is not shown if it has no heading. */
  heading(log: Log, round: number): Text | undefined;
  /** Who won, or how the game goes on. `lastRound` is what the last round said. */
  lastLine(state: State, lastRound: readonly Text[]): Text;
  /** What the score page needs of a deck. The ids of its drawings start with `art`. */
  forPage(deck: Own, art: string, options: PageOptions): Promise<Packed<PageDeck>>;
}
