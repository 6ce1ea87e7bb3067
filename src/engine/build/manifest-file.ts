import { FORMAT_VERSION, GENERATOR } from '../core/generator.ts';
import { LIMITS } from '../core/limits.ts';
import { memoize } from '../core/list.ts';
import { type Advice, fail } from '../core/problem.ts';
import { type Files, filesInMemory, isOurs, pathIn } from '../files.ts';
import { decode } from '../formats/encoding.ts';
import { isMap } from '../formats/fields.ts';
import { requireKnownVersion } from '../formats/validate.ts';
import { LIMIT } from '../formats/words.ts';
import type { Manifest, ManifestFile, ManifestPiece } from './manifest.ts';
import { DIFF } from './words.ts';

export const MANIFEST = 'manifest.json';

export const REPRINT = 'reprint';

export const CUT_FOLDER = 'cut';

/** What a folder of output says of the build that was last written to it. */
export interface LastBuild {
  /** The manifest's path, for messages. */
  readonly file: string;
  readonly manifest?: Manifest;
  /** Why a file that is there is of no use. */
  readonly fault?: Advice;
  /** Whether this file is in the folder, and is ours. */
  has(name: string): boolean;
  /** The names in its folder of cut files, which may outlive a manifest. */
  readonly cutFiles?: readonly string[];
}

/** The last full build of a deck, and its last reprint. Each is read only if it is asked for. */
export type LastBuilds = (folder: '' | typeof REPRINT) => LastBuild;

export const NO_BUILDS: LastBuilds = () => ({ file: MANIFEST, has: () => false });

/** A manifest of a later version is refused. */
export function lastBuildsIn(files: Files, output: string): LastBuilds {
  const read = (folder: string): Omit<LastBuild, 'has'> => {
    const file = pathIn(folder, MANIFEST);
    const stat = files.stat(file);
    if (!stat || stat.isFolder) return { file };
    if (stat.size > LIMITS.manifestBytes)
      fail('limit', LIMIT.fileBytes({ most: LIMITS.manifestBytes / 2 ** 20 }), { file });
    const value = parsed(files.read(file));
    // Other programs write a manifest.json too, with versions of their own.
    if (!(isMap(value) ? value.generator === GENERATOR : isOurs(files, file))) return { file, fault: DIFF.foreign() };
    requireKnownVersion({ value, placeOf: () => ({ file }) });
    if (!isWhole(value)) return { file, fault: DIFF.damaged() };
    return { file, manifest: value };
  };
  return memoize((inner) => {
    const folder = pathIn(output, inner);
    const cut = pathIn(folder, CUT_FOLDER);
    return {
      ...read(folder),
      has: memoize((name: string) => isOurs(files, pathIn(folder, name))),
      cutFiles: files.stat(cut)?.isFolder ? files.list(cut) : [],
    };
  });
}

/** For a page, which keeps the manifest's text and none of its files. */
export function keptBuild(text: string | undefined): LastBuilds {
  if (text === undefined) return NO_BUILDS;
  const last = lastBuildsIn(filesInMemory(new Map([[MANIFEST, text]])), '');
  return (folder) => ({
    ...last(folder),
    has: (name) => Boolean(last(folder).manifest?.files.some((file) => file.name === name)),
  });
}

/** The path of one of a build's files, for messages. */
export function pathBeside({ file }: LastBuild, name: string): string {
  return file.slice(0, -MANIFEST.length) + name;
}

/** For comparing with: a file that is damaged or foreign is refused. */
export function soundManifest({ file, manifest, fault }: LastBuild): Manifest | undefined {
  return fault ? fail('manifest', fault, { file }) : manifest;
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decode(bytes).text);
  } catch {
    return undefined;
  }
}

function isWhole(value: unknown): value is Manifest {
  const holds = (list: unknown, test: (item: Readonly<Record<string, unknown>>) => boolean): boolean =>
    Array.isArray(list) && list.every((item) => isMap(item) && test(item));
  return (
    isMap(value) &&
    (value.oneFile === undefined ||
      holds(
        [value.oneFile],
        ({ name, holds: names }) => typeof name === 'string' && /^[^/\\]+\.pdf$/.test(name) && Array.isArray(names),
      )) &&
    holds(
      value.files,
      ({ name, part, options }) =>
        typeof part === 'string' && typeof name === 'string' && /^[\w-]+\.\w+$/.test(name) && isMap(options),
    ) &&
    holds(value.pieces, ({ id, file, hash }) => typeof id === 'string' && typeof file === 'string' && isMap(hash))
  );
}

/** One piece a line, which keeps a big manifest both small and readable. */
export function manifestText({ files, pieces, ...about }: Omit<Manifest, 'version' | 'generator'>): string {
  const head = { version: FORMAT_VERSION, generator: GENERATOR, ...about };
  const lines = (items: readonly (ManifestFile | ManifestPiece)[]): string =>
    `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  return `${JSON.stringify(head).slice(0, -1)},\n"files":${lines(files)},\n"pieces":${lines(pieces)}}\n`;
}
