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

/** The fields of a manifest that a build relies on. The patterns stop a file name from pointing outside the folder. */
const REQUIRED_FIELDS = v.object({
  oneFile: v.optional(v.object({ name: v.pipe(v.string(), v.regex(/^[^/\\]+\.pdf$/)), holds: v.array(v.unknown()) })),
  files: v.array(
    v.object({ name: v.pipe(v.string(), v.regex(/^[\w-]+\.\w+$/)), part: v.string(), options: v.custom(isMap) }),
  ),
  pieces: v.array(v.object({ id: v.string(), file: v.string(), hash: v.custom(isMap) })),
});

/** What is known about the last build that was written to an output folder. */
export interface LastBuild {
  /** The manifest's path, for messages. */
  readonly file: string;
  readonly manifest?: Manifest;
  /** Why the manifest cannot be used, if the file exists but is damaged or belongs to another program. */
  readonly fault?: Advice;
  /** Whether this file is in the folder and was written by shapedeck. */
  has(name: string): boolean;
  /** The names of the files in the cut folder. They may still be there when the manifest is gone. */
  readonly cutFiles?: readonly string[];
}

/** The last full build of a deck, and its last reprint. Each is read only if it is asked for. */
export type LastBuilds = (folder: '' | typeof REPRINT) => LastBuild;

export const NO_BUILDS: LastBuilds = () => ({ file: MANIFEST, has: () => false });

/** Reads the last builds from an output folder. A manifest of a later version is refused. */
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
    if (!isValidManifest(value)) return { file, fault: DIFF.damaged() };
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

/** The last build of a web page, which stores the manifest's text but none of the PDFs. */
export function keptBuild(text: string | undefined): LastBuilds {
  if (text === undefined) return NO_BUILDS;
  const last = lastBuildsIn(filesInMemory(new Map([[MANIFEST, text]])), '');
  return (folder) => ({
    ...last(folder),
    has: (name) => Boolean(last(folder).manifest?.files.some((file) => file.name === name)),
  });
}

/** The warning that a file of the last build must not be printed. */
export function staleWarning({ file }: LastBuild, name: string, advice: Advice): Problem {
  return warning('stale', advice, { file: file.slice(0, -MANIFEST.length) + name });
}

/** The files in the last build's manifest that still exist. */
export function filesLeft(last: LastBuild): ManifestFile[] {
  return last.manifest?.files.filter(({ name }) => last.has(name)) ?? [];
}

/** The manifest to compare a deck with, if there is one. Fails if the file is damaged or belongs to another program. */
export function soundManifest({ file, manifest, fault }: LastBuild): Manifest | undefined {
  return fault ? fail('manifest', fault, { file }) : manifest;
}

function isValidManifest(value: unknown): value is Manifest {
  return v.is(REQUIRED_FIELDS, value);
}
