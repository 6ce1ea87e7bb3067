import { BLACK } from '../core/colour.ts';
import { type Box, boundsOfBoxes, centreOf, grow, type Point, round } from '../core/geometry.ts';
import { range } from '../core/list.ts';
import { polylineOutline, type Segment } from '../core/path.ts';
import { group, path, straight } from '../scene/draw.ts';
import type { Drawing, Paint } from '../scene/frame.ts';
import type { Axis, Grid } from './grid.ts';

/** The two kinds of line, the same on every sheet. */
export const CUT: Paint = { stroke: BLACK, width: 0.2, butt: true };
export const FOLD: Paint = { stroke: BLACK, width: 0.2, dash: [2, 1.5], butt: true };

/** From a card's corner to the start of its mark, where there is room. */
const CLEARANCE = 1;
const REACH = 5;
/** The least space beside a card in which a mark is drawn. In less, it could not be told from the card's edge. */
const LEAST_GAP = 0.9;
/** The least gap between two cards in which marks are drawn. */
export const LEAST_MARKED_GAP = 2 * LEAST_GAP;
/** In a narrower gap, a line between the cards would show on their edges. */
const LEAST_FOLD_GAP = 1;
/** Dark enough to follow with scissors, but hardly visible on a card that was cut a little off the line. */
const FAINT: Paint = { stroke: '#808080', width: 0.12, butt: true };
/** How far a cut line runs on past the cards, to lead the scissors in. */
const LEAD_IN = 15;
const AXES = ['x', 'y'] as const;

interface Interval {
  readonly from: number;
  readonly to: number;
}

function along(box: Box, axis: Axis): Interval {
  return axis === 'x' ? { from: box.x, to: box.x + box.width } : { from: box.y, to: box.y + box.height };
}

/** The point that lies `distance` along an axis, and at `offset` on the other. */
function pointAlong(axis: Axis, distance: number, offset: number): Point {
  return axis === 'x' ? [distance, offset] : [offset, distance];
}

/**
 * The positions of a card's two cuts on an axis. A cut on the very edge of `room` is left out, since half its line
 * would be outside.
 */
function cutsWithin(room: Box, card: Box, axis: Axis): number[] {
  const { from, to } = along(room, axis);
  return Object.values(along(card, axis)).filter((cut) => cut > from + 0.1 && cut < to - 0.1);
}

/** Marks on every cut, at both its ends and between the cards, so that a strip still has them after the first cuts. */
export function cropMarks(grid: Grid, used: readonly Box[]): Drawing {
  const marks = new Map<string, Segment[]>();
  for (const axis of AXES) {
    const stretches = markStretches(grid, axis);
    for (const card of used) {
      const { from, to } = along(card, axis);
      const cuts = cutsWithin(grid.room, card, axis === 'x' ? 'y' : 'x');
      // Where cards touch, the nearest stretch is at the edge of the grid.
      const nearest = [stretches.findLast((each) => each.to <= from), stretches.find((each) => each.from >= to)];
      for (const stretch of nearest.filter((each) => each !== undefined)) {
        for (const cut of cuts) {
          const ends = [stretch.from, stretch.to].map((end) => pointAlong(axis, end, cut));
          marks.set(`${axis} ${stretch.from} ${cut}`, polylineOutline(ends));
        }
      }
    }
  }
  return path([...marks.values()].flat(), { ...CUT, width: 0.15 });
}

/** A faint line along every cut, straight through the block. Where cards meet on the fold, there is nothing to cut. */
export function cutLines({ room, fold, bounds }: Grid, used: readonly Box[]): Drawing {
  const block = grow(boundsOfBoxes(used), LEAD_IN);
  const lines = AXES.flatMap((axis, index) => {
    const other = axis === 'x' ? 'y' : 'x';
    const from = Math.max(along(block, other).from, along(room, other).from);
    const to = Math.min(along(block, other).to, along(room, other).to);
    const cuts = new Set(used.flatMap((card) => cutsWithin(room, card, axis).map((cut) => round(cut, 4))));
    return [...cuts]
      .filter((cut) => fold !== axis || Math.abs(cut - (centreOf(bounds)[index] as number)) > 0.01)
      .flatMap((cut) => polylineOutline([from, to].map((end) => pointAlong(other, end, cut))));
  });
  return path(lines, FAINT);
}

export function hasRoomForMarks(grid: Grid): boolean {
  return AXES.every((axis) => markStretches(grid, axis).length > 0);
}

/** Where along an axis marks may run: in each gap before, between and after the slots, clear of the cards. */
function markStretches({ slots, room, bounds }: Grid, axis: Axis): Interval[] {
  const cards = [...new Map(slots.map((slot) => [slot[axis], along(slot, axis)])).values()];
  const first = Math.max(along(room, axis).from, along(bounds, axis).from - REACH);
  const last = Math.min(along(room, axis).to, along(bounds, axis).to + REACH);
  return range(cards.length + 1).flatMap((index) => {
    const [before, after] = [cards[index - 1], cards[index]];
    const [from, to] = [before?.to ?? first, after?.from ?? last];
    if (to - from < (before && after ? LEAST_MARKED_GAP : LEAST_GAP)) return [];
    const clearance = Math.min(CLEARANCE, (to - from) / (before && after ? 4 : 3));
    return { from: before ? from + clearance : from, to: after ? to - clearance : to };
  });
}

/** The ends of the fold, where it leaves `box`. */
export function foldAcross(box: Box, { fold, bounds }: Grid): [Point, Point] {
  const [x, y] = centreOf(bounds);
  const axis = fold === 'x' ? 'y' : 'x';
  const { from, to } = along(box, axis);
  return [pointAlong(axis, from, fold === 'x' ? x : y), pointAlong(axis, to, fold === 'x' ? x : y)];
}

/** The fold, right across the sheet, or only beside the cards where they meet on it. */
export function foldLine(grid: Grid, gap: number): Drawing {
  const [start, end] = foldAcross(grid.room, grid);
  if (gap >= LEAST_FOLD_GAP) return group(straight(start, end, FOLD));
  const [before, after] = foldAcross(grow(grid.bounds, CLEARANCE), grid);
  const stretch = (from: Point, to: Point): Drawing | false =>
    (to[0] > from[0] || to[1] > from[1]) && straight(from, to, FOLD);
  return group(stretch(start, before), stretch(after, end));
}
