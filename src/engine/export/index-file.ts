import { FORMAT_VERSION, GENERATOR } from '../core/generator.ts';
import { round, type Size } from '../core/geometry.ts';
import { unlessThrown } from '../core/problem.ts';
import { type Files, isOurs, readText } from '../files.ts';
import { isMap } from '../formats/fields.ts';
import { requireKnownVersion } from '../formats/validate.ts';
import type { Piece, PieceKind } from '../print/piece.ts';

export const INDEX = 'index.json';

/** Matches an image in the export's folder or in one of its parts' folders. No other file is ever removed. */
const OWN_IMAGE = /^([a-z-]+\/)?[^/\\:]+\.(png|svg)$/;

/** Where one piece's images are. Its size is that of its trim box, in mm. */
export interface IndexEntry extends Size {
  readonly id: string;
  readonly kind: PieceKind;
  readonly part: string;
  /** The path, relative to the index's folder, with forward slashes. */
  readonly front: string;
  readonly back?: string;
  readonly bleed: number;
  readonly dpi?: number;
  /** The size of the image or, on a sheet of cards, of one cell. */
  readonly pixels?: Size;
  readonly sheet?: { readonly columns: number; readonly rows: number; readonly cell: number };
}

export function entryOf(
  piece: Piece,
  part: string,
  images: Omit<IndexEntry, keyof Size | 'id' | 'kind' | 'part'>,
): IndexEntry {
  const { id, kind, width, height } = piece;
  return { id, kind, part, width: round(width, 3), height: round(height, 3), ...images, bleed: round(images.bleed, 3) };
}

export function filesOf({ front, back }: IndexEntry): string[] {
  return back === undefined ? [front] : [front, back];
}

/** The valid entries in the index of the last export to a folder. An index of a later version is refused. */
export function readIndex(files: Files, file: string): IndexEntry[] {
  const value: unknown = isOurs(files, file) && unlessThrown(() => JSON.parse(readText(files, file)));
  requireKnownVersion({ value, placeOf: () => ({ file }) });
  const pieces: IndexEntry[] = isMap(value) && Array.isArray(value.pieces) ? value.pieces : [];
  return pieces.filter(
    (entry) => isMap(entry) && filesOf(entry).every((name) => typeof name === 'string' && OWN_IMAGE.test(name)),
  );
}

export function indexText(about: Readonly<Record<string, unknown>>, pieces: readonly IndexEntry[]): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, generator: GENERATOR, ...about, pieces }, null, 2)}\n`;
}
