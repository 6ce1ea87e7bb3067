import { renameSync } from 'node:fs';
import { systemCode } from './disk.ts';

/** The waits between tries, a little over a second in all. If the file is still open after that, the rename fails. */
const WAITS_MS = [10, 20, 40, 80, 160, 320, 640];

function isHeldOpen(thrown: unknown): boolean {
  return ['EBUSY', 'EPERM', 'EACCES'].includes(systemCode(thrown) ?? '');
}

/**
 * Renames a file, and tries again while it is in use: on Windows, a virus scanner or an indexer opens each new file for
 * a moment. The waits are synchronous, so that no signal handler can run midway.
 */
export function renameWithRetries(from: string, to: string): void {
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
