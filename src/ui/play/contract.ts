import type { VNode } from 'preact';
import type { Random } from '../../engine/core/random.ts';
import type { Text } from '../../engine/language/language.ts';
import type { GameLog } from '../../engine/score/log.ts';
import type { PageDeck } from '../../engine/score/page-data.ts';

/**
 * All that the play page knows of a game. The compiler takes it from the `screens` that
 * src/games/ID/screens/play/index.tsx exports, and adds the style sheets of that folder. `Own` is what the game's
 * `forPlayPage` gives, and `Choices` is what was chosen in the menu, as JSON that is remembered for each deck.
 */
export interface PlayScreens<Own extends PageDeck = PageDeck, Choices = unknown> {
  /** The game's id, as its decks have it. */
  readonly id: string;
  readonly ways: readonly Way<Own, Choices>[];
  /** A small picture by which a child tells this deck from the others. */
  Cover(props: { deck: Own }): VNode;
  /** Reads the choices from the browser's storage. Whatever is absent or no longer fits the deck gets its default. */
  choicesFrom(stored: unknown, deck: Own): Choices;
  /** What a child may choose. It stands above the ways. */
  MenuFields(props: ChoiceProps<Own, Choices>): VNode;
  /** What an adult may choose. It stands in the settings. */
  SettingsFields?(props: ChoiceProps<Own, Choices>): VNode;
  /** Why no game can begin with these choices, if none can. */
  obstacle(deck: Own, choices: Choices): Text | undefined;
}

export interface ChoiceProps<Own, Choices> {
  readonly deck: Own;
  readonly choices: Choices;
  onChange(choices: Choices): void;
}

/** One way to play a game. `Progress` is all the state of a game in play, as JSON that is saved after each change. */
export interface Way<Own extends PageDeck = PageDeck, Choices = unknown, Progress = unknown> {
  readonly id: string;
  readonly name: Text;
  readonly hint: Text;
  /** Shows, without words, who plays and on what. */
  Emblem(props: object): VNode;
  /** Set if the page must first ask how many are playing. Each player is then one of the mascots. */
  readonly players?: { readonly least: number; readonly most: number; readonly mostOnPhone: number };
  begin(start: Start<Own, Choices>): Progress;
  /** Reads progress from the browser's storage. If it is damaged, or the deck no longer fits it, this throws or returns undefined. */
  restore(stored: unknown, deck: Own): Progress | undefined;
  isOver(progress: Progress): boolean;
  /** Whether players or teams have points, so that the page asks before a new game takes this one's place. */
  hasPoints?(progress: Progress): boolean;
  /** For a way that is a real game: its log, which the page keeps among the score page's saved games. */
  logOf?(progress: Progress): GameLog;
  Screen(props: WayProps<Own, Choices, Progress>): VNode;
}

export interface Start<Own, Choices> {
  readonly deck: Own;
  readonly choices: Choices;
  /** The players' names, if the way asks how many there are. */
  readonly players: readonly string[];
  readonly random: Random;
}

/** Applies a move to the latest progress, so that touches which come together are all counted, in their order. */
export type Change<Progress> = (move: (progress: Progress) => Progress) => void;

export interface WayProps<Own, Choices, Progress> {
  readonly deck: Own;
  /** The choices as they are now, which may differ from those that the game began with. */
  readonly choices: Choices;
  readonly progress: Progress;
  change(move: (progress: Progress) => Progress): void;
}
