import { type Box, chain, fitting, type Matrix, type Point, rotation, scaling, translation } from '../core/geometry.ts';
import { memoize } from '../core/list.ts';
import { boxOutline, ellipseOutline, type Outline, polygonOutline, polylineOutline } from '../core/path.ts';
import { parsePathData } from '../core/path-data.ts';
import type { Drawing, Group, Paint, Path } from './frame.ts';

/** Drawings in painting order. Lists are flattened, and what is absent is passed over. */
export type Layers = readonly (Drawing | false | undefined | Layers)[];

export interface Pose {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Degrees clockwise. */
  readonly rotate?: number;
  /** Swaps left and right. Never for text. */
  readonly flip?: boolean;
}

/** Parsed path data is cached, because the same path, such as an eye or a window, is drawn many times. */
const parsed = memoize(parsePathData);

/** From an outline, or from SVG path data. */
export function path(outline: Outline | string, paint: Paint): Path {
  return { kind: 'path', outline: typeof outline === 'string' ? parsed(outline) : outline, paint };
}

export function rect(box: Box, paint: Paint, radius = 0): Path {
  return path(boxOutline(box, radius), paint);
}

export function circle(centre: Point, radius: number, paint: Paint): Path {
  return path(ellipseOutline(centre, radius), paint);
}

export function ellipse(centre: Point, rx: number, ry: number, paint: Paint): Path {
  return path(ellipseOutline(centre, rx, ry), paint);
}

export function polygon(corners: readonly Point[], paint: Paint): Path {
  return path(polygonOutline(corners), paint);
}

export function line(points: readonly Point[], paint: Paint): Path {
  return path(polylineOutline(points), paint);
}

export function straight(from: Point, to: Point, paint: Paint): Path {
  return line([from, to], paint);
}

function flat(layers: Layers, into: Drawing[] = []): Drawing[] {
  for (const layer of layers) {
    if (layer && 'kind' in layer) into.push(layer);
    else if (layer) flat(layer, into);
  }
  return into;
}

export function group(...layers: Layers): Group {
  return { kind: 'group', children: flat(layers) };
}

export function transformed(transform: Matrix, ...layers: Layers): Group {
  return { kind: 'group', children: flat(layers), transform };
}

/** Scales and turns the layers about their own 0,0, then sets that point at x, y. */
export function at({ x = 0, y = 0, scale = 1, rotate = 0, flip = false }: Pose, ...layers: Layers): Group {
  return transformed(chain(scaling(flip ? -scale : scale, scale), rotation(rotate), translation(x, y)), layers);
}

/** Sets layers that were drawn within `bounds` in the middle of `box`, as large as they fit. */
export function fitted(bounds: Box, box: Box, ...layers: Layers): Group {
  return transformed(fitting(bounds, box), layers);
}

export function clipped(clip: Outline, ...layers: Layers): Group {
  return { kind: 'group', children: flat(layers), clip };
}

/** For artwork that repeats. Keep the result and draw that same object each time. */
export function reusable(...layers: Layers): Group {
  return { kind: 'group', children: flat(layers), reused: true };
}
