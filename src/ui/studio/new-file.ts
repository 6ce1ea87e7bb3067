import { fileNamer } from '../../engine/core/file-names.ts';
import { cardsFolderIn } from '../../engine/deck/folder.ts';
import type { DeckSource } from '../../engine/deck/source.ts';

/** Where new cards go. A cards folder would hide the cards of a deck that has them loose. */
export function cardsFolderOf({ folder, files }: DeckSource): string {
  return (
    (folder && cardsFolderIn(folder)) ??
    (files().some((name) => /\.(ya?ml|json|csv|tsv|xlsx|svg)$/i.test(name) && !/^languages\//.test(name))
      ? ''
      : 'cards')
  );
}

/** An id, or a file's name without its extension, that is made from `name` and is none of those `taken` on any system. */
export function freeStem(name: string, taken: Iterable<string>): string {
  const namer = fileNamer();
  for (const stem of new Set(taken)) namer(stem);
  return namer(name.trim().toLowerCase().replace(/\s+/g, '-'));
}
