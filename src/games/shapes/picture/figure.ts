import {
  apply,
  type Box,
  between,
  boundsOf,
  boxAround,
  cross,
  distance,
  edges,
  type Matrix,
  type Point,
  polar,
  signedArea,
  stretch,
} from '../../../engine/core/geometry.ts';
import { memoize, range, sum } from '../../../engine/core/list.ts';

export interface Circle {
  readonly kind: 'circle';
  readonly centre: Point;
  readonly radius: number;
}

export interface Polygon {
  readonly kind: 'triangle' | 'square';
  /** Clockwise on the page. */
  readonly corners: readonly Point[];
}

/** The bare geometry of a shape. Drawing, bounds and visibility all read this. */
export type Figure = Circle | Polygon;

/** How far a circle's polygon may fall short of it, in canvas units. */
const SAG = 0.02;
const unitCircle = memoize((corners: number) =>
  range(corners).map((index) => polar([0, 0], 1, (index * 360) / corners)),
);

export function polygon(kind: Polygon['kind'], corners: readonly Point[]): Polygon {
  return { kind, corners: signedArea(corners) < 0 ? corners.toReversed() : corners };
}

/** The map must keep angles: a square stays square and a circle round. */
export function moved(figure: Figure, map: Matrix): Figure {
  return figure.kind === 'circle'
    ? { kind: 'circle', centre: apply(map, figure.centre), radius: figure.radius * stretch(map) }
    : polygon(
        figure.kind,
        figure.corners.map((corner) => apply(map, corner)),
      );
}

export function areaOf(figure: Figure): number {
  return figure.kind === 'circle' ? Math.PI * figure.radius ** 2 : signedArea(figure.corners);
}

export function figureBounds(figure: Figure): Box {
  return figure.kind === 'circle' ? boxAround(figure.centre, 2 * figure.radius) : boundsOf(figure.corners);
}

export function sidesOf({ corners }: Polygon): number[] {
  return corners.map((corner, index) => distance(corner, corners[(index + 1) % corners.length] as Point));
}

export function narrowestWidth(figure: Figure): number {
  if (figure.kind === 'circle') return 2 * figure.radius;
  const longest = Math.max(...sidesOf(figure));
  return figure.kind === 'square' || longest === 0 ? longest : (2 * areaOf(figure)) / longest;
}

/** A triangle's sharpest corner, in degrees. */
export function sharpestAngle(triangle: Polygon): number {
  const [, middle = 0, longest = 0] = sidesOf(triangle).sort((a, b) => a - b);
  return (Math.asin(Math.min(1, (2 * areaOf(triangle)) / (middle * longest))) * 180) / Math.PI;
}

/** The same figure with its outline moved inwards, by shrinking it towards the centre of its inscribed circle. */
export function inset(figure: Figure, by: number): Figure {
  if (figure.kind === 'circle') return { kind: 'circle', centre: figure.centre, radius: figure.radius - by };
  const sides = sidesOf(figure);
  const perimeter = sum(sides, (side) => side);
  let x = 0;
  let y = 0;
  figure.corners.forEach((corner, index) => {
    const opposite = (sides[(index + 1) % sides.length] as number) / perimeter;
    x += corner[0] * opposite;
    y += corner[1] * opposite;
  });
  const share = (by * perimeter) / (2 * areaOf(figure));
  return { kind: figure.kind, corners: figure.corners.map((corner) => between(corner, [x, y], share)) };
}

export function contains(figure: Figure, point: Point): boolean {
  if (figure.kind === 'circle') return distance(figure.centre, point) < figure.radius;
  const { corners } = figure;
  return corners.every((corner, index) => cross(corner, corners[(index + 1) % corners.length] as Point, point) > 0);
}

/** A polygon that stands in for the figure: a circle gets as many corners as its size needs. */
export function asPolygon(figure: Figure): readonly Point[] {
  if (figure.kind !== 'circle') return figure.corners;
  const { centre, radius } = figure;
  const quarter = Math.min(24, Math.max(8, Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * SAG)))));
  return unitCircle(4 * quarter).map((corner) => [centre[0] + corner[0] * radius, centre[1] + corner[1] * radius]);
}

/** Whether two figures may come within `slack` of each other. It errs only towards yes, and only near a corner. */
export function mayMeet(a: Figure, b: Figure, slack: number): boolean {
  if (a.kind === 'circle' && b.kind === 'circle') return distance(a.centre, b.centre) <= a.radius + b.radius + slack;
  return !liesBeyondASide(a, b, slack) && !liesBeyondASide(b, a, slack);
}

function liesBeyondASide(other: Figure, figure: Figure, slack: number): boolean {
  if (figure.kind === 'circle') return false;
  const { corners } = figure;
  return corners.some((from, index) => {
    const to = corners[(index + 1) % corners.length] as Point;
    const beyond = -distance(from, to) * (slack + (other.kind === 'circle' ? other.radius : 0));
    return other.kind === 'circle'
      ? cross(from, to, other.centre) < beyond
      : other.corners.every((corner) => cross(from, to, corner) < beyond);
  });
}

/** Whether all of `inner` lies inside `outer`. */
export function encloses(outer: Figure, inner: Figure): boolean {
  if (inner.kind !== 'circle') return inner.corners.every((corner) => contains(outer, corner));
  const { centre, radius } = inner;
  if (outer.kind === 'circle') return distance(outer.centre, centre) + radius < outer.radius;
  return edges(outer.corners).every((side) => cross(side[0], side[1], centre) > radius * distance(side[0], side[1]));
}
