import { type Box, overlapArea } from '../../../engine/core/geometry.ts';
import { sum } from '../../../engine/core/list.ts';
import { type Counts, occurring, totalsOf } from '../rules/answers.ts';
import { COLOURS, type Combination, type Feature, SHAPES } from '../rules/features.ts';
import { SHAPES_LIMITS } from '../rules/limits.ts';
import { figureBounds, mayMeet, narrowestWidth, sharpestAngle } from './figure.ts';
import { CANVAS, type Picture } from './picture.ts';
import { visiblePieces } from './pieces.ts';
import { type Bounded, type CoverFault, coverFaults, TOUCH } from './visibility.ts';

export const LEAST_WIDTH = 3;
const LEAST_ANGLE = 8;
const ROUNDING = 1e-6;
/** A figure this far off the canvas is reported as off the card, and is left out of the other checks. */
const FAR = 100 * CANVAS;

/** Why a card has no single answer. */
export type CountFault =
  | { readonly code: 'shape-tie' | 'colour-tie'; readonly tied: readonly Feature[]; readonly count: number }
  | {
      readonly code: 'no-missing' | 'many-missing' | 'no-unique' | 'many-unique';
      readonly combinations: readonly Combination[];
    };

type Flaw =
  | CoverFault
  | { readonly code: 'off-card'; readonly by: number }
  | { readonly code: 'too-small'; readonly width: number }
  | { readonly code: 'sliver'; readonly angle: number };

/** Why a player might miscount the shape at index `shape`. */
export type ShapeFault = Flaw & { readonly shape: number };

/** The faults of a shape that make a card unplayable. The others only make it less clear. */
export const SPOILING: readonly ShapeFault['code'][] = ['hidden', 'off-card', 'too-small'];

/** Whether `measure` is less than `least` by more than a rounding error. */
export function isUnder(least: number, measure: number): boolean {
  return measure < least - ROUNDING;
}

export function countFaults(counts: Counts): CountFault[] {
  const totals = totalsOf(counts);
  const faults: CountFault[] = [];
  for (const [code, features] of [
    ['shape-tie', SHAPES],
    ['colour-tie', COLOURS],
  ] as const) {
    const tied = features.filter((a) => features.some((b) => a !== b && totals[a] === totals[b]));
    if (tied[0]) faults.push({ code, tied, count: totals[tied[0]] });
  }
  const absent = occurring(counts, 0);
  const single = occurring(counts, 1);
  if (absent.length !== 1) faults.push({ code: absent.length ? 'many-missing' : 'no-missing', combinations: absent });
  if (single.length !== 1) faults.push({ code: single.length ? 'many-unique' : 'no-unique', combinations: single });
  return faults;
}

export function shapeFaults(picture: Picture): ShapeFault[] {
  const faults: ShapeFault[] = [];
  const measurable: (Bounded & { readonly index: number })[] = [];
  picture.forEach(({ figure }, shape) => {
    const bounds = figureBounds(figure);
    const by = overhang(bounds);
    if (by > ROUNDING) faults.push({ code: 'off-card', by, shape });
    if (by >= FAR) return;

    const width = narrowestWidth(figure);
    if (isUnder(LEAST_WIDTH, width)) faults.push({ code: 'too-small', width, shape });
    if (width < 4 * TOUCH) return;

    const angle = figure.kind === 'triangle' ? sharpestAngle(figure) : 90;
    if (isUnder(LEAST_ANGLE, angle)) faults.push({ code: 'sliver', angle, shape });
    measurable.push({ figure, bounds, index: shape });
  });
  measurable.forEach((shape, at) => {
    const reaching = measurable.slice(at + 1).filter((cover) => reaches(cover, shape));
    if (reaching.length > 0)
      for (const fault of coverFaults(shape, reaching)) faults.push({ ...fault, shape: shape.index });
  });
  return faults.sort((a, b) => a.shape - b.shape);
}

/** A shape that only touches another covers nothing. */
function reaches(cover: Bounded, shape: Bounded): boolean {
  return overlapArea(cover.bounds, shape.bounds) > 0 && mayMeet(shape.figure, cover.figure, -TOUCH / 2);
}

/** Whether so many shapes overlap that `shapeFaults` would take too long. */
export function isCrowded(picture: Picture): boolean {
  if ((picture.length * (picture.length - 1)) / 2 <= SHAPES_LIMITS.overlaps) return false;
  let pairs = 0;
  return picture.some(({ figure }, index) => {
    pairs += picture.slice(0, index).filter((earlier) => mayMeet(figure, earlier.figure, -TOUCH / 2)).length;
    return pairs > SHAPES_LIMITS.overlaps;
  });
}

/** Whether nothing shows of the shape at `index`. Its middle may show although none of its outline does. */
export function isCovered(picture: Picture, index: number): boolean {
  const [shape, ...later] = picture.slice(index).map(({ figure }) => figure);
  const covers = later.filter((figure) => overhang(figureBounds(figure)) < FAR);
  return shape !== undefined && sum(visiblePieces(shape, covers), (piece) => piece) < 0.001;
}

function overhang({ x, y, width, height }: Box): number {
  const by = Math.max(-x, -y, x + width - CANVAS, y + height - CANVAS);
  return Number.isNaN(by) ? FAR : Math.min(by, FAR);
}
