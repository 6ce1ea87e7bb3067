import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language, Text } from '../../engine/language/language.ts';
import type { Session } from './state/session.ts';

/** What every part of the page may use. */
export interface PlayTools {
  readonly session: Session;
  readonly lang: Language;
  say(words: Text): string;
  /** Goes back to the menu. If the game is not over, the players are asked first. */
  leave(): void;
}

export const PlayContext = createContext<PlayTools | undefined>(undefined);

export function usePlay(): PlayTools {
  return useContext(PlayContext) as PlayTools;
}
