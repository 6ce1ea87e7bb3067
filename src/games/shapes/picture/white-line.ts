import { between, cross, distance, distanceToEdge, type Point, polar } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import { type Figure, inradius, inset, type Polygon } from './figure.ts';
import { visiblePieces } from './pieces.ts';

/**
 * The width, in canvas units, of the white line round every shape. Half of it lies inside the outline and half outside.
 */
export const WHITE_LINE = 0.6;
export const HALF_LINE = WHITE_LINE / 2;
/** The distance from one line of a colour's pattern to the next. */
export const PATTERN_PITCH = 1.7;

/** The largest angle that one segment of a rounded corner may span. */
const CORNER_STEP = Math.PI / 12;
const COMPASS = range(8).map((index) => polar([0, 0], 1, index * 45));

/**
 * The figure, enlarged by `by` on all sides. Its corners are rounded like those of the white line, so a polygon gains
 * points.
 */
export function grown(figure: Figure, by: number): Figure {
  if (figure.kind === 'circle') return { kind: 'circle', centre: figure.centre, radius: figure.radius + by };
  const rounded: Point[] = [];
  const outwards = (a: Point, b: Point): number => Math.atan2(a[0] - b[0], b[1] - a[1]);
  let from = outwards(figure.corners.at(-1) as Point, figure.corners[0] as Point);
  figure.corners.forEach((corner, index) => {
    const to = outwards(corner, figure.corners[(index + 1) % figure.corners.length] as Point);
    const turn = (to - from + 2 * Math.PI) % (2 * Math.PI);
    const steps = Math.ceil(turn / CORNER_STEP) || 1;
    for (let step = 0; step <= steps; step++) {
      const angle = from + (turn * step) / steps;
      rounded.push([corner[0] + by * Math.cos(angle), corner[1] + by * Math.sin(angle)]);
    }
    from = to;
  });
  return { kind: figure.kind, corners: rounded };
}

/** Whether a point lies `gap` or more outside a figure. */
export function isClearOf(figure: Figure, point: Point, gap: number): boolean {
  if (figure.kind === 'circle') return distance(figure.centre, point) >= figure.radius + gap;
  const { corners } = figure;
  let outside = false;
  for (let index = 0; index < corners.length; index++) {
    const a = corners[index] as Point;
    const b = corners[(index + 1) % corners.length] as Point;
    const beyond = -cross(a, b, point) / distance(a, b);
    if (beyond >= gap) return true;
    if (!(beyond > 0)) continue;
    if (distanceToEdge(a, b, point) < gap) return false;
    outside = true;
  }
  return outside;
}

/**
 * Whether a round spot this wide fits anywhere in the coloured area that the covers and the white lines leave of a
 * figure.
 */
export function hasSpot(figure: Figure, covers: readonly Figure[], width: number): boolean {
  if (hasSpotAtEdge(figure, covers, width)) return true;
  // The spot's centre must be at least `reach` inside the figure, and at least `reach` away from every cover.
  const reach = HALF_LINE + width / 2;
  if (inradius(figure) <= reach) return false;
  const core = inset(figure, reach);
  const erased = covers.map((cover) => grown(cover, reach));
  return visiblePieces(core, erased).some((piece) => piece > 0);
}

/**
 * A quick version of `hasSpot` that tries only a few places along the edge. A true is always right, but it may miss a
 * spot.
 */
export function hasSpotAtEdge(figure: Figure, covers: readonly Figure[], width: number): boolean {
  const reach = HALF_LINE + width / 2;
  if (inradius(figure) <= reach) return false;
  const core = inset(figure, reach);
  const isFree = (point: Point): boolean => covers.every((cover) => isClearOf(cover, point, reach));
  return core.kind === 'circle'
    ? COMPASS.some((way) => isFree([core.centre[0] + way[0] * core.radius, core.centre[1] + way[1] * core.radius]))
    : core.corners.some(isFree);
}

/**
 * How many corners of a square's coloured area show their whole right angle: the tip, a white line's width along both
 * sides, and the area between those. A cover that only touches a side does not hide the corner.
 */
export function countVisibleCorners({ corners }: Polygon, covers: readonly Figure[]): number {
  const share = WHITE_LINE / distance(corners[0] as Point, corners[1] as Point);
  const shows = (point: Point, gap: number): boolean => covers.every((cover) => isClearOf(cover, point, gap));
  return corners.filter(
    (tip, index) =>
      shows(tip, HALF_LINE) &&
      shows(between(tip, corners[(index + 2) % 4] as Point, share / 2), HALF_LINE) &&
      shows(between(tip, corners[(index + 1) % 4] as Point, share), HALF_LINE / 2) &&
      shows(between(tip, corners[(index + 3) % 4] as Point, share), HALF_LINE / 2),
  ).length;
}
