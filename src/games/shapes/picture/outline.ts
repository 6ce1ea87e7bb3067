import { cross, distance, type Point, shareAlong } from '../../../engine/core/geometry.ts';
import { sum } from '../../../engine/core/list.ts';
import { type Circle, contains, type Figure, type Polygon, sidesOf } from './figure.ts';

/** A stretch of an outline, in shares of the whole way round, from 0 to 1. */
export type Stretch = readonly [from: number, to: number];

const TURN = 2 * Math.PI;
const SEAM = 1e-9;

/** The stretches of `figure`'s outline that lie inside `cover`. */
export function coveredStretches(figure: Figure, cover: Figure): Stretch[] {
  return figure.kind === 'circle' ? coveredArcs(figure, cover) : coveredSides(figure, cover);
}

/** The same stretches in order, with those that meet or overlap joined. */
export function mergeStretches(stretches: readonly Stretch[]): Stretch[] {
  const result: [number, number][] = [];
  for (const stretch of stretches.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && stretch[0] <= last[1] + SEAM) last[1] = Math.max(last[1], stretch[1]);
    else result.push([stretch[0], stretch[1]]);
  }
  return result;
}

function coveredSides(figure: Polygon, cover: Figure): Stretch[] {
  const { corners } = figure;
  const sides = sidesOf(figure);
  const perimeter = sum(sides, (side) => side);
  const stretches: Stretch[] = [];
  let walked = 0;
  sides.forEach((side, index) => {
    const from = corners[index] as Point;
    const to = corners[(index + 1) % corners.length] as Point;
    const inside = cover.kind === 'circle' ? lineInCircle(from, to, cover) : lineInPolygon(from, to, cover);
    const start = Math.max(0, inside[0]);
    const end = Math.min(1, inside[1]);
    if (start < end) stretches.push([(walked + start * side) / perimeter, (walked + end * side) / perimeter]);
    walked += side;
  });
  return stretches;
}

/** Where the endless line through two points enters and leaves a circle: `from` is at 0 and `to` at 1. */
function lineInCircle(from: Point, to: Point, { centre, radius }: Circle): Stretch {
  const length = distance(from, to);
  const nearest = shareAlong(from, to, centre);
  const halfChord = Math.sqrt(Math.max(0, radius ** 2 - (cross(from, to, centre) / length) ** 2)) / length;
  return [nearest - halfChord, nearest + halfChord];
}

function lineInPolygon(from: Point, to: Point, { corners }: Polygon): Stretch {
  let enters = 0;
  let leaves = 1;
  for (let index = 0; index < corners.length; index++) {
    const a = corners[index] as Point;
    const b = corners[(index + 1) % corners.length] as Point;
    const depthFrom = cross(a, b, from);
    const depthTo = cross(a, b, to);
    if (depthFrom <= 0 && depthTo <= 0) return [0, 0];
    if (depthFrom < 0) enters = Math.max(enters, depthFrom / (depthFrom - depthTo));
    if (depthTo < 0) leaves = Math.min(leaves, depthFrom / (depthFrom - depthTo));
  }
  return [enters, leaves];
}

/** Cuts the circle wherever the cover's outline may cross it, and keeps the arcs whose middle is covered. */
function coveredArcs(circle: Circle, cover: Figure): Stretch[] {
  const { centre, radius } = circle;
  const cuts = [0, 1];
  const cutAt = (angle: number, spread: number): void => {
    if (Number.isNaN(spread)) return;
    cuts.push(((angle - spread) / TURN + 2) % 1, ((angle + spread) / TURN + 2) % 1);
  };
  if (cover.kind === 'circle') {
    const apart = distance(centre, cover.centre);
    const towards = Math.atan2(cover.centre[1] - centre[1], cover.centre[0] - centre[0]);
    cutAt(towards, Math.acos((apart ** 2 + radius ** 2 - cover.radius ** 2) / (2 * apart * radius)));
  } else {
    cover.corners.forEach((a, index) => {
      const b = cover.corners[(index + 1) % cover.corners.length] as Point;
      const outwards = Math.atan2(a[0] - b[0], b[1] - a[1]);
      cutAt(outwards, Math.acos(cross(a, b, centre) / distance(a, b) / radius));
    });
  }
  cuts.sort((a, b) => a - b);
  const arcs: Stretch[] = [];
  for (let index = 1; index < cuts.length; index++) {
    const arc: Stretch = [cuts[index - 1] as number, cuts[index] as number];
    const middle = ((arc[0] + arc[1]) / 2) * TURN;
    if (contains(cover, [centre[0] + radius * Math.cos(middle), centre[1] + radius * Math.sin(middle)])) arcs.push(arc);
  }
  return arcs;
}
