import { renameSync } from 'node:fs';
import { systemCode } from './disk.ts';

/** A little over a second in all. A viewer that keeps a file open is reported after that. */
const WAITS_MS = [10, 20, 40, 80, 160, 320, 640];

function isHeldOpen(thrown: unknown): boolean {
  return ['EBUSY', 'EPERM', 'EACCES'].includes(systemCode(thrown) ?? '');
}

/** On Windows, a virus scanner or an indexer holds a new file for a moment. It waits without letting a signal in. */
export function renamePatiently(from: string, to: string): void {
  for (const wait of WAITS_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (thrown) {
      if (!isHeldOpen(thrown)) throw thrown;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(from, to);
}
