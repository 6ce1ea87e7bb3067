import {
  apply,
  averageScale,
  type Box,
  between,
  boundsOf,
  boxAround,
  clamp,
  cross,
  distance,
  edges,
  type Matrix,
  type Point,
  polar,
  signedArea,
} from '../../../engine/core/geometry.ts';
import { memoize, range } from '../../../engine/core/list.ts';
import { ellipseOutline, type Outline, polygonOutline } from '../../../engine/core/path.ts';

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

/** The geometry of a shape, without its colour. Drawing, bounds and visibility are all computed from it. */
export type Figure = Circle | Polygon;

/** How far inside a circle the sides of the polygon that approximates it may lie, in canvas units. */
const SAG = 0.02;
const unitCircle = memoize((corners: number) =>
  range(corners).map((index) => polar([0, 0], 1, (index * 360) / corners)),
);

export function polygon(kind: Polygon['kind'], corners: readonly Point[]): Polygon {
  return { kind, corners: signedArea(corners) < 0 ? corners.toReversed() : corners };
}

/** Transforms a figure. The map must preserve angles, so that a square stays square and a circle stays round. */
export function moved(figure: Figure, map: Matrix): Figure {
  return figure.kind === 'circle'
    ? { kind: 'circle', centre: apply(map, figure.centre), radius: figure.radius * averageScale(map) }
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

export function figureOutline(figure: Figure): Outline {
  return figure.kind === 'circle' ? ellipseOutline(figure.centre, figure.radius) : polygonOutline(figure.corners);
}

export function sidesOf({ corners }: Polygon): number[] {
  return corners.map((corner, index) => distance(corner, corners[(index + 1) % corners.length] as Point));
}

export function narrowestWidth(figure: Figure): number {
  if (figure.kind === 'circle') return 2 * figure.radius;
  const { corners } = figure;
  const first = distance(corners[0] as Point, corners[1] as Point);
  if (figure.kind === 'square') return first;
  const longest = Math.max(...sidesOf(figure));
  return longest === 0 ? 0 : (2 * areaOf(figure)) / longest;
}

/** A triangle's sharpest corner, in degrees. */
export function sharpestAngle(triangle: Polygon): number {
  const [a = 0, b = 0, c = 0] = sidesOf(triangle);
  return (Math.asin(Math.min(1, (2 * areaOf(triangle)) / Math.max(a * b, b * c, c * a))) * 180) / Math.PI;
}

/** The radius of the largest circle that fits inside. */
export function inradius(figure: Figure): number {
  return figure.kind === 'triangle' ? inscribed(figure).radius : narrowestWidth(figure) / 2;
}

/** The centre of the largest circle that fits inside. */
export function centreOfFigure(figure: Figure): Point {
  return (figure.kind === 'circle' ? figure : inscribed(figure)).centre;
}

function inscribed(figure: Polygon): Circle {
  const a = figure.corners[0] as Point;
  const b = figure.corners[1] as Point;
  const c = figure.corners[2] as Point;
  const ab = distance(a, b);
  if (figure.kind === 'square') return { kind: 'circle', centre: between(a, c), radius: ab / 2 };
  const bc = distance(b, c);
  const ca = distance(c, a);
  const perimeter = ab + bc + ca;
  return {
    kind: 'circle',
    centre: [(a[0] * bc + b[0] * ca + c[0] * ab) / perimeter, (a[1] * bc + b[1] * ca + c[1] * ab) / perimeter],
    radius: cross(a, b, c) / perimeter,
  };
}

/** The same figure with its outline moved inwards, by shrinking it towards the centre of its inscribed circle. */
export function inset(figure: Figure, by: number): Figure {
  if (figure.kind === 'circle') return { kind: 'circle', centre: figure.centre, radius: figure.radius - by };
  const { centre, radius } = inscribed(figure);
  return { kind: figure.kind, corners: figure.corners.map((corner) => between(corner, centre, by / radius)) };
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
  const quarter = clamp(Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * SAG))), 8, 24);
  return unitCircle(4 * quarter).map((corner) => [centre[0] + corner[0] * radius, centre[1] + corner[1] * radius]);
}

/**
 * Whether two figures may come within `slack` of each other. A false is always right, but a true may be wrong near a
 * corner.
 */
export function mayMeet(a: Figure, b: Figure, slack: number): boolean {
  if (a.kind === 'circle' && b.kind === 'circle') return distance(a.centre, b.centre) <= a.radius + b.radius + slack;
  return !liesBeyondASide(a, b, slack) && !liesBeyondASide(b, a, slack);
}

function liesBeyondASide(other: Figure, figure: Figure, slack: number): boolean {
  if (figure.kind === 'circle') return false;
  const { corners } = figure;
  for (let index = 0; index < corners.length; index++) {
    const from = corners[index] as Point;
    const to = corners[(index + 1) % corners.length] as Point;
    const side = distance(from, to);
    let deepest = other.kind === 'circle' ? cross(from, to, other.centre) + other.radius * side : -Infinity;
    if (other.kind !== 'circle')
      for (let at = 0; at < other.corners.length; at++)
        deepest = Math.max(deepest, cross(from, to, other.corners[at] as Point));
    if (deepest < -slack * side) return true;
  }
  return false;
}

/** Whether all of `inner` lies inside `outer`. */
export function containsWhole(outer: Figure, inner: Figure): boolean {
  if (inner.kind !== 'circle') return inner.corners.every((corner) => contains(outer, corner));
  const { centre, radius } = inner;
  if (outer.kind === 'circle') return distance(outer.centre, centre) + radius < outer.radius;
  return edges(outer.corners).every((side) => cross(side[0], side[1], centre) > radius * distance(side[0], side[1]));
}

/** The figure's outline as SVG path data. */
export function pathData(figure: Figure): string {
  if (figure.kind !== 'circle') return `M${figure.corners.join('L')}Z`;
  const { centre, radius } = figure;
  const half = (by: number): string => `a${radius} ${radius} 0 1 1 ${by} 0`;
  return `M${centre[0] - radius} ${centre[1]}${half(2 * radius)}${half(-2 * radius)}Z`;
}
