import { apply, type Box, boundsOf, type Matrix, type Point } from './geometry.ts';

/** Move, line, cubic curve and close, in absolute coordinates. */
export type Segment =
  | readonly ['M' | 'L', number, number]
  | readonly ['C', number, number, number, number, number, number]
  | readonly ['Z'];
export type Outline = readonly Segment[];

/** How far a quarter circle's control points lie from its ends, as a share of the radius. */
const KAPPA = 0.5522847498;

export function polylineOutline(points: readonly Point[]): Segment[] {
  return points.map((point, index) => [index === 0 ? 'M' : 'L', point[0], point[1]]);
}

export function polygonOutline(points: readonly Point[]): Outline {
  const segments = polylineOutline(points);
  segments.push(['Z']);
  return segments;
}

export function ellipseOutline([x, y]: Point, rx: number, ry: number = rx): Outline {
  const kx = rx * KAPPA;
  const ky = ry * KAPPA;
  return [
    ['M', x + rx, y],
    ['C', x + rx, y + ky, x + kx, y + ry, x, y + ry],
    ['C', x - kx, y + ry, x - rx, y + ky, x - rx, y],
    ['C', x - rx, y - ky, x - kx, y - ry, x, y - ry],
    ['C', x + kx, y - ry, x + rx, y - ky, x + rx, y],
    ['Z'],
  ];
}

export function boxOutline({ x, y, width, height }: Box, radius = 0, radiusY: number = radius): Outline {
  const right = x + width;
  const bottom = y + height;
  if (radius <= 0 || radiusY <= 0) return [['M', x, y], ['L', right, y], ['L', right, bottom], ['L', x, bottom], ['Z']];
  const rx = Math.min(radius, width / 2, radius === radiusY ? height / 2 : Infinity);
  const ry = radius === radiusY ? rx : Math.min(radiusY, height / 2);
  const kx = rx * (1 - KAPPA);
  const ky = ry * (1 - KAPPA);
  return [
    ['M', x + rx, y],
    ['L', right - rx, y],
    ['C', right - kx, y, right, y + ky, right, y + ry],
    ['L', right, bottom - ry],
    ['C', right, bottom - ky, right - kx, bottom, right - rx, bottom],
    ['L', x + rx, bottom],
    ['C', x + kx, bottom, x, bottom - ky, x, bottom - ry],
    ['L', x, y + ry],
    ['C', x, y + ky, x + kx, y, x + rx, y],
    ['Z'],
  ];
}

export function transformOutline(outline: Outline, map: Matrix): Outline {
  return outline.map((segment): Segment => {
    if (segment[0] === 'Z') return segment;
    const first = apply(map, [segment[1], segment[2]]);
    if (segment[0] !== 'C') return [segment[0], ...first];
    return ['C', ...first, ...apply(map, [segment[3], segment[4]]), ...apply(map, [segment[5], segment[6]])];
  });
}

/** The points of each subpath, with every curve cut into `steps` lines. */
export function flatten(outline: Outline, steps = 12): Point[][] {
  const subpaths: Point[][] = [];
  let points: Point[] = [];
  for (const segment of outline) {
    if (segment[0] === 'M') {
      points = [];
      subpaths.push(points);
    }
    if (segment[0] === 'M' || segment[0] === 'L') points.push([segment[1], segment[2]]);
    if (segment[0] !== 'C') continue;
    const [x0, y0] = points.at(-1) ?? [0, 0];
    const [, x1, y1, x2, y2, x3, y3] = segment;
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const along = (a: number, b: number, c: number, d: number): number =>
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t ** 2 * c + t ** 3 * d;
      points.push([along(x0, x1, x2, x3), along(y0, y1, y2, y3)]);
    }
  }
  return subpaths;
}

export function outlineBounds(outline: Outline): Box {
  return boundsOf(flatten(outline).flat());
}
