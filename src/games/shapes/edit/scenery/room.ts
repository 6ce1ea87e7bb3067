import {
  type Box,
  boundsOfBoxes,
  distance,
  distanceToEdge,
  edges,
  type Point,
} from '../../../../engine/core/geometry.ts';
import { contains, type Figure, figureBounds, mayMeet, type Polygon } from '../../picture/figure.ts';

/** Figures that others have to keep clear of. */
export interface Obstacles {
  readonly bounds: Box;
  readonly each: readonly { readonly figure: Figure; readonly bounds: Box }[];
}

export function obstaclesOf(figures: readonly Figure[]): Obstacles {
  const each = figures.map((figure) => ({ figure, bounds: figureBounds(figure) }));
  return { each, bounds: boundsOfBoxes(each.map(({ bounds }) => bounds)) };
}

/**
 * The width of the narrowest gap between two sets of figures. A gap wider than `most` is given as `most`, and the search
 * ends at the first that is narrower than `least`.
 */
export function narrowestGap(a: Obstacles, b: Obstacles, least: number, most: number): number {
  let gap = most;
  for (const one of a.each) {
    if (gapBetweenBoxes(one.bounds, b.bounds) >= gap) continue;
    for (const other of b.each) {
      if (gapBetweenBoxes(one.bounds, other.bounds) < gap) gap = Math.min(gap, gapBetween(one.figure, other.figure));
      if (gap < least) return gap;
    }
  }
  return gap;
}

function gapBetweenBoxes(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

function gapBetween(a: Figure, b: Figure): number {
  if (a.kind === 'circle')
    return (b.kind === 'circle' ? distance(a.centre, b.centre) - b.radius : distanceTo(b, [a.centre])) - a.radius;
  if (b.kind === 'circle') return gapBetween(b, a);
  return mayMeet(a, b, 0) ? 0 : Math.min(distanceTo(a, b.corners), distanceTo(b, a.corners));
}

/** The distance from a polygon to the nearest of some points. */
function distanceTo(polygon: Polygon, points: readonly Point[]): number {
  if (points.some((point) => contains(polygon, point))) return 0;
  let least = Infinity;
  for (const [from, to] of edges(polygon.corners))
    for (const point of points) least = Math.min(least, distanceToEdge(from, to, point));
  return least;
}
