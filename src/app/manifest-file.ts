import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION, GENERATOR } from '../core/generator.ts';
import { isMap } from '../deck/fields.ts';
import { requireKnownVersion } from '../deck/validate.ts';
import type { Manifest, ManifestFile, ManifestPiece } from '../print/manifest.ts';
import { isOurs } from './disk.ts';

export const MANIFEST = 'manifest.json';

/** The manifest of the last build in a folder, if there is one that can be read. One of a later version is refused. */
export function readManifest(folder: string): Manifest | undefined {
  const file = join(folder, MANIFEST);
  let value: unknown;
  try {
    value = JSON.parse(readFileSync(file, 'utf8').replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
  requireKnownVersion({ value, placeOf: () => ({ file }) });
  const holds = (list: unknown, test: (item: Readonly<Record<string, unknown>>) => boolean): boolean =>
    Array.isArray(list) && list.every((item) => isMap(item) && test(item));
  const whole =
    isMap(value) &&
    holds(
      value.files,
      ({ name, options }) => typeof name === 'string' && /^[\w-]+\.\w+$/.test(name) && isMap(options),
    ) &&
    holds(value.pieces, ({ id, hash }) => typeof id === 'string' && isMap(hash));
  return whole ? (value as Manifest) : undefined;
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
