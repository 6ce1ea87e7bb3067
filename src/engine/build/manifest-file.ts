import * as v from 'valibot';
import { GENERATOR } from '../core/generator.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { memoize } from '../core/list.ts';
import { type Advice, fail, type Problem, unlessThrown, warning } from '../core/problem.ts';
import { type Files, filesInMemory, isOurs, pathIn } from '../files.ts';
import { isMap } from '../formats/fields.ts';
import { unicodeText } from '../formats/unicode.ts';
import { requireKnownVersion } from '../formats/validate.ts';
import type { Manifest, ManifestFile } from './manifest.ts';
import { DIFF } from './words.ts';

export const MANIFEST = 'manifest.json';

export const REPRINT = 'reprint';

export const CUT_FOLDER = 'cut';

/** What a build relies on in a manifest. A name in it must not lead out of its folder. */
const NEEDED = v.object({
  oneFile: v.optional(v.object({ name: v.pipe(v.string(), v.regex(/^[^/\\]+\.pdf$/)), holds: v.array(v.unknown()) })),
  files: v.array(
    v.object({ name: v.pipe(v.string(), v.regex(/^[\w-]+\.\w+$/)), part: v.string(), options: v.custom(isMap) }),
  ),
  pieces: v.array(v.object({ id: v.string(), file: v.string(), hash: v.custom(isMap) })),
});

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
    if (stat.size > LIMITS.manifestBytes) fail('limit', pastLimit('manifestBytes'), { file });
    const bytes = files.read(file);
    const value: unknown = unlessThrown(() => JSON.parse(unicodeText(bytes) ?? ''));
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

/** The warning that one of its files must not be printed. */
export function staleWarning({ file }: LastBuild, name: string, advice: Advice): Problem {
  return warning('stale', advice, { file: file.slice(0, -MANIFEST.length) + name });
}

/** The files of its manifest that are still there. */
export function filesLeft(last: LastBuild): ManifestFile[] {
  return last.manifest?.files.filter(({ name }) => last.has(name)) ?? [];
}

/** For comparing with: a file that is damaged or foreign is refused. */
export function soundManifest({ file, manifest, fault }: LastBuild): Manifest | undefined {
  return fault ? fail('manifest', fault, { file }) : manifest;
}

function isWhole(value: unknown): value is Manifest {
  return v.is(NEEDED, value);
}
