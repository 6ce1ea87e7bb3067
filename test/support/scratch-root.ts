import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** As a global set-up, it makes the folder that holds a run's temporary folders, and removes it when the run ends. */
export default function makeScratchRoot() {
  // The usual path goes through a link on macOS, and may have a short name on Windows. The command reports the real one.
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'shapedeck-tests-')));
  process.env.SCRATCH_ROOT = root;
  // Windows holds a file for a moment after the process that used it has ended.
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}
