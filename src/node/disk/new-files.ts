import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../../engine/core/problem.ts';
import { NEW_DECK } from '../../engine/deck/words.ts';
import type { FileContents } from '../../engine/files.ts';
import { writeFailure } from './disk.ts';
import { writeTogether } from './output.ts';

/**
 * Writes the files of a new deck, all or none, and never over another file. With `mustBeEmpty`, the folder may hold
 * nothing else, except hidden files such as .git.
 */
export function writeNewFiles(folder: string, files: FileContents, { mustBeEmpty = false } = {}): Promise<void> {
  return writeTogether(folder, {}, async (output) => {
    if (mustBeEmpty && readdirSync(folder).some((name) => !name.startsWith('.')))
      fail('io', NEW_DECK.occupied({ path: folder }));
    for (const [name, content] of files) {
      const path = join(folder, name);
      if (lstatSync(path, { throwIfNoEntry: false })) fail('io', NEW_DECK.exists({ path }));
      await output.write(name, content);
    }
  }).catch((thrown) => {
    throw writeFailure(thrown, folder);
  });
}
