import type { Box, Point } from '../../../engine/core/geometry.ts';
import { best, sum } from '../../../engine/core/list.ts';
import { areaOf, type Figure, figureBounds } from './figure.ts';

/** Empty unless `left` is less than `right`. */
export interface Interval {
  readonly left: number;
  readonly right: number;
}

/** A rectangle of a band that no cover reaches. */
interface Gap extends Interval {
  /** The area of this gap and of all the gaps that were joined to it. */
  area: number;
  joinedTo: Gap | undefined;
}

/** A figure, with its intersection with the current band. The bands are visited from top to bottom. */
interface Sweep {
  readonly figure: Figure;
  readonly box: Box;
  /** The y of its leftmost and of its rightmost point. */
  readonly leftAt: number;
  readonly rightAt: number;
  /** Where the upper and the lower edge of the current band run through the figure. */
  upper: Interval;
  lower: Interval;
}

const NOWHERE: Interval = { left: Infinity, right: -Infinity };

/**
 * An upper bound on the share of a figure that is visible outside its largest visible piece. The figure is cut into
 * horizontal bands, and only the rectangles in them that are wholly visible or wholly covered are measured.
 */
export function mostBesideOnePiece(figure: Figure, covers: readonly Figure[], bands: number): number {
  const { y, height } = figureBounds(figure);
  const depth = height / bands;
  const shape = sweepOf(figure, y);
  const sweeps = covers.map((cover) => sweepOf(cover, y));
  let covered = 0;
  let largest = 0;
  let above: Gap[] = [];
  for (let band = 0; band < bands; band++) {
    const top = y + band * depth;
    const bottom = y + (band + 1) * depth;
    advance(shape, bottom);
    const inside = filled(shape);
    let clear = inside.left < inside.right ? [inside] : [];
    let uncovered = clear;
    for (const cover of sweeps) {
      if (cover.box.y > bottom || cover.box.y + cover.box.height < top) continue;
      advance(cover, bottom);
      clear = withoutInterval(clear, reached(cover, top, bottom));
      uncovered = withoutInterval(uncovered, filled(cover));
    }
    covered += (Math.max(0, lengthOf(inside)) - sum(uncovered, lengthOf)) * depth;
    above = clear.map((interval) => joinedGap(interval, depth, above));
    for (const gap of above) largest = Math.max(largest, gap.area);
  }
  return 1 - (covered + largest) / areaOf(figure);
}

/** Makes a gap, and joins to it the pieces that it touches in the band above. */
function joinedGap({ left, right }: Interval, depth: number, above: readonly Gap[]): Gap {
  const gap: Gap = { left, right, area: (right - left) * depth, joinedTo: undefined };
  for (let other of above) {
    if (other.right <= left || other.left >= right) continue;
    while (other.joinedTo) other = other.joinedTo;
    if (other === gap) continue;
    gap.area += other.area;
    other.joinedTo = gap;
  }
  return gap;
}

export function lengthOf({ left, right }: Interval): number {
  return right - left;
}

export function withoutInterval(intervals: Interval[], { left, right }: Interval): Interval[] {
  if (left >= right || intervals.length === 0) return intervals;
  const kept: Interval[] = [];
  for (const each of intervals) {
    if (each.left < left) kept.push({ left: each.left, right: Math.min(each.right, left) });
    if (each.right > right) kept.push({ left: Math.max(each.left, right), right: each.right });
  }
  return kept;
}

function sweepOf(figure: Figure, level: number): Sweep {
  const box = figureBounds(figure);
  let leftAt = box.y + box.height / 2;
  let rightAt = leftAt;
  if (figure.kind !== 'circle') {
    leftAt = best(figure.corners, (corner) => -corner[0])[1];
    rightAt = best(figure.corners, (corner) => corner[0])[1];
  }
  return { figure, box, leftAt, rightAt, upper: NOWHERE, lower: intervalAt(figure, level) };
}

function advance(sweep: Sweep, bottom: number): void {
  sweep.upper = sweep.lower;
  sweep.lower = intervalAt(sweep.figure, bottom);
}

/** Where a figure fills its band from top to bottom. Every figure is convex, so the band's two edges decide. */
function filled({ upper, lower }: Sweep): Interval {
  return { left: Math.max(upper.left, lower.left), right: Math.min(upper.right, lower.right) };
}

/**
 * The whole width that a figure takes up in its band. Each end is at an edge of the band, or at the figure's leftmost
 * or rightmost point.
 */
function reached({ box, leftAt, rightAt, upper, lower }: Sweep, top: number, bottom: number): Interval {
  return {
    left: leftAt >= top && leftAt <= bottom ? box.x : Math.min(upper.left, lower.left),
    right: rightAt >= top && rightAt <= bottom ? box.x + box.width : Math.max(upper.right, lower.right),
  };
}

/** Where the horizontal line at y = `level` runs through a figure. */
export function intervalAt(figure: Figure, level: number): Interval {
  if (figure.kind === 'circle') {
    const { centre, radius } = figure;
    const half = Math.sqrt(radius * radius - (level - centre[1]) ** 2);
    return half >= 0 ? { left: centre[0] - half, right: centre[0] + half } : NOWHERE;
  }
  let left = Infinity;
  let right = -Infinity;
  const { corners } = figure;
  let a = corners[corners.length - 1] as Point;
  for (let index = 0; index < corners.length; index++) {
    const b = corners[index] as Point;
    if (a[1] !== b[1] && (a[1] - level) * (b[1] - level) <= 0) {
      const x = a[0] + ((b[0] - a[0]) * (level - a[1])) / (b[1] - a[1]);
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    a = b;
  }
  return { left, right };
}
