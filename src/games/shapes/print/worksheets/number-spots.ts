import { boxAround, centreOf, cross, distance, edges, type Point } from '../../../../engine/core/geometry.ts';
import { best, range } from '../../../../engine/core/list.ts';
import { type Figure, figureBounds, mayMeet } from '../../picture/figure.ts';
import type { Picture } from '../../picture/picture.ts';

interface Spot {
  readonly centre: Point;
  /** The distance to the nearest line. */
  readonly room: number;
}

const STEPS = 12;
const ROUNDS = 3;

/**
 * Returns a function that says how far a point lies inside a figure. Outside, the result is negative, and may
 * understate the distance.
 */
function depthIn(figure: Figure): (point: Point) => number {
  if (figure.kind === 'circle') return (point) => figure.radius - distance(point, figure.centre);

  const sides = edges(figure.corners);
  return (point) => Math.min(...sides.map(([a, b]) => cross(a, b, point) / distance(a, b)));
}

/**
 * For each shape, the point of its visible part that has most room for a number. It is searched for on ever finer
 * grids.
 */
export function numberSpots(picture: Picture): Spot[] {
  return picture.map(({ figure }, index) => {
    const inside = depthIn(figure);
    const covers = picture
      .slice(index + 1)
      .filter((other) => mayMeet(figure, other.figure, 0))
      .map((other) => depthIn(other.figure));
    const spotAt = (centre: Point): Spot => ({
      centre,
      room: Math.min(inside(centre), ...covers.map((depth) => -depth(centre))),
    });
    let box = figureBounds(figure);
    let found = spotAt(centreOf(box));
    for (const _ of range(ROUNDS)) {
      const { x, y, width, height } = box;
      const shares = range(STEPS + 1).map((step) => step / STEPS);
      const spots = shares.flatMap((across) => shares.map((down) => spotAt([x + across * width, y + down * height])));
      found = best([found, ...spots], ({ room }) => room);
      box = boxAround(found.centre, (3 * width) / STEPS, (3 * height) / STEPS);
    }
    return found;
  });
}
