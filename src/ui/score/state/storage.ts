import { unlessThrown } from '../../../engine/core/problem.ts';
import { languageCodes } from '../../../engine/language/built-in.ts';
import type { Screens } from '../contract.ts';
import { type History, NO_HISTORY } from './history.ts';
import { isStrings, readSave, type Save } from './save.ts';

// Pages of several decks may share one storage, so each game has a key of its own, and none is ever reused.
const GAME = 'shapedeck.game.';
const HISTORY = 'shapedeck.history.';
const ICONS = 'shapedeck.icons.';
/** Only this many games, the ones played most recently, keep their undo history and their icons. */
export const HISTORIES = 3;
export const PREFERENCES = 'shapedeck.preferences';

export type StorageFault = 'blocked' | 'full';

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

/** Whether the browser blocks the storage, in which case even reading `localStorage` throws. */
export function isBlocked(): boolean {
  return unlessThrown(() => localStorage.length) === undefined;
}

export function read(key: string): string | undefined {
  return unlessThrown(() => localStorage.getItem(key)) ?? undefined;
}

export function write(key: string, text: string): StorageFault | undefined {
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (thrown) {
    return thrown instanceof DOMException && thrown.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

function erase(key: string): void {
  unlessThrown(() => localStorage.removeItem(key));
}

function keysOf(prefix: string): string[] {
  return (unlessThrown(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}

export function historyKey(game: string): string {
  return game.replace(GAME, HISTORY);
}

function iconsKey(game: string): string {
  return game.replace(GAME, ICONS);
}

/** Saves a game. If there is no room, all stored icons are erased, and if that is not enough, all histories. */
export function writeGame(key: string, text: string): StorageFault | undefined {
  if (writeMakingRoom(ICONS, key, text) === undefined) return undefined;
  return writeMakingRoom(HISTORY, key, text);
}

/** Writes a value. If that fails, it erases all the keys that start with `spare`, and tries again. */
function writeMakingRoom(spare: string, key: string, text: string): StorageFault | undefined {
  if (write(key, text) === undefined) return undefined;
  keysOf(spare).forEach(erase);
  return write(key, text);
}

export function eraseGame(key: string): void {
  [key, historyKey(key), iconsKey(key)].forEach(erase);
}

function storedHistory(key: string): Partial<History> & { saved?: unknown } {
  return unlessThrown(() => JSON.parse(read(key) ?? '')) ?? {};
}

/** Reads a game's history. It is used only if it was written with the same save, as told by the save's time. */
export function readHistory(game: string, time: string | undefined): History {
  const { saved, undo, redo } = storedHistory(historyKey(game));
  return saved === time && Array.isArray(undo) && Array.isArray(redo) ? { undo, redo } : NO_HISTORY;
}

export function writeHistory(game: string, saved: string, history: History): void {
  const own = historyKey(game);
  const others = keysOf(HISTORY).filter((key) => key !== own);
  const timeOf = (key: string): string => String(storedHistory(key).saved ?? '');
  if (others.length >= HISTORIES) {
    others.sort((a, b) => timeOf(b).localeCompare(timeOf(a)));
    others.slice(HISTORIES - 1).forEach(erase);
  }
  if (writeMakingRoom(ICONS, own, JSON.stringify({ saved, ...history }))) erase(own);
}

/** A game's icons by name, as PNG files in base 64. */
export type Icons = Readonly<Record<string, unknown>>;

export function readIcons(game: string): Icons | undefined {
  return unlessThrown(() => JSON.parse(read(iconsKey(game)) ?? '')) ?? undefined;
}

export function writeIcons(game: string, icons: Icons): void {
  keysOf(ICONS)
    .filter((key) => read(key.replace(ICONS, HISTORY)) === undefined)
    .forEach(erase);
  write(iconsKey(game), JSON.stringify(icons));
}

/** Asks the browser not to clear the storage by itself. The browser may refuse, or may not support the request. */
export function askToPersist(): void {
  unlessThrown(() => navigator.storage.persist().catch(() => undefined));
}

export function newKey(): string {
  return GAME + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** All the stored games, the most recently saved first. */
export function storedGames(games: readonly Screens[]): Stored[] {
  return keysOf(GAME)
    .map((key) => {
      const text = read(key) ?? '';
      return { key, text, save: readSave(text, games) };
    })
    .sort((a, b) => (b.save?.saved ?? '').localeCompare(a.save?.saved ?? ''));
}

export function readPreferences(): Preferences {
  const { lang, players, heroes, quick } = unlessThrown(() => JSON.parse(read(PREFERENCES) ?? '')) ?? {};
  return {
    lang: languageCodes().find((each) => each === lang),
    players: isStrings(players) ? players : undefined,
    heroes: isStrings(heroes) ? heroes : undefined,
    quick: quick === true,
  };
}

export function writePreferences(changed: Preferences): void {
  write(PREFERENCES, JSON.stringify({ ...readPreferences(), ...changed }));
}
