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
  /** Shows the round that is being entered or, if there is no draft, the standings between rounds. */
  Playing(props: Open & { draft?: Draft }): VNode;
  /** For the list of rounds: fields that correct what was chosen in "New game". */
  SetupCorrections?(props: Open): VNode | null;
  /** For the list of rounds: the card that a round was played with. */
  cardOf?(draft: Draft, deck: Own): { readonly name: Text; readonly picture?: VNode } | undefined;
  /** For the list of rounds: describes a round that cannot be scored yet, as the host entered it. */
  asEntered(draft: Draft, game: Open): Text[];
  /** For a game in which the lead matters to the score. */
  readonly leads?: {
    /** Who leads round `at`, if that is known. */
    of(game: Open, at: number): string | undefined;
    /** Whether the lead passes on after this round. */
    passesAfter(round: Log['rounds'][number]): boolean;
  };
  /**
   * Warnings about the start of the game, in addition to the referee's. They assume that the log names every player.
   */
  startDoubts?(log: Log): Advice[];
  /**
   * Lets a game go on as it began, even if its deck changes. `take` notes what matters about the deck, as JSON that is
   * saved with the game, and `restore` applies those notes to the current deck.
   */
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
  /**
   * The figures to choose from, if players have them. The id of a figure's drawing is the deck's `art` plus the
   * figure's id.
   */
  readonly figures?: readonly Named[];
  /** The form's initial values. `last` is the log of the open game, if that is the same game. */
  usual(last: Log | undefined, preferences: Preferences): Form;
  /** For a form that holds something for each seat: the form once the player at `seat` is removed. */
  withoutSeat?(form: Form, seat: number): Form;
  Fields(props: {
    variant: string;
    deck: Own;
    form: Form;
    players: readonly string[];
    onChange(form: Form): void;
  }): VNode;
  /** Fills in an empty log from the form. `remember` is saved in the preferences, for the next game. */
  begin(log: GameLog<never>, form: Form, deck: Own): { log: Log; draft?: Draft; remember?: Preferences };
}

/** How a game's rounds are entered. These functions use only plain data, so the page's state works without a screen. */
export interface Drafts<Log extends GameLog> {
  /** The name of what happens before round 1, such as an opening vote. */
  readonly startName: Text;
  hasStart(log: Log): boolean;
  /** Whether the start has yet to be entered. */
  needsStart(log: Log): boolean;
  /** Whether the host can mend a start that is impossible for this reason. */
  canMendStart?(why: Advice): boolean;
  /** Makes a draft from round `at` of the log, or from the start if `at` is 0, so that it can be corrected. */
  reopen(log: Log, at: number): Draft;
  /** An empty round, to go in before round `at`. */
  forgotten(log: Log, at: number): Draft;
  /** If a side screen such as "Swap two cards" is open over a draft's own screen: the draft with that closed. */
  closeSideScreen(draft: Draft): Draft | undefined;
  /** Whether a draft from the browser's storage is of a known kind, and the fields that the game adds are valid. */
  fits(draft: Draft, log: Log): boolean;
}
