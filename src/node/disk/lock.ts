import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unlessThrown } from '../../engine/core/problem.ts';
import { statOf, writeFailure } from './disk.ts';
import { hasEnded, isHidden, LOCK } from './staging.ts';

const RENEW_MS = 2000;
/** A lock that is not renewed for this long has lost its run: on another computer, or before its process id was reused. */
const ABANDONED_MS = 30_000;
const MOST_WAIT_MS = 150;

/**
 * Waits until no other run holds the folder that `hidden` lies in, and gives the function that lets go of it. Each run
 * puts a lock in its own hidden folder and then looks for others, so two may step back but never both go on. A hidden
 * folder names its process, so a killed run is known at once, where a lock file's age alone would keep the next waiting.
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
