import { FORMAT_VERSION, GENERATOR } from '../core/generator.ts';
import { type Box, round } from '../core/geometry.ts';
import type { PrintFlags } from '../print/options.ts';
import type { Page, Piece, PieceKind, Slot } from '../print/piece.ts';
import { type Hashes, hashesOf } from './hashes.ts';

/** A trim box in mm from the page's top left. Pages count from 1. */
export interface Position extends Slot {
  readonly page: number;
  /** The part of a tiled piece that this page holds, in the piece's own mm. */
  readonly tile?: Box;
}

export interface ManifestPiece {
  readonly id: string;
  readonly name?: string;
  readonly kind: PieceKind;
  readonly file: string;
  /** The number of the copy, from 1, if several copies were printed. */
  readonly copy?: number;
  /** A side that the file does not hold is left out. A tiled piece gives its first tile. */
  front?: Position;
  back?: Position;
  tiles?: Position[];
  readonly hash: Hashes;
  readonly answers?: Readonly<Record<string, unknown>>;
}

export interface ManifestFile {
  readonly name: string;
  readonly part: string;
  readonly pages: number;
  readonly sheets: number;
  readonly options: PrintFlags;
  /** The hash of a document's pages or, for a guide, of the files that it lists. */
  readonly hash?: string;
  /** The parts that a document would speak of, but that were not printed with it. */
  readonly without?: readonly string[];
  /** `copies`, and the game's own flags that were given, such as `level`. */
  readonly [flag: string]: unknown;
}

export interface Manifest {
  readonly version: number;
  readonly generator: string;
  readonly game: string;
  /** The joined PDF. `holds` names the files that it joins, and `hash` covers their entries and pieces. */
  readonly oneFile?: { readonly name: string; readonly holds: readonly string[]; readonly hash: string };
  /** Oldest first. */
  readonly files: readonly ManifestFile[];
  readonly pieces: readonly ManifestPiece[];
}

/** Where each piece lies in one PDF. It comes from the same placements as the pages do. */
export function manifestPieces(file: string, pages: readonly Page[]): ManifestPiece[] {
  const entries = new Map<Piece, ManifestPiece>();
  pages.forEach(({ placements }, index) => {
    for (const { piece, side, tile, rotate, ...box } of placements) {
      const { id, name, kind, answers } = piece;
      const entry = entries.get(piece) ?? {
        id,
        name,
        kind,
        file,
        copy: 'copy' in piece ? Number(piece.copy) : undefined,
        front: undefined,
        back: undefined,
        hash: hashesOf(piece),
        answers,
      };
      const position = {
        page: index + 1,
        ...roundedBox(box),
        rotate: round(rotate, 3),
        tile: tile && roundedBox(tile),
      };
      entry[side] ??= position;
      if (tile) entry.tiles = [...(entry.tiles ?? []), position];
      entries.set(piece, entry);
    }
  });
  return [...entries.values()];
}

function roundedBox({ x, y, width, height }: Box): Box {
  return { x: round(x, 3), y: round(y, 3), width: round(width, 3), height: round(height, 3) };
}

/** One piece a line, which keeps a big manifest both small and readable. */
export function manifestText({ files, pieces, ...about }: Omit<Manifest, 'version' | 'generator'>): string {
  const head = { version: FORMAT_VERSION, generator: GENERATOR, ...about };
  const lines = (items: readonly (ManifestFile | ManifestPiece)[]): string =>
    `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  return `${JSON.stringify(head).slice(0, -1)},\n"files":${lines(files)},\n"pieces":${lines(pieces)}}\n`;
}
