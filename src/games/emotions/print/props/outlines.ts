import type { Point } from '../../../../engine/core/geometry.ts';
import { ellipseOutline, flatten } from '../../../../engine/core/path.ts';

/** The radius of the hole that a hole punch makes. */
const PUNCH_RADIUS = 2.6;

/** The corners of a round window. */
export function hole(centre: Point, rx = PUNCH_RADIUS, ry: number = rx): Point[] {
  return flatten(ellipseOutline(centre, rx, ry))
    .flat()
    .slice(1);
}

/** The corners of a symmetrical outline. `right` is its right half about `centre`, which starts and ends on the axis. */
export function symmetrical(right: readonly Point[], centre: Point): Point[] {
  const left = right.slice(1, -1).map(([x, y]): Point => [-x, y]);
  return [...right, ...left.reverse()].map(([x, y]) => [centre[0] + x, centre[1] + y]);
}
