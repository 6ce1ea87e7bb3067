import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Problem, warning } from '../../engine/core/problem.ts';
import type { DeckSource } from '../../engine/deck/source.ts';
import type { Reading } from '../../engine/preview/gallery.ts';
import { pdfLinks } from '../../engine/preview/pdfs.ts';
import { savedTile, snapshotOf } from '../../engine/preview/snapshot.ts';
import { type Snapshot, type Update, updateOf } from '../../engine/preview/update.ts';
import { PREVIEW } from '../../engine/preview/words.ts';
import { type PreviewFlags, Reader } from './reader.ts';
import { watchDeck } from './watch.ts';

/** The events of one save come within this time. */
const GATHER_MS = 8;
/** A file that is empty or gone gets this many more such waits to come back. */
const PATIENCE = 10;

/** A deck that follows its files. */
export interface Live {
  reading(): Reading;
  /** Tells `listener` the whole page, and then each change, until the function that it gives is called. */
  follow(listener: (update: Update) => void): () => void;
  /** Reads the deck again soon. */
  refresh(): void;
  close(): Promise<void>;
}

export async function goLive(source: DeckSource, path: string, flags: PreviewFlags): Promise<Live> {
  const reader = new Reader(source, path, flags);
  const listeners = new Set<(update: Update) => void>();
  let ofWatcher: Problem[] = [];
  const snapshotFor = async (now: Reading): Promise<Snapshot> =>
    snapshotOf(now, source.name, await pdfLinks(now).catch(() => []), ofWatcher);
  let reading = await reader.read();
  let snapshot = await snapshotFor(reading);
  let queue = Promise.resolve();
  let queued = false;

  async function readAgain(): Promise<void> {
    await sleep(GATHER_MS);
    for (let waits = 0; waits < PATIENCE && reader.looksMidSave(); waits++) await sleep(GATHER_MS);
    queued = false;
    const now = await reader.read();
    const next = await snapshotFor(now);
    const update = updateOf(snapshot, next, savedTile(reading, now));
    [reading, snapshot] = [now, next];
    for (const listener of listeners) listener(update);
  }

  function refresh(): void {
    if (!queued) queue = queue.then(readAgain);
    queued = true;
  }

  const root = resolve(source.root);
  const ownOutput = reading.deck?.settings.print.out;
  const outputs = [join(root, 'out'), ...(ownOutput ? [resolve(root, ownOutput, source.name)] : [])];
  const watcher = source.builtIn
    ? undefined
    : await watchDeck({ root, path, outputs }, refresh, (reason) => {
        ofWatcher = [warning('io', PREVIEW.unwatched({ reason }))];
        refresh();
      });
  return {
    reading: () => reading,
    follow(listener) {
      listeners.add(listener);
      listener(updateOf(undefined, snapshot));
      return () => listeners.delete(listener);
    },
    refresh,
    async close() {
      await watcher?.close();
      await queue;
    },
  };
}
