import { asBytes, sameBytes } from '../core/bytes.ts';
import { fail, type Place } from '../core/problem.ts';
import { extensionOf, PHOTO_EXTENSIONS } from '../deck/source.ts';
import type { FileContents } from '../files.ts';
import type { Game } from '../game.ts';
import { FONT_EXTENSIONS } from '../scene/fonts.ts';
import { DECK_ZIP } from './words.ts';

/** All of a deck's files, by path. */
export type Contents = ReadonlyMap<string, Uint8Array>;

/** One file's change. `was` is absent for a new file, and `now` for a deleted one. */
export interface FileEdit {
  readonly path: string;
  readonly was?: Uint8Array;
  readonly now?: Uint8Array;
}

/** Stands for the contents of a folder's file of which the studio has only the name. Compare it by identity. */
export const ONLY_NAMED = new Uint8Array();

/** The most that the studio holds of one deck. */
export const DECK_BYTES = 64 * 2 ** 20;

export function failAsTooLarge(place?: Place): never {
  fail('limit', DECK_ZIP.tooLarge({ most: DECK_BYTES / 2 ** 20 }), place);
}

export function contentsOf(files: FileContents): Contents {
  return new Map([...files].map(([path, content]) => [path, asBytes(content)]));
}

export function sameFile(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && sameBytes(a, b));
}

export function editsBetween(before: Contents, after: Contents): FileEdit[] {
  if (before === after) return [];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((path) => ({ path, was: before.get(path), now: after.get(path) }))
    .filter(({ was, now }) => !sameFile(was, now));
}

export function edited(files: Contents, edits: readonly FileEdit[]): Contents {
  const next = new Map(files);
  for (const { path, now } of edits)
    if (now) next.set(path, now);
    else next.delete(path);
  return next;
}

/** Whether a path stays inside its folder on every system. */
export function staysInside(path: string): boolean {
  return !/[\\:\p{Cc}]/u.test(path) && path.split('/').every((name) => /[^. ]/.test(name));
}

/** What a picker of pictures offers. Since HEIC is not among them, an iPhone hands over its photos as JPEGs. */
export const IMAGE_EXTENSIONS = ['svg', ...PHOTO_EXTENSIONS.filter((extension) => !extension.startsWith('hei'))];

/** The extensions of the files that hold a deck's settings and cards. */
export function deckExtensions(games: readonly Game[]): string[] {
  return [...new Set(['yaml', 'yml', 'json', ...games.flatMap(({ cardFiles }) => cardFiles?.extensions ?? [])])];
}

/**
 * Whether such a file can belong to a deck. Hidden files, build output and npm packages cannot. A `.bak` file can: it
 * is the studio's backup of a table or a drawing that it has converted into card files.
 */
export function isDeckFile(path: string, games: readonly Game[]): boolean {
  return (
    [...deckExtensions(games), 'svg', ...PHOTO_EXTENSIONS, ...FONT_EXTENSIONS].includes(
      extensionOf(path.replace(/(\.\d+)?\.bak$/, '')),
    ) && !/(^|\/)([.~#]|node_modules\/|__MACOSX\/)|^(out\/|package(-lock)?\.json$)/i.test(path)
  );
}
