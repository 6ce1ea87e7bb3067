import { readdirSync } from 'node:fs';
import { fail } from '../core/problem.ts';
import { REMIX } from '../i18n/mending.ts';
import { writeTogether } from './output.ts';

/** Writes a new deck, whole or not at all. Its folder must be new, or hold only hidden files such as .git. */
export function writeNewFolder(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  return writeTogether(folder, {}, async (output) => {
    const occupied = readdirSync(folder).some((name) => !name.startsWith('.'));
    if (occupied) fail('io', REMIX.occupied({ path: folder }));
    for (const [name, content] of files) await output.write(name, content);
  });
}
