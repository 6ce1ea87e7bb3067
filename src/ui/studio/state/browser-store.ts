import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { memoize } from '../../../engine/core/list.ts';
import { collectingProblems } from '../../../engine/core/problem.ts';
import { deckIn } from '../../../engine/deck/folder.ts';
import { readSettings } from '../../../engine/deck/settings.ts';
import { filesInMemory } from '../../../engine/files.ts';
import type { Name } from '../../../engine/language/language.ts';
import { type Contents, edited, sameFile } from '../../../engine/studio/contents.ts';
import { GAMES } from '../../../games/index.ts';
import { KEEPING } from '../words.ts';
import { type Store, StoreFault } from './store.ts';

/** What the list of decks shows. */
export interface KeptDeck {
  readonly id: string;
  /** The deck's name, which for a deck on disk would be the name of its folder. */
  readonly name: string;
  readonly title: Name;
  readonly game?: string;
  /** When the deck was last changed, in milliseconds since 1970. */
  readonly changed: number;
  readonly downloaded: boolean;
  /** How many changes were made since the deck was new or last downloaded. If it is absent, they are not known. */
  readonly changesAtRisk?: number;
}

interface Schema extends DBSchema {
  decks: { key: string; value: KeptDeck };
  files: { key: string; value: Contents };
  /** The manifest of each deck's last PDF. */
  printed: { key: string; value: string };
}

const NAME = 'shapedeck-studio';
const STORES = ['decks', 'files', 'printed'] as const;
const otherTabs = memoize(() => new BroadcastChannel(NAME));
let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    opened ??= openDB<Schema>(NAME, 1, {
      upgrade(database) {
        for (const store of STORES) database.createObjectStore(store);
      },
    });
    return await work(await opened);
  } catch (thrown) {
    // A browser may close a connection for good, so the next try opens another.
    opened = undefined;
    const { name } = thrown as DOMException;
    throw new StoreFault(name === 'QuotaExceededError' ? KEEPING.full : KEEPING.refused({ reason: name }));
  }
}

/** Calls `changed` when another tab may have changed some deck, and gives a function that stops this. */
export function followOtherTabs(changed: () => void): () => void {
  const stop = new AbortController();
  otherTabs().addEventListener('message', changed, { signal: stop.signal });
  // A tab that was asleep has missed the messages.
  addEventListener('focus', changed, { signal: stop.signal });
  return () => stop.abort();
}

export function browserStore(id: string, name: string): Store {
  return {
    read: () =>
      withDatabase(async (database) => {
        const transaction = database.transaction(['decks', 'files']);
        const [deck, files] = await Promise.all([
          transaction.objectStore('decks').get(id),
          transaction.objectStore('files').get(id),
        ]);
        const { downloaded, changesAtRisk = downloaded ? 0 : Infinity } = deck ?? {};
        return files && { files, downloaded, changesAtRisk };
      }),
    write: (edits, all, changesAtRisk) =>
      withDatabase(async (database) => {
        const settings = collectingProblems([], () => readSettings(deckIn(filesInMemory(all), name), GAMES));
        const title = settings?.own.file.title ?? name;
        const deck = {
          id,
          name,
          title,
          game: settings?.game.id,
          changed: Date.now(),
          downloaded: false,
          changesAtRisk,
        };
        const transaction = database.transaction(['decks', 'files'], 'readwrite', { durability: 'strict' });
        const write = async (): Promise<boolean> => {
          const before = await transaction.objectStore('files').get(id);
          if (before && !edits.every(({ path, was }) => sameFile(before.get(path), was))) return false;
          await transaction.objectStore('files').put(before ? edited(before, edits) : all, id);
          await transaction.objectStore('decks').put(deck, id);
          return true;
        };
        // A full store may refuse only at the very end.
        const [written] = await Promise.all([write(), transaction.done]);
        if (written) otherTabs().postMessage(id);
        return written;
      }),
    follow: followOtherTabs,
    markDownloaded: () =>
      withDatabase(async (database) => {
        const { store, done } = database.transaction('decks', 'readwrite');
        const deck = await store.get(id);
        await Promise.all([deck && store.put({ ...deck, downloaded: true, changesAtRisk: 0 }, id), done]);
        otherTabs().postMessage(id);
      }),
  };
}

/** The decks that are saved in the browser, the most recently changed first. It is empty if storage is blocked. */
export async function keptDecks(): Promise<KeptDeck[]> {
  const decks = await withDatabase((database) => database.getAll('decks')).catch(() => []);
  return decks.sort((a, b) => b.changed - a.changed);
}

export function deleteKept(id: string): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    await Promise.all([...STORES.map((store) => transaction.objectStore(store).delete(id)), transaction.done]);
    otherTabs().postMessage(id);
  });
}

/**
 * The manifest of a deck's last PDF. This and `keepPrinted` ignore errors, since without the manifest only the offer of
 * a reprint is lost.
 */
export function lastPrinted(key: string): Promise<string | undefined> {
  return withDatabase((database) => database.get('printed', key)).catch(() => undefined);
}

export async function keepPrinted(key: string, manifest: string): Promise<void> {
  await withDatabase((database) => database.put('printed', manifest, key)).catch(() => undefined);
}
