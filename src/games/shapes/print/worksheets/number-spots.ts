import { boxAround, centreOf, cross, distance, edges, type Point } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { type Figure, figureBounds, mayMeet } from '../../picture/figure.ts';
import type { Picture } from '../../picture/picture.ts';

interface Spot {
  readonly centre: Point;
  /** The distance to the nearest line. */
  readonly room: number;
}

const STEPS = 12;
const SHARES = range(STEPS + 1).map((step) => step / STEPS);
const ROUNDS = 3;

/**
 * Returns a function that says how far a point lies inside a figure. Outside, the result is negative, and may
 * understate the distance.
 */
function depthIn(figure: Figure): (point: Point) => number {
  if (figure.kind === 'circle') return (point) => figure.radius - distance(point, figure.centre);

  const sides = edges(figure.corners).map(([a, b]) => ({ a, b, length: distance(a, b) }));
  return (point) => sides.reduce((least, { a, b, length }) => Math.min(least, cross(a, b, point) / length), Infinity);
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
      room: covers.reduce((least, depth) => Math.min(least, -depth(centre)), inside(centre)),
    });
    let box = figureBounds(figure);
    let found = spotAt(centreOf(box));
    for (const _ of range(ROUNDS)) {
      const { x, y, width, height } = box;
      for (const across of SHARES)
        for (const down of SHARES) {
          const spot = spotAt([x + across * width, y + down * height]);
          if (spot.room > found.room) found = spot;
        }
      box = boxAround(found.centre, (3 * width) / STEPS, (3 * height) / STEPS);
    }
    return found;
  });
}
