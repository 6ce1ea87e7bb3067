import type { Point } from '../../../engine/core/geometry.ts';
import { sum } from '../../../engine/core/list.ts';
import { areaOf, type Figure, figureBounds } from './figure.ts';

/** What is sure of a figure under its covers, in shares of its area. */
export interface Estimate {
  /** At least this much shows. */
  readonly shown: number;
  /** At most this much shows apart from one piece. */
  readonly rest: number;
}

/** Empty unless `left` is less than `right`. */
export interface Interval {
  readonly left: number;
  readonly right: number;
}

/** A rectangle of a band that no cover reaches. */
interface Gap extends Interval {
  /** Of this gap and all that were joined to it. */
  area: number;
  joinedTo: Gap | undefined;
}

/** Cuts the figure into level bands, and counts only rectangles that wholly show or are wholly covered. */
export function estimate(figure: Figure, covers: readonly Figure[], bands: number): Estimate {
  const { y, height } = figureBounds(figure);
  const depth = height / bands;
  const boxed = covers.map((cover) => ({ cover, box: figureBounds(cover) }));
  let covered = 0;
  let shown = 0;
  let largest = 0;
  let above: Gap[] = [];
  for (let band = 0; band < bands; band++) {
    const top = y + band * depth;
    const bottom = top + depth;
    const inside = filled(figure, top, bottom);
    if (inside.left >= inside.right) {
      above = [];
      continue;
    }
    let clear = [inside];
    let uncovered = clear;
    for (const { cover, box } of boxed) {
      if (box.y > bottom || box.y + box.height < top) continue;
      clear = without(clear, reached(cover, top, bottom));
      uncovered = without(uncovered, filled(cover, top, bottom));
    }
    covered += (lengthOf(inside) - sum(uncovered, lengthOf)) * depth;
    shown += sum(clear, lengthOf) * depth;
    above = clear.map((interval) => joinedGap(interval, depth, above));
    for (const gap of above) largest = Math.max(largest, gap.area);
  }
  const whole = areaOf(figure);
  return { shown: shown / whole, rest: 1 - (covered + largest) / whole };
}

/** A gap that takes over the pieces of all the gaps that it touches in the band above. */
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

export function without(intervals: Interval[], { left, right }: Interval): Interval[] {
  if (left >= right) return intervals;
  const kept: Interval[] = [];
  for (const each of intervals) {
    if (each.left < left) kept.push({ left: each.left, right: Math.min(each.right, left) });
    if (each.right > right) kept.push({ left: Math.max(each.left, right), right: each.right });
  }
  return kept;
}

/** Where a figure fills a band from top to bottom. Every figure is convex, so the band's two edges decide. */
function filled(figure: Figure, top: number, bottom: number): Interval {
  const upper = reached(figure, top, top);
  const lower = reached(figure, bottom, bottom);
  return { left: Math.max(upper.left, lower.left), right: Math.min(upper.right, lower.right) };
}

/** Where a figure reaches into a band at all. */
export function reached(figure: Figure, top: number, bottom: number): Interval {
  let left = Infinity;
  let right = -Infinity;
  if (figure.kind === 'circle') {
    const { centre, radius } = figure;
    const off = Math.max(0, top - centre[1], centre[1] - bottom);
    if (off >= radius) return { left, right };
    const half = Math.sqrt(radius * radius - off * off);
    return { left: centre[0] - half, right: centre[0] + half };
  }
  const { corners } = figure;
  for (let index = 0; index < corners.length; index++) {
    const a = corners[index] as Point;
    const b = corners[(index + 1) % corners.length] as Point;
    if (Math.max(a[1], b[1]) < top || Math.min(a[1], b[1]) > bottom) continue;
    const slope = a[1] === b[1] ? 0 : (b[0] - a[0]) / (b[1] - a[1]);
    const from = a[0] + slope * (Math.min(bottom, Math.max(top, a[1])) - a[1]);
    const to = b[0] + slope * (Math.min(bottom, Math.max(top, b[1])) - b[1]);
    left = Math.min(left, from, to);
    right = Math.max(right, from, to);
  }
  return { left, right };
}
