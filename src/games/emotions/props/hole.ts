import type { Point } from '../../../engine/core/geometry.ts';
import { ellipseOutline, flatten } from '../../../engine/core/path.ts';

/** What a hole punch takes out. */
export const PUNCH = 2.6;

/** The corners of a round window. */
export function hole(centre: Point, rx = PUNCH, ry: number = rx): Point[] {
  return flatten(ellipseOutline(centre, rx, ry))
    .flat()
    .slice(1);
}
