import { fileNamer } from '../../engine/core/file-names.ts';
import { cardsFolderIn } from '../../engine/deck/folder.ts';
import type { DeckSource } from '../../engine/deck/source.ts';

/**
 * The folder for new cards. If the deck keeps its cards at the top level, they go there too, since the others would be
 * ignored once there was a cards folder.
 */
export function cardsFolderOf({ folder, files }: DeckSource): string {
  return (
    (folder && cardsFolderIn(folder)) ??
    (files().some((name) => /\.(ya?ml|json|csv|tsv|xlsx|svg)$/i.test(name) && !/^languages\//.test(name))
      ? ''
      : 'cards')
  );
}

/**
 * Makes an id, or a file name without its extension, from `name`. It clashes with none of `taken` on any file system.
 */
export function freeStem(name: string, taken: Iterable<string>): string {
  const namer = fileNamer();
  for (const stem of new Set(taken)) namer(stem);
  return namer(name.trim().toLowerCase().replace(/\s+/g, '-'));
}
