import { copyFileSync, lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { error, Failure, fail } from '../../engine/core/problem.ts';
import { FILES } from '../../engine/deck/words.ts';
import { statOf, systemCode, writeFailure } from './disk.ts';
import { renameWithRetries } from './rename.ts';
import type { Staging } from './staging.ts';

export interface FileChange {
  readonly target: string;
  /** The hidden folder in which the old file, or a copy of it, waits until all the new ones are in place. */
  readonly hidden: string;
  /** The path of the new file in the hidden folder. It is undefined if the target is to be removed. */
  readonly staged?: string;
  /** Whether a manifest or an index describes the file, or the file is one. */
  readonly listed?: boolean;
}

/** A rename that undoes one step of a commit. */
interface WayBack extends FileChange {
  readonly from: string;
  readonly to: string;
}

/**
 * Renames the changes into place, or undoes them all. It is synchronous, so that no signal handler can run midway.
 *
 * A file is replaced in one rename, so that it is never absent, even after a crash. Files that are `listed` must
 * instead never be mixed with those of another run, so the old ones are all moved aside first, in reverse order. A
 * manifest is written after its PDFs, which makes it the first to go and the last to arrive.
 */
export function commit(changes: readonly FileChange[], staging: Staging): void {
  const waysBack: WayBack[] = [];
  const copied = new Set<FileChange>();
  const oldPathOf = (change: FileChange, index: number): string =>
    join(change.hidden, `old-${index}-${basename(change.target)}`);

  const keepOld = (change: FileChange, old: string): void => {
    const { target, staged, listed } = change;
    if (!lstatSync(target, { throwIfNoEntry: false })) return;
    if (staged && !listed && statOf(target)) {
      copyFileSync(target, old);
      copied.add(change);
    } else {
      renameWithRetries(target, old);
      waysBack.push({ ...change, from: old, to: target });
    }
  };
  const putInPlace = (change: FileChange, old: string): void => {
    const { target, staged } = change;
    if (!staged) return;
    staging.makeFolder(dirname(target));
    renameWithRetries(staged, target);
    waysBack.push(copied.has(change) ? { ...change, from: old, to: target } : { ...change, from: target, to: staged });
  };

  const numbered = [...changes.entries()];
  for (const [step, order] of [
    [keepOld, numbered.toReversed()],
    [putInPlace, numbered],
  ] as const) {
    for (const [index, change] of order) {
      try {
        step(change, oldPathOf(change, index));
      } catch (thrown) {
        undo(waysBack, staging);
        if (['EBUSY', 'EPERM'].includes(systemCode(thrown) ?? '')) fail('io', FILES.locked({ path: change.target }));
        throw writeFailure(thrown, change.target);
      }
    }
  }
}

function undo(waysBack: readonly WayBack[], staging: Staging): void {
  const stuck = waysBack.toReversed().flatMap(({ from, to, target, hidden }) => {
    try {
      renameWithRetries(from, to);
      return [];
    } catch (thrown) {
      staging.keep(hidden);
      return error('io', FILES.notPutBack({ path: target, reason: systemCode(thrown) ?? '', folder: hidden }));
    }
  });
  if (stuck.length > 0) throw new Failure(stuck);
}
