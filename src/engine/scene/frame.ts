import type { Hex } from '../core/colour.ts';
import type { Box, Matrix, Size } from '../core/geometry.ts';
import type { Outline } from '../core/path.ts';
import type { Bitmap } from './bitmap.ts';
import type { Fonts } from './fonts.ts';

export type Weight = 'regular' | 'bold';

export interface Paint {
  readonly fill?: Hex;
  readonly stroke?: Hex;
  /** The width of the stroke. Joins are always round. */
  readonly width?: number;
  readonly dash?: readonly number[];
  /** Ends are round unless this is set. */
  readonly butt?: boolean;
  readonly evenOdd?: boolean;
  /** A background: `--ink saver` lightens it, and `--ink mono` leaves it out. */
  readonly wash?: boolean;
  /** A patch within outlined artwork, such as a rosy cheek: `--ink mono` gives it no outline of its own. */
  readonly seamless?: boolean;
}

export interface Path {
  readonly kind: 'path';
  readonly outline: Outline;
  readonly paint: Paint;
}

/** One line of text, from the left end of its baseline. */
export interface Run {
  readonly kind: 'run';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  /** The font's em. */
  readonly size: number;
  readonly weight: Weight;
  readonly fonts: Fonts;
  readonly fill: Hex;
  /** The colour under light text, from which `--ink mono` tells whether it must turn black. */
  readonly on?: Hex;
}

export interface Group {
  readonly kind: 'group';
  readonly children: readonly Drawing[];
  readonly transform?: Matrix;
  /** In the children's coordinates. */
  readonly clip?: Outline;
  /** Exporters store this group once, however often the same object is drawn. */
  readonly reused?: boolean;
  /** Says that the children that have a transform are a pattern, which fills `area` with copies of `cell`. */
  readonly tiling?: { readonly area: Box; readonly cell: Box };
}

/** Pixels, stretched over a box. Exporters store a bitmap once, however often it is drawn. */
export interface Image {
  readonly kind: 'image';
  readonly bitmap: Bitmap;
  readonly box: Box;
  /** Marks the image as a background, like `wash` in `Paint`. */
  readonly wash?: boolean;
}

export type Drawing = Path | Run | Group | Image;

/** A finished drawing in mm, with y pointing down. */
export interface Frame extends Size {
  readonly content: Drawing;
}
