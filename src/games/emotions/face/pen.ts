import type { Hex } from '../../../engine/core/colour.ts';
import { distance, edges, heading, type Point, polar } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import { flatten, type Outline } from '../../../engine/core/path.ts';
import { parsePathData } from '../../../engine/core/path-data.ts';
import { at, group, type Layers, path } from '../../../engine/scene/draw.ts';
import type { Drawing, Paint } from '../../../engine/scene/frame.ts';
import { INK } from '../../../engine/scene/style.ts';

const OUTLINE = 1.25;
export const FINE = 0.85;

type Shape = Outline | string;

export function outlined(fill: Hex, width = OUTLINE): Paint {
  return { fill, stroke: INK, width };
}

/** A fill without an outline, for use inside a shape that is already outlined. */
export function patch(fill: Hex): Paint {
  return { fill, seamless: true };
}

export function stroke(data: Shape, width = OUTLINE): Drawing {
  return path(data, { stroke: INK, width });
}

/** The layers, and their mirror image across x = 0. */
export function withMirrorImage(...layers: Layers): Drawing {
  return group(layers, at({ flip: true }, layers));
}

/** Overlapping shapes, with one outline around them all. */
export function merged(shapes: readonly Shape[], fill: Hex): Drawing {
  return group(
    shapes.map((shape) => stroke(shape, 2 * OUTLINE)),
    shapes.map((shape) => path(shape, patch(fill))),
  );
}

/** A limb or a finger, round at both ends. */
export function capsule(from: Point, to: Point, radius: number, endRadius = radius): string {
  const along = heading(from, to);
  const end = (centre: Point, r: number, angle: number): string =>
    `${polar(centre, r, angle - 90)}A${r} ${r} 0 0 1 ${polar(centre, r, angle + 90)}`;
  return `M${end(from, radius, along + 180)}L${end(to, endRadius, along)}Z`;
}

/** A closed outline of curls through these corners, which must go clockwise. */
export function curls(corners: readonly Point[]): string {
  const arcs = edges(corners).map(([corner, next]) => {
    const radius = 0.6 * distance(corner, next);
    return `A${radius} ${radius} 0 0 1 ${next}`;
  });
  return `M${corners[0]}${arcs.join('')}Z`;
}

/** A ball of curls. */
export function puff(centre: Point, radius: number, count: number): string {
  return curls(range(count).map((index) => polar(centre, radius, (360 * index) / count)));
}

/** A brush stroke, which starts at `width` and thins towards its end. */
export function brush(data: string, width: number): Drawing {
  const spine = flatten(parsePathData(data), 8).flat();
  const edge = (side: number): Point[] =>
    spine.map((point, index) => {
      const along = heading(spine[index - 1] ?? point, spine[index + 1] ?? point);
      return polar(point, ((width - 1) / 2) * (1 - (index / spine.length) ** 2), along + side);
    });
  return path(`M${[...edge(90), ...edge(-90).reverse()].join('L')}Z`, outlined(INK, 1));
}
