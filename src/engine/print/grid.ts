import { type Box, boundsOfBoxes, EPSILON, grow, radians, round, type Size } from '../core/geometry.ts';
import { best, range } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import { LEAST_LEGEND_DEPTH, LEGEND_DEPTH } from './legend.ts';
import { insideMargins } from './margins.ts';
import { gapOf, isDuplex, type PrintOptions } from './options.ts';
import type { Slot } from './piece.ts';
import { betweenMarks } from './silhouette.ts';
import { PRINTING } from './words.ts';

/** The coordinate that a flip or a fold mirrors. */
export type Axis = 'x' | 'y';

/** The slots for cards of one size. They are the same on every sheet. */
export interface Grid {
  /** Row by row. */
  readonly slots: readonly Slot[];
  /** The box round all the slots and their bleed. */
  readonly bounds: Box;
  /** Where crop marks may go. */
  readonly room: Box;
  readonly legend?: Box;
  /** For the fold layout. The fold runs through the middle of `bounds`. */
  readonly fold?: Axis;
}

/** Below this much spare height, the legend goes down the side if there is more room there. */
const AMPLE_SPARE_HEIGHT = 18;

/** Where ink may go: inside the margins, even after the backs are moved and turned. */
export function printableArea(options: PrintOptions, area = insideMargins(options.paper, options.margin)): Box {
  const { paper, layout, backOffset, backRotate } = options;
  if (!isDuplex(layout)) return area;
  const swing = Math.abs(Math.sin(radians(backRotate)));
  // Backs turn about the middle of the page, which uneven margins leave off the middle of the area.
  const across = Math.max(paper.width / 2 - area.x, area.x + area.width - paper.width / 2);
  const down = Math.max(paper.height / 2 - area.y, area.y + area.height - paper.height / 2);
  return grow(area, -Math.abs(backOffset[0]) - swing * down, -Math.abs(backOffset[1]) - swing * across);
}

/**
 * The grid that holds the most cards. Cards are turned only if more fit that way, or if as many fit and only that way
 * leaves room for the legend.
 */
export function gridFor(card: Size, options: PrintOptions): Grid {
  const { bleed } = options;
  const gap = gapOf(options);
  const areas =
    options.marks === 'silhouette'
      ? betweenMarks(options, bleed).map((box) => printableArea(options, box))
      : [printableArea(options)];
  const folds: (Axis | undefined)[] = options.layout === 'fold' ? ['x', 'y'] : [undefined];
  const plans = [0, 90].flatMap((rotate) =>
    folds.flatMap((fold) =>
      areas.map((area) => {
        const { width, height } = rotate ? { width: card.height, height: card.width } : card;
        const cells = (room: number, length: number, axis: Axis): { count: number; spare: number } => {
          const most = Math.max(0, Math.floor((room - 2 * bleed + gap) / (length + gap) + EPSILON));
          const count = fold === axis ? most - (most % 2) : most;
          return { count, spare: room - 2 * bleed + gap - count * (length + gap) };
        };
        const [columns, rows] = [cells(area.width, width, 'x'), cells(area.height, height, 'y')];
        const leavesLegend = Math.max(columns.spare, rows.spare) >= LEAST_LEGEND_DEPTH;
        return { area, rotate, fold, width, height, columns, rows, leavesLegend };
      }),
    ),
  );
  const { area, rotate, fold, width, height, columns, rows, leavesLegend } = best(
    plans,
    (plan) => plan.columns.count * plan.rows.count + (plan.leavesLegend ? 0.5 : 0),
  );
  if (columns.count * rows.count === 0) failAsTooLarge(card, area, options);

  const below = rows.spare >= AMPLE_SPARE_HEIGHT || rows.spare >= columns.spare;
  const depth = leavesLegend ? Math.min(LEGEND_DEPTH, (below ? rows : columns).spare) : 0;
  const room = below ? { ...area, height: area.height - depth } : { ...area, width: area.width - depth };
  const lefts = spread(area.x + bleed, columns, below ? 0 : depth, width + gap);
  const tops = spread(area.y + bleed, rows, below ? depth : 0, height + gap);
  const slots = tops.flatMap((y) => lefts.map((x) => ({ x, y, width, height, rotate })));
  const legend = below
    ? { ...area, y: room.y + room.height, height: depth }
    : { ...area, x: room.x + room.width, width: depth };
  return {
    slots,
    bounds: grow(boundsOfBoxes(slots), bleed),
    room,
    legend: depth ? legend : undefined,
    fold,
  };
}

/**
 * Where each card of a row or column starts. The cards are centred, but move towards the start if they would reach into
 * the space `reserved` at the far end.
 */
function spread(start: number, cells: { count: number; spare: number }, reserved: number, pitch: number): number[] {
  const first = start + Math.min(cells.spare / 2, cells.spare - reserved);
  return range(cells.count).map((index) => first + index * pitch);
}

function failAsTooLarge(card: Size, area: Box, options: PrintOptions): never {
  const { paper, bleed, layout } = options;
  const [stacked, gap] = layout === 'fold' ? [2, gapOf(options)] : [1, 0];
  const need = (length: number, lost: number): number => Math.ceil(length + lost - EPSILON);
  const [short, long] = [Math.min(area.width, area.height), Math.max(area.width, area.height)];
  return fail(
    'paper',
    PRINTING.cannotFit({
      width: round(card.width),
      height: round(card.height),
      paperWidth: round(paper.width),
      paperHeight: round(paper.height),
      needWidth: need(card.width + 2 * bleed, paper.width - area.width),
      needHeight: need(stacked * card.height + gap + 2 * bleed, paper.height - area.height),
      most: Math.max(0, Math.floor(Math.min(short - 2 * bleed, (long - gap - 2 * bleed) / stacked))),
    }),
  );
}
