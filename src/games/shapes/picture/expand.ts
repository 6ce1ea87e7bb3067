import {
  boxAround,
  chain,
  cornersOf,
  type Matrix,
  type Point,
  reflection,
  rotation,
  scaling,
  translation,
} from '../../../engine/core/geometry.ts';
import { range, sum } from '../../../engine/core/list.ts';
import type { Colour, ShapeKind } from '../rules/features.ts';
import { type Figure, moved, polygon } from './figure.ts';
import { CANVAS, type Origin, type Shape } from './picture.ts';

interface Copies {
  readonly repeat?: { readonly count: number; readonly dx?: number; readonly dy?: number };
  readonly ring?: { readonly count: number; readonly x: number; readonly y: number };
  readonly mirror?: boolean | number;
}

export interface SizedEntry extends Copies {
  readonly shape: ShapeKind;
  readonly colour: Colour;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly height?: number;
  readonly rotate?: number;
}

export interface PointsEntry extends Copies {
  readonly colour: Colour;
  readonly points: readonly Point[];
}

export interface GroupEntry extends Copies {
  readonly group: readonly Entry[];
  readonly x?: number;
  readonly y?: number;
  readonly rotate?: number;
  readonly scale?: number;
}

export type Entry = SizedEntry | PointsEntry | GroupEntry;

/** How many shapes an entry makes, worked out without making them. */
export function shapeCount(entry: Entry): number {
  const copies = (entry.repeat?.count ?? 1) * (entry.ring?.count ?? 1) * (mirrorLine(entry) === undefined ? 1 : 2);
  return copies * ('group' in entry ? sum(entry.group, shapeCount) : 1);
}

/** Flattens entries into shapes. `originOf` is asked once for each entry that is not a group. */
export function expand(entries: readonly Entry[], originOf: (entry: Entry) => Origin): Shape[] {
  const shapes: Shape[] = [];
  for (const entry of entries) {
    const originals =
      'group' in entry
        ? transformed(expand(entry.group, originOf), groupMap(entry))
        : [{ figure: figureOf(entry), colour: entry.colour, origin: originOf(entry) }];
    shapes.push(...copied(originals, entry));
  }
  return shapes;
}

export function mirrorLine({ mirror }: Copies): number | undefined {
  return mirror === true ? CANVAS / 2 : mirror === false ? undefined : mirror;
}

export function groupMap({ x = 0, y = 0, rotate = 0, scale = 1 }: GroupEntry): Matrix {
  return chain(scaling(scale), rotation(rotate), translation(x, y));
}

export function figureOf(entry: Omit<SizedEntry, 'colour'> | PointsEntry): Figure {
  if ('points' in entry) return polygon('triangle', entry.points);
  const { shape, x, y, size, rotate } = entry;
  if (shape === 'circle') return { kind: 'circle', centre: [x, y], radius: size / 2 };
  const height = shape === 'square' ? size : (entry.height ?? (size * Math.sqrt(3)) / 2);
  const box = cornersOf(boxAround([x, y], size, height));
  const upright = polygon(shape, shape === 'square' ? box : [[x, y - height / 2], box[2], box[3]]);
  return rotate ? moved(upright, rotation(rotate, [x, y])) : upright;
}

function transformed(shapes: readonly Shape[], map: Matrix): Shape[] {
  return shapes.map(({ figure, colour, origin }) => ({ figure: moved(figure, map), colour, origin }));
}

/**
 * The transforms for `repeat`, `ring` and `mirror`, in that order. Each list is applied to all the shapes made so far,
 * and each of its transforms adds one copy of them.
 */
export function copySteps(copies: Copies): Matrix[][] {
  const { repeat, ring } = copies;
  const line = mirrorLine(copies);
  const further = (count: number): number[] => range(count).slice(1);
  const steps: Matrix[][] = [];
  if (repeat)
    steps.push(further(repeat.count).map((index) => translation(index * (repeat.dx ?? 0), index * (repeat.dy ?? 0))));
  if (ring) steps.push(further(ring.count).map((index) => rotation((index * 360) / ring.count, [ring.x, ring.y])));
  if (line !== undefined) steps.push([reflection(line)]);
  return steps;
}

function copied(originals: Shape[], copies: Copies): Shape[] {
  return copySteps(copies).reduce(
    (shapes, maps) => shapes.concat(maps.flatMap((map) => transformed(shapes, map))),
    originals,
  );
}
