import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unlessThrown } from '../../engine/core/problem.ts';
import { statOf, writeFailure } from './disk.ts';
import { hasEnded, isHidden, LOCK } from './staging.ts';

const RENEW_MS = 2000;
/**
 * A lock that has not been renewed for this long is ignored. This covers a run whose end cannot be told from its
 * process id, because it was on another computer or the id has been reused.
 */
const ABANDONED_MS = 30_000;
const MOST_WAIT_MS = 150;

/**
 * Locks the folder that `hidden` is in, waiting for other runs if need be, and returns a function that unlocks it. Each
 * run puts a lock file in its own hidden folder and then looks for others. Two runs may both back off, but never both
 * go on. A hidden folder's name has its process id, so the lock of a killed run is ignored at once, without waiting for
 * it to expire.
 */
export async function lockFolder(hidden: string): Promise<() => void> {
  const folder = dirname(hidden);
  const own = join(hidden, LOCK);
  const isHeldBy = (name: string): boolean => {
    const lock = name !== basename(hidden) && isHidden(name) && !hasEnded(name) && statOf(join(folder, name, LOCK));
    return lock ? Date.now() - lock.mtimeMs < ABANDONED_MS : false;
  };
  try {
    for (writeFileSync(own, ''); readdirSync(folder).some(isHeldBy); writeFileSync(own, '')) {
      rmSync(own);
      await setTimeout(Math.random() * MOST_WAIT_MS);
    }
  } catch (thrown) {
    throw writeFailure(thrown, folder);
  }
  const renewal = setInterval(() => unlessThrown(() => utimesSync(own, new Date(), new Date())), RENEW_MS).unref();
  return () => {
    clearInterval(renewal);
    unlessThrown(() => rmSync(own));
  };
}
