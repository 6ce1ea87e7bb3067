import {
  between,
  boundsOf,
  centreOf,
  cross,
  distance,
  distanceToEdge,
  edges,
  type Point,
  signedArea,
} from '../../../../../engine/core/geometry.ts';
import { best, cyclic, range, sum } from '../../../../../engine/core/list.ts';
import { type Figure, polygon } from '../../../picture/figure.ts';

/** A shape may be 5% off, plus a little for the rounding of a file's numbers. */
const TOLERANCE = 0.0502;

/** The exact circle, square or triangle that a closed line of points is close to, or else what it looks like. */
export function recognise(ring: readonly Point[]): Figure | 'oblong' | 'ellipse' | 'other' {
  const area = Math.abs(signedArea(ring));
  if (!(area > 0)) return 'other';
  const probes = edges(ring).flatMap(([from, to]) => [from, between(from, to)]);
  const middle = centreOf(boundsOf(ring));
  const farthest = (measure: (point: Point) => number): number => ring.indexOf(best(ring, measure));
  const first = farthest((point) => distance(point, middle));
  const second = farthest((point) => distance(point, cyclic(ring, first)));
  const aside = (point: Point): number => cross(cyclic(ring, first), cyclic(ring, second), point);

  const three = cornersNear(ring, [first, second, farthest((point) => Math.abs(aside(point)))]);
  if (fitsPolygon(probes, area, three)) return polygon('triangle', three);

  const four = cornersNear(ring, [first, second, farthest(aside), farthest((point) => -aside(point))]);
  if (fitsPolygon(probes, area, four)) return squareOf(four);

  return circleOf(ring, probes, area);
}

function circleOf(ring: readonly Point[], probes: readonly Point[], area: number): Figure | 'ellipse' | 'other' {
  const sides = edges(ring);
  const perimeter = sum(sides, (side) => distance(...side));
  const mean = (measure: (point: Point) => number): number =>
    sum(sides, ([from, to]) => (distance(from, to) * (measure(from) + measure(to))) / 2) / perimeter;
  const centre: Point = [mean(([x]) => x), mean(([, y]) => y)];
  const radii = probes.map((point) => distance(point, centre));
  const [shortest, longest] = [best(radii, (radius) => -radius), best(radii, (radius) => radius)];
  // The chords of a flattened curve lie a little inside it.
  const slack = 0.003;
  if (nearlyEqual([shortest, longest], TOLERANCE + slack) && nearlyEqual([area, Math.PI * shortest * longest]))
    return { kind: 'circle', centre, radius: mean((point) => distance(point, centre)) };
  const tip = cyclic(probes, radii.indexOf(longest));
  const isOnEllipse = (point: Point): boolean => {
    const across = cross(centre, tip, point) / longest;
    const along = Math.sqrt(Math.max(0, distance(point, centre) ** 2 - across ** 2));
    return nearlyEqual([1, Math.hypot(along / longest, across / shortest)]);
  };
  return nearlyEqual([area, Math.PI * shortest * longest]) && probes.every(isOnEllipse) ? 'ellipse' : 'other';
}

function nearlyEqual(values: readonly number[], tolerance = TOLERANCE): boolean {
  return Math.min(...values) >= Math.max(...values) * (1 - tolerance);
}

/**
 * Splits the ring into sides at `indexes`, and returns the points where those sides meet. Each side's direction is
 * taken from its middle part, since the corners may be rounded.
 */
function cornersNear(ring: readonly Point[], indexes: readonly number[]): Point[] {
  const ends = indexes.toSorted((a, b) => a - b);
  const sides = ends.map((from, index) => {
    const steps = (cyclic(ends, index + 1) - from + ring.length) % ring.length;
    const side = range(steps + 1).map((step) => cyclic(ring, from + step));
    return [pointAlong(side, 0.3), pointAlong(side, 0.7)] as const;
  });
  return sides.map(([a, b], index) => {
    const [c, d] = cyclic(sides, index + 1);
    return between(a, b, cross(c, d, a) / (cross(c, d, a) - cross(c, d, b)));
  });
}

function pointAlong(line: readonly Point[], share: number): Point {
  const steps = edges(line).slice(0, -1);
  let left = share * sum(steps, (step) => distance(...step));
  for (const [from, to] of steps) {
    const length = distance(from, to);
    if (left < length) return between(from, to, left / length);
    left -= length;
  }
  return cyclic(line, -1);
}

/**
 * Whether the ring stays close to the polygon's sides and has about its area. It is false if two neighbouring sides
 * were parallel, and so gave no corner.
 */
function fitsPolygon(probes: readonly Point[], area: number, corners: readonly Point[]): boolean {
  const sides = edges(corners);
  const allowed = (TOLERANCE * sum(sides, (side) => distance(...side))) / sides.length;
  return (
    nearlyEqual([area, Math.abs(signedArea(corners))]) &&
    probes.every((point) => sides.some(([from, to]) => distanceToEdge(from, to, point) <= allowed))
  );
}

function squareOf(four: readonly Point[]): Figure | 'oblong' | 'other' {
  const [a, b, c, d] = polygon('square', four).corners as [Point, Point, Point, Point];
  const sides = edges([a, b, c, d]).map((side) => distance(...side));
  const opposite = (index: number): boolean => nearlyEqual([cyclic(sides, index), cyclic(sides, index + 2)]);
  if (!nearlyEqual([distance(a, c), distance(b, d)]) || !opposite(0) || !opposite(1)) return 'other';
  if (!nearlyEqual(sides)) return 'oblong';
  const [x, y] = between(between(a, c), between(b, d));
  // From the centre to a corner: the average of half of one diagonal and half of the other, turned by a right angle.
  const dx = (a[0] - c[0] + (b[1] - d[1])) / 4;
  const dy = (a[1] - c[1] - (b[0] - d[0])) / 4;
  return polygon('square', [
    [x + dx, y + dy],
    [x - dy, y + dx],
    [x - dx, y - dy],
    [x + dy, y - dx],
  ]);
}
