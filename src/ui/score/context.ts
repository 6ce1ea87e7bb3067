import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language, Text } from '../../engine/language/language.ts';
import type { GameLog } from '../../engine/score/log.ts';
import type { PageDeck } from '../../engine/score/page-data.ts';
import type { Played } from '../../engine/score/play.ts';
import type { GameState } from '../../engine/score/replay.ts';
import type { Screens } from './contract.ts';
import type { Session } from './state/session.ts';

export type View = 'game' | 'setup' | 'rounds' | 'menu';

export interface Question {
  readonly title: Text;
  readonly detail: Text;
  readonly yes: Text;
  onYes(): void;
}

/** What every part of the page may use. */
export interface PageTools {
  readonly decks: readonly PageDeck[];
  readonly session: Session;
  readonly lang: Language;
  say(words: Text): string;
  show(view: View): void;
  ask(question: Question): void;
}

/** The open game, replayed. */
export interface OpenGame<
  Log extends GameLog = GameLog,
  Deck extends PageDeck = PageDeck,
  State = GameState,
  Event = unknown,
> {
  readonly log: Log;
  readonly deck: Deck;
  readonly played: Played<State, Event>;
  readonly screens: Screens;
}

/** The state after this many of the log's rounds, which the replay must have reached. */
export function stateAfter<State>({ played }: { played: Played<State> }, rounds: number): State {
  return played.turns[rounds]?.state as State;
}

export const PageContext = createContext<PageTools | undefined>(undefined);

export function usePage(): PageTools {
  return useContext(PageContext) as PageTools;
}

/** Gives the page the colours of a deck's game. */
export function showColoursOf({ game }: PageDeck): void {
  document.documentElement.dataset.game = game;
}
