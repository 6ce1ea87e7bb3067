import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { unlessThrown } from '../../engine/core/problem.ts';
import { systemCode, writeFailure } from './disk.ts';

/** A hidden folder's name tells the computer and the process that made it. */
const HIDDEN = /^\.shapedeck-([\da-f]{8})-(\d+)-\w{6}$/;
const THIS_COMPUTER = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const DAY_MS = 24 * 60 * 60 * 1000;

/** The name of the lock file, which a run puts in its hidden folder to lock the folder around it. */
export const LOCK = 'lock';

/**
 * Makes and cleans up the folders that a run needs, including the hidden ones in which new files wait to be renamed.
 */
export class Staging {
  private readonly hidden = new Map<string, string>();
  private readonly made: string[] = [];

  /** A hidden folder of this run's own. It is inside `folder`, since a rename cannot cross disks. */
  hiddenIn(folder: string): string {
    try {
      let hidden = this.hidden.get(folder);
      if (hidden) return hidden;
      this.makeFolder(folder);
      unlessThrown(() => clearLeftovers(folder));
      hidden = mkdtempSync(join(folder, `.shapedeck-${THIS_COMPUTER}-${process.pid}-`));
      this.hidden.set(folder, hidden);
      return hidden;
    } catch (thrown) {
      throw writeFailure(thrown, folder);
    }
  }

  makeFolder(folder: string): void {
    const missing: string[] = [];
    for (let path = resolve(folder); !existsSync(path) && path !== dirname(path); path = dirname(path))
      missing.unshift(path);
    this.made.push(...missing);
    if (missing.length > 0) mkdirSync(folder, { recursive: true });
  }

  /** Stops `discard` from removing a hidden folder, because it holds the only copy of a file. */
  keep(hidden: string): void {
    for (const [folder, each] of this.hidden) if (each === hidden) this.hidden.delete(folder);
  }

  /**
   * Removes the hidden folders, and any folder that this run made and left empty. Errors are ignored, since a leftover
   * folder does no harm.
   */
  discard(): void {
    for (const path of this.hidden.values())
      unlessThrown(() => rmSync(path, { recursive: true, force: true, maxRetries: 2 }));
    for (const path of this.made.toReversed()) unlessThrown(() => rmdirSync(path));
  }
}

/**
 * Removes the hidden folders of runs that were killed. Staged files are named with plain numbers, and can be deleted.
 * Any other file but the lock may be the only copy of an old file, so a folder that has one is kept.
 */
function clearLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (!isHidden(name)) continue;
    const path = join(folder, name);
    const stats = lstatSync(path);
    const isStale = hasEnded(name) || Date.now() - stats.mtimeMs > DAY_MS;
    if (isStale && stats.isDirectory() && readdirSync(path).every((file) => file === LOCK || /^\d+$/.test(file)))
      rmSync(path, { recursive: true, force: true });
  }
}

export function isHidden(name: string): boolean {
  return HIDDEN.test(name);
}

/** Whether the run that made this hidden folder is known to be over. */
export function hasEnded(name: string): boolean {
  const [, computer, pid] = HIDDEN.exec(name) ?? [];
  if (computer !== THIS_COMPUTER) return false;
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(Number(pid), 0);
    return false;
  } catch (thrown) {
    return systemCode(thrown) === 'ESRCH';
  }
}
