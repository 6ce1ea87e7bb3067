import type { VNode } from 'preact';
import type { Advice } from '../../engine/core/problem.ts';
import type { Text } from '../../engine/language/language.ts';
import type { Named } from '../../engine/language/named.ts';
import type { GameLog } from '../../engine/score/log.ts';
import type { PageDeck } from '../../engine/score/page-data.ts';
import type { Referee } from '../../engine/score/scoring.ts';
import type { OpenGame } from './context.ts';
import type { Draft } from './state/draft.ts';
import type { Preferences } from './state/storage.ts';

/**
 * All that the score page knows of a game. The compiler takes it from the `screens` that src/games/ID/screens/score/index.tsx
 * exports, and not from the game's own entry, whose code would make the page many times as large.
 */
export interface Screens<Log extends GameLog = GameLog, Own extends PageDeck = PageDeck, Open = OpenGame<Log, Own>> {
  /** The game's id, as its decks have it. */
  readonly id: string;
  readonly referee: Referee<Log>;
  readonly setup: SetupForm<Log, Own>;
  readonly drafts: Drafts<Log>;
  /** The round that is being entered, or with no draft the table between rounds. */
  Playing(props: Open & { draft?: Draft }): VNode;
  /** For the list of rounds: the card that a round was played with. */
  cardOf?(draft: Draft, deck: Own): { readonly name: Text; readonly picture?: VNode } | undefined;
  /** For the same list: a round that cannot be scored yet, as the host entered it. */
  asEntered(draft: Draft, game: Open): Text[];
  /** For a game in which the lead matters to the score. */
  readonly leads?: {
    /** Who leads round `at`, if that is known. */
    of(game: Open, at: number): string | undefined;
    /** Whether the lead passes on after this round. */
    passesAfter(round: Log['rounds'][number]): boolean;
  };
  /** What is odd about the start, beyond the referee's doubts, given that the log names everyone at the table. */
  startDoubts?(log: Log): Advice[];
  /** For a game that must go on as it began when its deck changes. The notes are saved with it, as JSON. */
  readonly notes?: {
    take(log: Log, deck: Own): unknown;
    restore(deck: Own, noted: unknown): Own;
  };
}

/** A game's part of "New game". `Form` is what its own fields hold. */
export interface SetupForm<Log extends GameLog, Own extends PageDeck, Form = unknown> {
  readonly players: { readonly least: number; readonly most: number };
  /** A few words on each variant. */
  readonly hints: Readonly<Record<string, Text>>;
  Emblem(props: { variant: string; deck: Own }): VNode;
  /** For a game in which each player has a figure. Its drawing's id is the deck's `art` and then its own. */
  readonly figures?: readonly Named[];
  /** `last` is the open game, if it is one of this game's. */
  usual(last: Log | undefined, preferences: Preferences): Form;
  Fields(props: {
    variant: string;
    deck: Own;
    form: Form;
    players: readonly string[];
    onChange(form: Form): void;
  }): VNode;
  /** Completes an empty log. `remember` is kept for the next game. */
  begin(log: GameLog<never>, form: Form, deck: Own): { log: Log; draft?: Draft; remember?: Preferences };
}

/** How a game's rounds are entered. They take and give plain data, so the page's state can be driven with no screen. */
export interface Drafts<Log extends GameLog> {
  /** What stands before round 1, such as an opening vote. */
  readonly startName: Text;
  hasStart(log: Log): boolean;
  /** Whether that is still to be entered. */
  needsStart(log: Log): boolean;
  /** Whether the host can mend a start that is impossible for this reason. */
  canMendStart?(why: Advice): boolean;
  /** A round of the log, or at 0 its start, opened again. */
  reopen(log: Log, at: number): Draft;
  /** An empty round, to go in before round `at`. */
  forgotten(log: Log, at: number): Draft;
  /** Whether a draft from the browser's storage is of a known kind, and its own fields are sound. */
  fits(draft: Draft, log: Log): boolean;
}
