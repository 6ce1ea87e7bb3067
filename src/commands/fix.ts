import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withinDeck } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { FileContents } from '../engine/files.ts';
import { type Fixed, fixDeck } from '../games/shapes/edit/fix/fix.ts';
import { writeToFolders } from '../node/disk/output.ts';
import { loadShapesSettings } from './shapes-settings.ts';

export function fix(source: DeckSource, { write }: { readonly write: boolean }): Promise<Fixed> {
  const save = (files: FileContents): Promise<void> =>
    writeToFolders(async (open) => {
      for (const [file, content] of files) {
        // If a card's file is a symbolic link, its target is changed and the link is kept. The target may be on another
        // disk.
        const path = realpathSync(join(source.root, file));
        await open(dirname(path), { force: true }).write(basename(path), content);
      }
    });
  return withinDeck(source, () =>
    fixDeck(source, loadShapesSettings(source, 'fix'), write && !source.builtIn ? save : undefined),
  );
}
