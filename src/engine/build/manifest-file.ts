import { FORMAT_VERSION, GENERATOR } from '../core/generator.ts';
import { LIMITS } from '../core/limits.ts';
import { memoize } from '../core/list.ts';
import { type Advice, fail } from '../core/problem.ts';
import type { Files } from '../files.ts';
import { filesInMemory, isOurs, pathIn } from '../files.ts';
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
  /** Those of the manifest's files that are still there, and are ours. */
  readonly present?: ReadonlySet<string>;
  /** The names in its folder of cut files, which may outlive a manifest. */
  readonly cutFiles?: readonly string[];
}

/** The last full build of a deck, and its last reprint. Each is read only if it is asked for. */
export type LastBuilds = (folder: '' | typeof REPRINT) => LastBuild;

export const NO_BUILDS: LastBuilds = () => ({ file: MANIFEST });

/** A manifest of a later version is refused. */
export function lastBuildsIn(files: Files, output: string): LastBuilds {
  const read = (folder: string): LastBuild => {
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
    const present = value.files.map(({ name }) => name).filter((name) => isOurs(files, pathIn(folder, name)));
    return { file, manifest: value, present: new Set(present) };
  };
  return memoize((inner) => {
    const folder = pathIn(output, inner);
    const cut = pathIn(folder, CUT_FOLDER);
    return { ...read(folder), cutFiles: files.stat(cut)?.isFolder ? files.list(cut) : [] };
  });
}

/** For a page, which keeps the manifest's text and none of its files. */
export function keptBuild(text: string | undefined): LastBuilds {
  if (text === undefined) return NO_BUILDS;
  const last = lastBuildsIn(filesInMemory(new Map([[MANIFEST, text]])), '');
  return memoize((folder) => ({
    ...last(folder),
    present: new Set(last(folder).manifest?.files.map(({ name }) => name)),
  }));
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
    holds(
      value.files,
      ({ name, part, options }) =>
        typeof part === 'string' && typeof name === 'string' && /^[\w-]+\.\w+$/.test(name) && isMap(options),
    ) &&
    holds(value.pieces, ({ id, file, hash }) => typeof id === 'string' && typeof file === 'string' && isMap(hash))
  );
}

/** The new files and their pieces, after those of the last build that `keep` accepts and that are still there. */
export function mergedManifest(
  { manifest: last, present }: LastBuild,
  next: Pick<Manifest, 'game' | 'files' | 'pieces'>,
  keep: (file: ManifestFile) => boolean,
): Manifest {
  const kept = (last?.files ?? []).filter(
    (file) => keep(file) && !next.files.some(({ name }) => name === file.name) && present?.has(file.name),
  );
  const keptPieces = (last?.pieces ?? []).filter((piece) => kept.some(({ name }) => name === piece.file));
  return {
    version: FORMAT_VERSION,
    generator: GENERATOR,
    game: next.game,
    files: [...kept, ...next.files],
    pieces: [...keptPieces, ...next.pieces],
  };
}

/** One piece a line, which keeps a big manifest both small and readable. */
export function manifestText({ files, pieces, ...head }: Manifest): string {
  const lines = (items: readonly (ManifestFile | ManifestPiece)[]): string =>
    `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  return `${JSON.stringify(head).slice(0, -1)},\n"files":${lines(files)},\n"pieces":${lines(pieces)}}\n`;
}
