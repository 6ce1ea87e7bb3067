import * as v from 'valibot';
import { unlessThrown } from '../../../engine/core/problem.ts';
import type { GameLog } from '../../../engine/score/log.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import { SAVE_VERSION, type Save } from '../../score/state/save.ts';
import { newKey, read, type StorageFault, writeGame } from '../../score/state/storage.ts';
import type { Way } from '../contract.ts';

const VERSION = 1;

/** Where a log stands among the score page's saved games, and the time at which this page last saved it there. */
interface SavedGame {
  readonly key: string;
  readonly saved: string;
}

/** One game on the play page, from its first picture to its end. */
export interface Sitting {
  readonly way: Way;
  readonly players: readonly string[];
  readonly progress: unknown;
  readonly savedGame?: SavedGame;
}

const STORED = v.object({
  version: v.literal(VERSION),
  way: v.string(),
  players: v.array(v.string()),
  progress: v.unknown(),
  savedGame: v.optional(v.object({ key: v.string(), saved: v.string() })),
});

export function sittingText({ way, ...sitting }: Sitting): string {
  return JSON.stringify({ version: VERSION, way: way.id, ...sitting });
}

/** Returns undefined for a text that is damaged or from a later version, or that the deck no longer fits. */
export function readSitting(text: string | undefined, deck: PageDeck, ways: readonly Way[]): Sitting | undefined {
  if (text === undefined) return undefined;
  return unlessThrown(() => {
    const { way: id, players, progress: stored, savedGame } = v.parse(STORED, JSON.parse(text));
    const way = ways.find((each) => each.id === id);
    const progress = way?.restore(stored, deck);
    return way && progress !== undefined ? { way, players, progress, savedGame } : undefined;
  });
}

/**
 * Saves a log as the score page does. If that page, or another tab, has changed the saved game since `last`, the log
 * takes a new key, so that both versions are kept.
 */
export function saveLog(
  log: GameLog,
  deck: PageDeck,
  last: SavedGame | undefined,
): { savedGame: SavedGame | undefined; fault: StorageFault | undefined } {
  const isUntouched = last && unlessThrown(() => JSON.parse(read(last.key) ?? '').saved) === last.saved;
  const key = isUntouched ? last.key : newKey();
  const save: Save = { version: SAVE_VERSION, deck: deck.name, saved: new Date().toISOString(), log, drafts: [] };
  const fault = writeGame(key, JSON.stringify(save));
  return { savedGame: fault ? last : { key, saved: save.saved }, fault };
}
