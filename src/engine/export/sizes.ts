import type { Size } from '../core/geometry.ts';
import { MM_PER_INCH } from '../core/length.ts';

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
