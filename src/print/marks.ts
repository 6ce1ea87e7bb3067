import { BLACK } from '../core/colour.ts';
import { type Box, centreOf, type Point } from '../core/geometry.ts';
import type { Segment } from '../core/path.ts';
import { group, line, path } from '../scene/draw.ts';
import type { Drawing, Paint } from '../scene/frame.ts';
import type { Axis, Grid } from './grid.ts';

/** The two kinds of line, the same on every sheet. */
export const CUT: Paint = { stroke: BLACK, width: 0.2, butt: true };
export const FOLD: Paint = { stroke: BLACK, width: 0.2, dash: [2, 1.5], butt: true };

/** From a card's corner to the start of its mark. */
const CLEARANCE = 1;
const REACH = 5;

interface Interval {
  readonly from: number;
  readonly to: number;
}

function along(box: Box, axis: Axis): Interval {
  return axis === 'x' ? { from: box.x, to: box.x + box.width } : { from: box.y, to: box.y + box.height };
}

/** Marks on every cut, at both its ends and between the cards, so that a strip still has them after the first cuts. */
export function cropMarks({ slots, room, bounds }: Grid, used: readonly Box[]): Drawing {
  const marks = new Map<string, Segment[]>();
  for (const axis of ['x', 'y'] as const) {
    const point = (distance: number, cut: number): Point => (axis === 'x' ? [distance, cut] : [cut, distance]);
    const cards = slots.map((slot) => along(slot, axis));
    const first = Math.max(along(room, axis).from, along(bounds, axis).from - REACH);
    const last = Math.min(along(room, axis).to, along(bounds, axis).to + REACH);
    const limits = along(room, axis === 'x' ? 'y' : 'x');
    for (const card of used) {
      const { from, to } = along(card, axis);
      const before = Math.max(
        first,
        ...cards.filter((other) => other.from < from).map((other) => other.to + CLEARANCE),
      );
      const after = Math.min(
        last,
        ...cards.filter((other) => other.from > from).map((other) => other.from - CLEARANCE),
      );
      const cuts = Object.values(along(card, axis === 'x' ? 'y' : 'x')).filter(
        (cut) => cut > limits.from + 0.1 && cut < limits.to - 0.1,
      );
      for (const [start, end] of [
        [before, from - CLEARANCE],
        [to + CLEARANCE, after],
      ] as const) {
        for (const cut of end > start ? cuts : [])
          marks.set(`${axis} ${start} ${cut}`, [
            ['M', ...point(start, cut)],
            ['L', ...point(end, cut)],
          ]);
      }
    }
  }
  return path([...marks.values()].flat(), { ...CUT, width: 0.15 });
}

/** The fold, right across the sheet, or only beside the cards where they meet on it. */
export function foldLine({ fold, bounds, room }: Grid, bleed: number): Drawing {
  const [x, y] = centreOf(bounds);
  const axis = fold === 'x' ? 'y' : 'x';
  const { from, to } = along(room, axis);
  const cards = along(bounds, axis);
  const stretches =
    bleed >= 0.5
      ? [[from, to]]
      : [
          [from, cards.from - CLEARANCE],
          [cards.to + CLEARANCE, to],
        ];
  return group(
    stretches.map(
      ([start = 0, end = 0]) =>
        end > start &&
        line(
          fold === 'x'
            ? [
                [x, start],
                [x, end],
              ]
            : [
                [start, y],
                [end, y],
              ],
          FOLD,
        ),
    ),
  );
}
