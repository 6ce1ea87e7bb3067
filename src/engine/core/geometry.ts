export type Point = readonly [x: number, y: number];

/** An affine map, as SVG and PDF write it: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** In mm. Lengths that differ by less than this count as equal, since the difference is only a rounding error. */
export const EPSILON = 1e-6;

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

export function scaling(x: number, y: number = x): Matrix {
  return [x, 0, 0, y, 0, 0];
}

/** Clockwise, since y points down. */
export function rotation(degrees: number, [x, y]: Point = [0, 0]): Matrix {
  const cos = Math.cos(radians(degrees % 360));
  const sin = Math.sin(radians(degrees % 360));
  return [cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos];
}

/** The reflection in the vertical line at `x`. */
export function reflection(x: number): Matrix {
  return [-1, 0, 0, 1, 2 * x, 0];
}

/** Combines several maps into one, which applies them in the order given. */
export function chain(...steps: readonly Matrix[]): Matrix {
  return steps.reduce(
    (m, n) => [
      n[0] * m[0] + n[2] * m[1],
      n[1] * m[0] + n[3] * m[1],
      n[0] * m[2] + n[2] * m[3],
      n[1] * m[2] + n[3] * m[3],
      n[0] * m[4] + n[2] * m[5] + n[4],
      n[1] * m[4] + n[3] * m[5] + n[5],
    ],
    IDENTITY,
  );
}

export function apply(m: Matrix, point: Point): Point {
  return [m[0] * point[0] + m[2] * point[1] + m[4], m[1] * point[0] + m[3] * point[1] + m[5]];
}

/** How much a map stretches areas. It is negative for one that mirrors. */
export function determinant(m: Matrix): number {
  return m[0] * m[3] - m[1] * m[2];
}

/** How much a map stretches lengths, on average. */
export function averageScale(m: Matrix): number {
  return Math.sqrt(Math.abs(determinant(m)));
}

export function inverse(m: Matrix): Matrix {
  const [a, b, c, d, e, f] = m;
  const area = determinant(m);
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** Where the line through `a` and `b` comes nearest to a point: 0 at `a`, and 1 at `b`. */
export function shareAlong(a: Point, b: Point, point: Point): number {
  return ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
}

export function distanceToEdge(a: Point, b: Point, point: Point): number {
  return distance(point, between(a, b, clamp(shareAlong(a, b, point), 0, 1)));
}

/** Degrees clockwise from the right. */
export function heading(from: Point, to: Point): number {
  return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
}

/** The point `radius` away from `centre`, in a direction that turns clockwise from the right. */
export function polar(centre: Point, radius: number, degrees: number): Point {
  return [centre[0] + radius * Math.cos(radians(degrees)), centre[1] + radius * Math.sin(radians(degrees))];
}

/** Twice the signed area of a triangle: positive when its corners run clockwise on the page. */
export function cross(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

export function edges(corners: readonly Point[]): [Point, Point][] {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] as Point]);
}

/** Whether a point lies in a polygon of any shape. A plain loop, since the assembly drawings ask this very often. */
export function encloses(corners: readonly Point[], point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let isInside = false;
  for (let index = 0; index < corners.length; index++) {
    const a = corners[index] as Point;
    const b = corners[(index + 1) % corners.length] as Point;
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) isInside = !isInside;
  }
  return isInside;
}

export function signedArea(corners: readonly Point[]): number {
  let twice = 0;
  for (let index = 2; index < corners.length; index++) {
    twice += cross(corners[0] as Point, corners[index - 1] as Point, corners[index] as Point);
  }
  return twice / 2;
}

export function boundsOf(points: readonly Point[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    right = Math.max(right, point[0]);
    top = Math.min(top, point[1]);
    bottom = Math.max(bottom, point[1]);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function boundsOfBoxes(boxes: readonly Box[]): Box {
  return boundsOf(boxes.flatMap(cornersOf));
}

export function boxOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

export function cornersOf({ x, y, width, height }: Box): [Point, Point, Point, Point] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function centreOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function boxAround([x, y]: Point, width: number, height: number = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A negative distance shrinks the box. */
export function grow({ x, y, width, height }: Box, by: number, vertically: number = by): Box {
  return { x: x - by, y: y - vertically, width: width + 2 * by, height: height + 2 * vertically };
}

export function overlapArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

/** Whether two boxes overlap or touch. */
export function boxesMeet(a: Box, b: Box): boolean {
  const meet = (start: 'x' | 'y', length: keyof Size): boolean =>
    a[start] <= b[start] + b[length] && b[start] <= a[start] + a[length];
  return meet('x', 'width') && meet('y', 'height');
}

/** The map that sets `content` in the middle of `box`, as large as it fits. */
export function fitting(content: Box, box: Box): Matrix {
  const scale = Math.min(box.width / content.width, box.height / content.height);
  const from = centreOf(content);
  const to = centreOf(box);
  return [scale, 0, 0, scale, to[0] - from[0] * scale, to[1] - from[1] * scale];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function round(value: number, places = 2): number {
  const scale = 10 ** places;
  return Math.round(value * scale) / scale + 0;
}
