import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION, GENERATOR } from '../../engine/core/generator.ts';
import { round, type Size } from '../../engine/core/geometry.ts';
import { isOurs } from '../../engine/files.ts';
import { isMap } from '../../engine/formats/fields.ts';
import { requireKnownVersion } from '../../engine/formats/validate.ts';
import type { Piece, PieceKind } from '../../engine/print/piece.ts';
import { DISK } from '../disk/disk.ts';

export const INDEX = 'index.json';

/** A file in the export's folder or in one of its parts' folders. No other is ever removed. */
const OWN_IMAGE = /^([a-z-]+\/)?[^/\\:]+\.(png|svg)$/;

/** Where one piece's images are. Its size is that of its trim box, in mm. */
export interface Entry extends Size {
  readonly id: string;
  readonly kind: PieceKind;
  readonly part: string;
  /** From the index's folder, with forward slashes. */
  readonly front: string;
  readonly back?: string;
  readonly bleed: number;
  readonly dpi?: number;
  /** Of the image, or on a sheet of one cell. */
  readonly pixels?: Size;
  readonly sheet?: { readonly columns: number; readonly rows: number; readonly cell: number };
}

export function entryOf(piece: Piece, part: string, images: Omit<Entry, keyof Size | 'id' | 'kind' | 'part'>): Entry {
  const { id, kind, width, height } = piece;
  return { id, kind, part, width: round(width, 3), height: round(height, 3), ...images, bleed: round(images.bleed, 3) };
}

export function filesOf({ front, back }: Entry): string[] {
  return back === undefined ? [front] : [front, back];
}

/** The pieces of the last export to a folder, as far as its index can be read. One of a later version is refused. */
export function readIndex(folder: string): Entry[] {
  const file = join(folder, INDEX);
  let value: unknown;
  try {
    value = isOurs(DISK, file) && JSON.parse(readFileSync(file, 'utf8').replace(/^\ufeff/, ''));
  } catch {
    return [];
  }
  requireKnownVersion({ value, placeOf: () => ({ file }) });
  const pieces: Entry[] = isMap(value) && Array.isArray(value.pieces) ? value.pieces : [];
  return pieces.filter(
    (entry) => isMap(entry) && filesOf(entry).every((name) => typeof name === 'string' && OWN_IMAGE.test(name)),
  );
}

export function indexText(about: Readonly<Record<string, unknown>>, pieces: readonly Entry[]): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, generator: GENERATOR, ...about, pieces }, null, 2)}\n`;
}
