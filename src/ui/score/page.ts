import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language, Text } from '../../engine/language/language.ts';
import type { Played } from '../../engine/score/game.ts';
import type { GameLog } from '../../engine/score/log.ts';
import type { PageDeck } from '../../engine/score/page-data.ts';
import type { Session } from './state/session.ts';

export type View = 'game' | 'setup' | 'rounds' | 'menu';

export interface Question {
  readonly title: Text;
  readonly detail: Text;
  readonly yes: Text;
  onYes(): void;
}

/** What every part of the page may use. */
export interface Page {
  readonly decks: readonly PageDeck[];
  readonly session: Session;
  readonly lang: Language;
  say(words: Text): string;
  show(view: View): void;
  ask(question: Question): void;
}

/** The open game, replayed. */
export interface OpenGame<Log extends GameLog = GameLog, Deck extends PageDeck = PageDeck> {
  readonly log: Log;
  readonly deck: Deck;
  readonly played: Played;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}

/** Gives the page the colours of a deck's game. */
export function wear({ game }: PageDeck): void {
  document.documentElement.dataset.game = game;
}
