import { apply, type Point, radians } from '../core/geometry.ts';
import { sum } from '../core/list.ts';
import { type Net, PAPER, type Panel, panelOf } from './net.ts';

/** A point or direction in the space above a table: x to the right, y towards the viewer, and z down. */
export type Vector = readonly [x: number, y: number, z: number];

/** Where a panel's own origin and axes lie in space. */
export interface Plane {
  readonly origin: Vector;
  readonly across: Vector;
  readonly down: Vector;
}

export type FoldedPanel = Panel & Plane;

export function faceUp(origin: Vector = [0, 0, 0]): Plane {
  return { origin, across: [1, 0, 0], down: [0, 1, 0] };
}

/** Turned over like a page, so the panel lies to the left of its origin. */
export function faceDown(origin: Vector = [0, 0, 0]): Plane {
  return { origin, across: [-1, 0, 0], down: [0, 1, 0] };
}

/** Upright, and facing the viewer. */
export function uprightPlane(origin: Vector = [0, 0, 0]): Plane {
  return { origin, across: [1, 0, 0], down: [0, 0, 1] };
}

function weightedSum(...terms: readonly (readonly [Vector, number])[]): Vector {
  const total = (axis: 0 | 1 | 2): number => sum(terms, ([vector, times]) => vector[axis] * times);
  return [total(0), total(1), total(2)];
}

export function pointOn({ origin, across, down }: Plane, point: Point): Vector {
  const along = (axis: 0 | 1 | 2): number => origin[axis] + across[axis] * point[0] + down[axis] * point[1];
  return [along(0), along(1), along(2)];
}

/** The direction in which the unprinted side faces. */
export function blankSideOf({ across: a, down: b }: Plane): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/**
 * Folds a net in three dimensions, with its first panel in the plane `first`. `progress` says how far each fold is
 * made, from 0 to 1. A tab lies one paper thickness behind the panel that it is glued to. A panel that is folded right
 * back lies two behind, since it may cover a tab.
 */
export function folded(net: Net, first: Plane, progress: (panel: Panel) => number = () => 1): FoldedPanel[] {
  const done: FoldedPanel[] = [];
  for (const panel of net) {
    if (!panel.hinge) {
      done.push({ ...panel, ...first });
      continue;
    }
    const { toParent, fold } = panel.hinge;
    const parent = panelOf(done, panel.hinge.parent.name);
    const share = progress(panel);
    const angle = radians(fold * share);
    const [a, b, c, d] = toParent;
    const outwards = weightedSum([parent.across, c], [parent.down, d]);
    const plane = {
      origin: pointOn(parent, apply(toParent, [0, 0])),
      across: weightedSum([parent.across, a], [parent.down, b]),
      down: weightedSum([outwards, Math.cos(angle)], [blankSideOf(parent), Math.sin(angle)]),
    };
    const sheets = panel.glue ? 1 : fold === 180 ? -2 : 0;
    done.push({
      ...panel,
      ...plane,
      origin: weightedSum([plane.origin, 1], [blankSideOf(plane), sheets * PAPER * share]),
    });
  }
  return done;
}
