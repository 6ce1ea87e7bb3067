import type { Size } from '../../engine/core/geometry.ts';
import { MM_PER_INCH } from '../../engine/core/length.ts';
import type { Text } from '../../engine/language/language.ts';
import type { Piece } from '../../engine/print/piece.ts';
import type { Finish } from '../../engine/print/place.ts';
import type { Output } from '../disk/output.ts';
import type { Entry } from './index-file.ts';

export const FACES = ['front', 'back'] as const;
export type Face = (typeof FACES)[number];

/** The chosen pieces of one part. */
export interface Lot {
  readonly name: string;
  readonly title: Text;
  readonly form: 'cards' | 'nets';
  readonly pieces: readonly Piece[];
}

export interface Quality extends Finish {
  readonly dpi: number;
}

/** Where a plan's work goes. */
export interface Sink {
  readonly output: Output;
  /** Told when so many more sides of pieces are done. */
  drawn(count: number): void;
}

/** Files that are named and measured, but not yet drawn. */
export interface Plan {
  readonly entries: readonly Entry[];
  write(sink: Sink): Promise<void>;
}

export function together(plans: readonly Plan[]): Plan {
  return {
    entries: plans.flatMap(({ entries }) => entries),
    async write(sink) {
      for (const plan of plans) await plan.write(sink);
    },
  };
}

export function withBleed({ width, height }: Size, bleed: number): Size {
  return { width: width + 2 * bleed, height: height + 2 * bleed };
}

export function pixelsOf({ width, height }: Size, dpi: number): Size {
  const pixels = (length: number): number => Math.max(1, Math.round((length * dpi) / MM_PER_INCH));
  return { width: pixels(width), height: pixels(height) };
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}
