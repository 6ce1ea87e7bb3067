import { zipSync } from 'fflate';
import { LIMITS } from '../core/limits.ts';
import { fail } from '../core/problem.ts';
import { isDeckFolder } from '../deck/folder.ts';
import { type SourceFile, stemOf } from '../deck/source.ts';
import { filesInMemory } from '../files.ts';
import { LIMIT } from '../formats/words.ts';
import { unzipped } from '../formats/zip.ts';
import type { Game } from '../game.ts';
import { quotable } from '../language/suggest.ts';
import { type Contents, DECK_BYTES, failAsTooLarge, isDeckFile, staysInside } from './contents.ts';
import { DECK_ZIP } from './words.ts';

export function zipOf(files: Contents): Uint8Array {
  return zipSync(Object.fromEntries(files));
}

/** The deck in a stranger's zip, which may hold the deck's folder or only what is in it. */
export function deckInZip(
  { name: file, bytes }: SourceFile,
  games: readonly Game[],
): { name: string; files: Contents } {
  // Some Windows programs write backslashes, and some others start every name with "./".
  const pathOf = (entry: string): string => entry.replaceAll('\\', '/').replace(/^\.\//, '');
  const entries = unzipped(bytes, {
    wanted(entry) {
      const path = pathOf(entry);
      if (path === '' || path.endsWith('/')) return false;
      if (!staysInside(path)) fail('schema', DECK_ZIP.outside({ path: quotable(entry) }), { file });
      // A build's folder is known by lying at the top of the deck, which may be one folder down.
      return isDeckFile(path.replace(/^(?!cards\/)[^/]+\/(?=out\/)/i, ''), games);
    },
    most: DECK_BYTES,
    tooLarge: () => failAsTooLarge({ file }),
    damaged: () => fail('syntax', DECK_ZIP.damaged(), { file }),
  });
  if (entries.size > 2 * LIMITS.cards) fail('limit', LIMIT.cards({ most: LIMITS.cards }), { file });

  let name = stemOf(file);
  let files = new Map([...entries].map(([entry, content]) => [pathOf(entry), content]));
  for (const [path, { length }] of files) {
    if (length > LIMITS.fileBytes) fail('limit', LIMIT.fileBytes({ most: LIMITS.fileBytes / 2 ** 20 }), { file: path });
    if (path.split('/').length > LIMITS.nesting + 3) fail('limit', LIMIT.nesting({ most: LIMITS.nesting }), { file });
  }
  while (!isDeckFolder(filesInMemory(files), games)) {
    const [top, ...others] = filesInMemory(files).list('');
    if (top === undefined || others.length > 0 || files.has(top)) fail('schema', DECK_ZIP.noDeck(), { file });
    name = top;
    files = new Map([...files].map(([path, content]) => [path.slice(top.length + 1), content]));
  }
  return { name, files };
}
