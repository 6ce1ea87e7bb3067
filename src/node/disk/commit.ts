import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { error, Failure, fail } from '../../engine/core/problem.ts';
import { FILES } from '../../engine/deck/words.ts';
import { systemCode, writeFailure } from './disk.ts';
import { renameWithRetries } from './rename.ts';
import type { Staging } from './staging.ts';

export interface FileChange {
  readonly target: string;
  /** The hidden folder in which the old file waits until all the new ones are in place. */
  readonly hidden: string;
  /** The path of the new file in the hidden folder. It is undefined if the target is to be removed. */
  readonly staged?: string;
}

interface Move extends FileChange {
  readonly from: string;
  readonly to: string;
}

/**
 * Renames the changes into place, or undoes them all. It is synchronous, so that no signal handler can run midway.
 * All the old files are moved aside first, in reverse order. A manifest is written after its PDFs, so it is the first
 * to go and the last to arrive: even after a crash, it never describes PDFs of another run.
 */
export function commit(changes: readonly FileChange[], staging: Staging): void {
  const aside = changes.map((change, index) => ({
    ...change,
    from: change.target,
    to: join(change.hidden, `old-${index}-${basename(change.target)}`),
  }));
  const into = changes.flatMap((change) =>
    change.staged ? { ...change, from: change.staged, to: change.target } : [],
  );
  const done: Move[] = [];
  for (const move of [...aside.reverse(), ...into]) {
    try {
      // A new file has no old one to move aside.
      if (move.from === move.target && !lstatSync(move.from, { throwIfNoEntry: false })) continue;
      staging.makeFolder(dirname(move.target));
      renameWithRetries(move.from, move.to);
      done.push(move);
    } catch (thrown) {
      undo(done, staging);
      if (['EBUSY', 'EPERM'].includes(systemCode(thrown) ?? '')) fail('io', FILES.locked({ path: move.target }));
      throw writeFailure(thrown, move.target);
    }
  }
}

function undo(done: readonly Move[], staging: Staging): void {
  const stuck = done.toReversed().flatMap(({ from, to, target, hidden }) => {
    try {
      renameWithRetries(to, from);
      return [];
    } catch (thrown) {
      staging.keep(hidden);
      return error('io', FILES.notPutBack({ path: target, reason: systemCode(thrown) ?? '', folder: hidden }));
    }
  });
  if (stuck.length > 0) throw new Failure(stuck);
}
