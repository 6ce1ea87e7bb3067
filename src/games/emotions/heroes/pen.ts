import { type Hex, WHITE } from '../../../core/colour.ts';
import type { Point } from '../../../core/geometry.ts';
import { at, circle, group, path } from '../../../scene/draw.ts';
import type { Drawing } from '../../../scene/frame.ts';
import { INK } from '../../../scene/style.ts';

/** The outline of a sticker that is 100 across. */
export const OUTLINE = { stroke: INK, width: 3.5 };

export function shape(data: string, fill: Hex): Drawing {
  return path(data, { ...OUTLINE, fill });
}

export function stroke(data: string, width = 3): Drawing {
  return path(data, { stroke: INK, width });
}

/** The layers, and their mirror image in x = 0. */
export function pair(...layers: readonly Drawing[]): Drawing {
  return group(layers, at({ flip: true }, layers));
}

export function eye([x, y]: Point, radius = 4.6): Drawing {
  return group(
    circle([x, y], radius, { fill: INK }),
    circle([x + radius * 0.3, y - radius * 0.35], radius * 0.32, { fill: WHITE }),
  );
}
