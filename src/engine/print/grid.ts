import { type Box, boundsOf, boxOf, cornersOf, grow, type Point, radians, round, type Size } from '../core/geometry.ts';
import { best, range } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import { LEAST_LEGEND_DEPTH, LEGEND_DEPTH } from './legend.ts';
import { isDuplex, type PrintOptions } from './options.ts';
import type { Slot } from './piece.ts';
import { PRINTING } from './words.ts';

/** The coordinate that a flip or a fold mirrors. */
export type Axis = 'x' | 'y';

/** The slots for cards of one size. They are the same on every sheet. */
export interface Grid {
  /** Row by row. */
  readonly slots: readonly Slot[];
  /** Round the slots and their bleed. */
  readonly bounds: Box;
  /** Where crop marks may go. */
  readonly room: Box;
  readonly legend?: Box;
  /** For the fold layout. The fold runs through the middle of `bounds`. */
  readonly fold?: Axis;
}

/** Below this much spare height, the legend goes down the side if there is more room there. */
const ROOMY = 18;
const EXACT = 1e-6;

/** Where ink may go: inside the margins, even after the backs are moved and turned. */
export function printableArea({ paper, margin, layout, backOffset, backRotate }: PrintOptions): Box {
  const area = grow(boxOf(paper), -margin);
  if (!isDuplex(layout)) return area;
  const swing = Math.abs(Math.sin(radians(backRotate))) / 2;
  return grow(area, -Math.abs(backOffset[0]) - swing * area.height, -Math.abs(backOffset[1]) - swing * area.width);
}

/** The grid that holds most cards. Cards are turned only if more fit that way, or as many and the legend too. */
export function gridFor(card: Size, options: PrintOptions): Grid {
  const area = printableArea(options);
  const { bleed } = options;
  const folds: (Axis | undefined)[] = options.layout === 'fold' ? ['x', 'y'] : [undefined];
  const plans = [0, 90].flatMap((rotate) =>
    folds.map((fold) => {
      const { width, height } = rotate ? { width: card.height, height: card.width } : card;
      const cells = (room: number, length: number, axis: Axis): number => {
        const count = Math.max(0, Math.floor(room / (length + 2 * bleed) + EXACT));
        return fold === axis ? count - (count % 2) : count;
      };
      return {
        rotate,
        fold,
        width,
        height,
        columns: cells(area.width, width, 'x'),
        rows: cells(area.height, height, 'y'),
      };
    }),
  );
  const spareOf = (plan: (typeof plans)[number]): Point => [
    area.width - plan.columns * (plan.width + 2 * bleed),
    area.height - plan.rows * (plan.height + 2 * bleed),
  ];
  const leavesLegend = (plan: (typeof plans)[number]): boolean => Math.max(...spareOf(plan)) >= LEAST_LEGEND_DEPTH;
  const chosen = best(plans, (plan) => plan.columns * plan.rows + (leavesLegend(plan) ? 0.5 : 0));
  const { rotate, fold, width, height, columns, rows } = chosen;
  if (columns * rows === 0) refuse(card, area, options);

  const [spareX, spareY] = spareOf(chosen);
  const below = spareY >= ROOMY || spareY >= spareX;
  const depth = leavesLegend(chosen) ? Math.min(LEGEND_DEPTH, below ? spareY : spareX) : 0;
  const room = below ? { ...area, height: area.height - depth } : { ...area, width: area.width - depth };
  const lefts = spread(area.x, area.width, below ? 0 : depth, columns, width + 2 * bleed);
  const tops = spread(area.y, area.height, below ? depth : 0, rows, height + 2 * bleed);
  const slots = tops.flatMap((top) =>
    lefts.map((left) => ({ x: left + bleed, y: top + bleed, width, height, rotate })),
  );
  const legend = below
    ? { ...area, y: room.y + room.height, height: depth }
    : { ...area, x: room.x + room.width, width: depth };
  return {
    slots,
    bounds: grow(boundsOf(slots.flatMap(cornersOf)), bleed),
    room,
    legend: depth ? legend : undefined,
    fold,
  };
}

/**
 * Where `count` cells start. They are centred, unless they must give way to what is reserved at the far end.
 * Bleed meets bleed, so a back that drifts shows its neighbour's ground and no white stripe.
 */
function spread(start: number, length: number, reserved: number, count: number, cell: number): number[] {
  const spare = length - count * cell;
  const first = start + Math.min(spare / 2, spare - reserved);
  return range(count).map((index) => first + index * cell);
}

function refuse(card: Size, area: Box, { paper, bleed, layout }: PrintOptions): never {
  const stacked = layout === 'fold' ? 2 : 1;
  const need = (length: number, lost: number): number => Math.ceil(length + lost - EXACT);
  const [short, long] = [Math.min(area.width, area.height), Math.max(area.width, area.height)];
  return fail(
    'paper',
    PRINTING.cannotFit({
      width: round(card.width),
      height: round(card.height),
      paperWidth: round(paper.width),
      paperHeight: round(paper.height),
      needWidth: need(card.width + 2 * bleed, paper.width - area.width),
      needHeight: need(stacked * (card.height + 2 * bleed), paper.height - area.height),
      most: Math.max(0, Math.floor(Math.min(short, long / stacked) - 2 * bleed)),
    }),
  );
}
