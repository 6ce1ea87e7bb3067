import { type Hex, WHITE } from '../../../../engine/core/colour.ts';
import type { Point } from '../../../../engine/core/geometry.ts';
import type { Outline } from '../../../../engine/core/path.ts';
import { circle, group, path } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK } from '../../../../engine/scene/style.ts';

/** The colours of the icons and the town. */
export const PALETTE = {
  aqua: '#5cc2b5',
  coral: '#ee6f57',
  gold: '#ffd04a',
  ice: '#d6f1ec',
  ivory: '#fff1d9',
  leaf: '#8ccb6e',
  orange: '#f7a04b',
  pink: '#f7b2c6',
  skin: '#fbd3b0',
  sky: '#8cc4ee',
  violet: '#bba3e0',
  wood: '#c48a5a',
} as const;

/** Draws flat colour within a dark outline. */
export interface Pen {
  shape(outline: Outline | string, fill: Hex): Drawing;
  disc(centre: Point, radius: number, fill: Hex): Drawing;
  stroke(outline: Outline | string): Drawing;
  /** A thick line with an outline of its own. */
  limb(data: string, colour: Hex, thickness: number): Drawing;
  /** Dark dots, such as eyes. */
  dots(size: number, ...centres: readonly Point[]): Drawing;
}

export function penOf(width: number): Pen {
  const edge = { stroke: INK, width };
  return {
    shape: (outline, fill) => path(outline, { ...edge, fill }),
    disc: (centre, radius, fill) => circle(centre, radius, { ...edge, fill }),
    stroke: (outline) => path(outline, edge),
    limb: (data, colour, thickness) =>
      group(
        path(data, { stroke: INK, width: thickness + 2 * width }),
        // Mono ink leaves the coloured line out, so this white line under it keeps the limb from turning black.
        path(data, { stroke: WHITE, width: thickness }),
        path(data, { stroke: colour, width: thickness, wash: true }),
      ),
    dots: (size, ...centres) => path(centres.map(([x, y]) => `M${x} ${y}v.1`).join(''), { stroke: INK, width: size }),
  };
}

/** The pen for icons, which are 100 across. */
export const ICON_PEN = penOf(4);
