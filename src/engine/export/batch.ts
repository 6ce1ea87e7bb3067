import type { Size } from '../core/geometry.ts';
import type { Side } from '../print/piece.ts';
import type { IndexEntry } from './index-file.ts';

/** Images that are named and measured but not yet drawn, and what the index says of them. */
export type Batch = { readonly entries: readonly IndexEntry[] } & (
  | { readonly form: 'svgs'; readonly svgs: readonly { readonly file: string; text(): string }[] }
  | { readonly form: 'pngs'; readonly bySize: readonly Pngs[] }
  | ({ readonly form: 'sheets' } & SheetPair)
);

/** The size of a piece's trim box in mm, and the size in pixels of its image, which includes the bleed. */
interface Raster {
  readonly size: Size;
  readonly pixels: Size;
  readonly dpi: number;
}

/** Images of one size. A side that several pieces share is painted once. */
export interface Pngs extends Raster {
  readonly filesBySide: ReadonlyMap<Side, readonly { readonly file: string }[]>;
  /** The pixels to keep, if not all. */
  readonly crop?: Size & { readonly left: number; readonly top: number };
}

/** A sheet of fronts and one of backs. Cells count from the top left, row by row. */
export interface SheetPair extends Raster {
  readonly columns: number;
  readonly rows: number;
  /** The image in the last cell, which other players see in place of a card in someone's hand. */
  readonly hidden: Side;
  readonly sheets: readonly { readonly file: string; readonly cellsBySide: ReadonlyMap<Side, readonly number[]> }[];
}
