import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION, GENERATOR } from '../core/generator.ts';
import { LIMITS } from '../core/limits.ts';
import { type Advice, fail } from '../core/problem.ts';
import { decode } from '../deck/encoding.ts';
import { isMap } from '../deck/fields.ts';
import { requireKnownVersion } from '../deck/validate.ts';
import { DIFF } from '../i18n/changes.ts';
import { FILES } from '../i18n/files.ts';
import { LIMIT } from '../i18n/reading.ts';
import type { Manifest, ManifestFile, ManifestPiece } from '../print/manifest.ts';
import { isOurs, statOf, systemCode } from './disk.ts';

export const MANIFEST = 'manifest.json';

/** `last` is the manifest of the last build in a folder. If a file is there but is of no use, `fault` says why. */
export interface Found {
  readonly last?: Manifest;
  readonly fault?: Advice;
}

/** A manifest of a later version is refused. */
export function findManifest(folder: string): Found {
  const file = join(folder, MANIFEST);
  const stats = statOf(file);
  if (!stats?.isFile()) return {};
  if (stats.size > LIMITS.manifestBytes)
    fail('limit', LIMIT.fileBytes({ most: LIMITS.manifestBytes / 2 ** 20 }), { file });
  const value = parsed(file);
  // Other programs write a manifest.json too, with versions of their own.
  if (!(isMap(value) ? value.generator === GENERATOR : isOurs(file))) return { fault: DIFF.foreign() };
  requireKnownVersion({ value, placeOf: () => ({ file }) });
  return isWhole(value) ? { last: value } : { fault: DIFF.damaged() };
}

/** For comparing with: a file that is damaged or foreign is refused. */
export function readManifest(folder: string): Manifest | undefined {
  const { last, fault } = findManifest(folder);
  return fault ? fail('manifest', fault, { file: join(folder, MANIFEST) }) : last;
}

function parsed(file: string): unknown {
  try {
    return JSON.parse(decode(readFileSync(file)).text);
  } catch (thrown) {
    const reason = systemCode(thrown);
    return reason ? fail('io', FILES.unreadable({ path: file, reason })) : undefined;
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
  folder: string,
  last: Manifest | undefined,
  next: Pick<Manifest, 'game' | 'files' | 'pieces'>,
  keep: (file: ManifestFile) => boolean,
): Manifest {
  const kept = (last?.files ?? []).filter(
    (file) => keep(file) && !next.files.some(({ name }) => name === file.name) && isOurs(join(folder, file.name)),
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
