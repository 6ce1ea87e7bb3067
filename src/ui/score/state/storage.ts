import { languageCodes } from '../../../engine/language/built-in.ts';
import type { Screens } from '../screens.ts';
import { isWords, readSave, type Save } from './save.ts';

// Pages of several decks may share one storage, so each game has a key of its own, and none is ever reused.
const GAME = 'shapedeck.game.';
const PREFERENCES = 'shapedeck.preferences';

export type Trouble = 'blocked' | 'full';

export interface Stored {
  readonly key: string;
  readonly text: string;
  /** Left out if the text cannot be read. */
  readonly save?: Save;
}

export interface Preferences {
  readonly lang?: string;
  readonly players?: readonly string[];
  /** The ids of the figures, by seat. */
  readonly heroes?: readonly string[];
  /** Whether the host would rather enter just who won a round, where a game allows it. */
  readonly quick?: boolean;
}

/** Even a look at a blocked storage throws. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function isBlocked(): boolean {
  return attempt(() => localStorage.length) === undefined;
}

export function read(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

export function write(key: string, text: string): Trouble | undefined {
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (thrown) {
    return thrown instanceof DOMException && thrown.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function erase(key: string): void {
  attempt(() => localStorage.removeItem(key));
}

export function newKey(): string {
  return GAME + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The latest first. */
export function storedGames(games: readonly Screens[]): Stored[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(GAME))
    .map((key) => {
      const text = read(key) ?? '';
      return { key, text, save: readSave(text, games) };
    })
    .sort((a, b) => (b.save?.saved ?? '').localeCompare(a.save?.saved ?? ''));
}

export function readPreferences(): Preferences {
  const { lang, players, heroes, quick } = attempt(() => JSON.parse(read(PREFERENCES) ?? '')) ?? {};
  return {
    lang: languageCodes().find((each) => each === lang),
    players: isWords(players) ? players : undefined,
    heroes: isWords(heroes) ? heroes : undefined,
    quick: quick === true,
  };
}

export function writePreferences(changed: Preferences): void {
  write(PREFERENCES, JSON.stringify({ ...readPreferences(), ...changed }));
}
