import { zipSync } from 'fflate';
import { keptBuild } from '../build/manifest-file.ts';
import { asBytes } from '../core/bytes.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { sum } from '../core/list.ts';
import { collectingProblems, fail, type Place } from '../core/problem.ts';
import { isDeckFolder, requireSmallEnough, settingsFileIn } from '../deck/folder.ts';
import { extensionOf, type SourceFile, stemOf } from '../deck/source.ts';
import { type Files, filesInMemory, pathIn, subfolder } from '../files.ts';
import { unzipped } from '../formats/zip.ts';
import type { Game } from '../game.ts';
import { quotable } from '../language/suggest.ts';
import { type Contents, DECK_BYTES, failAsTooLarge, isDeckFile, staysInside } from './contents.ts';
import { DECK_ZIP } from './words.ts';

/** It is hidden, so that it is never taken for a file of the deck. */
const PRINTED = '.printed.json';

export function zipOf(files: Contents): Uint8Array {
  return zipSync(Object.fromEntries(files));
}

/** The zip of a deck, with the manifest of its last PDF if there is room, so that reprints work wherever it is opened. */
export function deckZip(files: Contents, printed: string | undefined): Uint8Array {
  const all = printed === undefined ? files : new Map([...files, [PRINTED, asBytes(printed)]]);
  return zipOf(sum(all.values(), ({ length }) => length) > DECK_BYTES ? files : all);
}

/** Reads the deck in an untrusted zip, which may hold either the deck's folder or only that folder's contents. */
export async function deckInZip(
  { name: file, bytes }: SourceFile,
  games: readonly Game[],
): Promise<{ name: string; files: Contents; printed?: string }> {
  // Some Windows programs write backslashes, some others start every name with "./", and macOS splits off accents.
  const pathOf = (entry: string): string => entry.replaceAll('\\', '/').replace(/^\.\//, '').normalize('NFC');
  let inner: string | undefined;
  const entries = await unzipped(bytes, {
    wanted(entry) {
      const path = pathOf(entry);
      if (path === '' || path.endsWith('/') || path.startsWith('__MACOSX/')) return false;
      if (!staysInside(path) && isDeckFile(path.replace(/^.*\//, ''), games))
        fail('schema', DECK_ZIP.outside({ path: quotable(entry) }), { file });
      if (isPrinted(path)) return true;
      if (extensionOf(path) === 'zip') inner = path;
      // The out/ folder is recognised only at the top of the deck, which may be one folder down in the zip.
      return isDeckFile(path.replace(/^(?!cards\/)[^/]+\/(?=out\/)/i, ''), games);
    },
    most: DECK_BYTES,
    tooLarge: () => failAsTooLarge({ file }),
    locked: () => fail('syntax', DECK_ZIP.locked(), { file }),
    damaged: () => fail('syntax', DECK_ZIP.damaged(), { file }),
  });

  const byPath = new Map([...entries].map(([entry, content]) => [pathOf(entry), content]));
  const all = new Map([...byPath].filter(([path]) => !isPrinted(path)));
  requireWithinLimits(all, { file });
  const [top, ...others] = deckFolders(filesInMemory(all), '', games);
  if (top === undefined)
    fail('schema', inner ? DECK_ZIP.innerZip({ path: quotable(inner) }) : DECK_ZIP.noDeck(), { file });
  if (others.length > 0) fail('schema', DECK_ZIP.several({ count: others.length + 1 }), { file });

  const prefix = top && `${top}/`;
  const files = new Map(
    [...all]
      .filter(([path]) => path.startsWith(prefix) && isDeckFile(path.slice(prefix.length), games))
      .map(([path, content]) => [path.slice(prefix.length), content]),
  );
  const garbled = [...files.keys()].find(isGarbled);
  if (garbled) fail('schema', DECK_ZIP.garbled({ path: quotable(garbled) }), { file });
  const name = top.replace(/^.*\//, '');
  return {
    name: name && !isGarbled(name) ? name : stemOf(file),
    files,
    printed: usableManifest(byPath.get(prefix + PRINTED)),
  };
}

/** Fails if a deck has too many files, or one that is too large or lies too deep. */
export function requireWithinLimits(files: Contents, place?: Place): void {
  if (files.size > 2 * LIMITS.cards) fail('limit', pastLimit('cards'), place);
  for (const [path, { length }] of files) {
    requireSmallEnough(path, length);
    if (path.split('/').length > LIMITS.nesting + 3) fail('limit', pastLimit('nesting'), place);
  }
}

const isPrinted = (path: string): boolean => path.split('/').at(-1) === PRINTED;

/** A manifest that is damaged or of a later version is dropped, since without it only the offer of a reprint is lost. */
function usableManifest(bytes: Uint8Array | undefined): string | undefined {
  const text = bytes && new TextDecoder().decode(bytes);
  return collectingProblems([], () => keptBuild(text)('').manifest) && text;
}

const isGarbled = (path: string): boolean => path.includes('\ufffd');

/** The decks in and below a folder. Those inside another deck are part of that one. */
function deckFolders(files: Files, folder: string, games: readonly Game[]): string[] {
  const here = subfolder(files, folder);
  const names = here.list('');
  const below = names.filter((name) => here.stat(name)?.isFolder);
  // A lone folder that has a deck.yaml is the deck, even if it is called "cards" and so makes its parent look like one.
  const [lone] = names.length === 1 ? below : [];
  const onlyWraps = lone !== undefined && settingsFileIn(subfolder(here, lone)) !== undefined;
  if (!onlyWraps && isDeckFolder(here, games)) return [folder];
  return below.flatMap((name) => deckFolders(files, pathIn(folder, name), games));
}
