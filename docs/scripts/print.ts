// Remakes the games and their tasters in docs/print: npm run print-files
// Each remake adds about 2 MB to the repository for good, so gather several changes into one.

import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildReadyFile, READY_FILES } from './ready-to-print.ts';

for (const file of READY_FILES) {
  const out = await mkdtemp(join(tmpdir(), 'shapedeck-print-'));
  await copyFile(await buildReadyFile(file, out), file.path);
  await rm(out, { recursive: true });
}
