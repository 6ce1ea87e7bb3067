import { BLACK } from '../core/colour.ts';
import type { Box, Size } from '../core/geometry.ts';
import { fail } from '../core/problem.ts';
import { group, rect } from '../scene/draw.ts';
import type { Drawing } from '../scene/frame.ts';
import { insideMargins, marginsOf } from './margins.ts';
import type { PrintOptions } from './options.ts';
import { PRINTING } from './words.ts';

/**
 * The registration mark settings to type into Silhouette Studio. The arms are the shortest that it accepts, which
 * leaves the most room for pieces.
 */
export const MARK = { inset: 10, length: 5, thickness: 0.5 };
const SQUARE = 5;
/** How far from the paper's edges each corner stays blank, so that the cutter's sensor can find the mark. */
export const CLEAR_CORNER = MARK.inset + MARK.length + 2;

/** A square at top left, and an L that opens inwards at top right and at bottom left. */
export function silhouetteMarks({ width, height }: Size): Drawing {
  const { inset, length, thickness } = MARK;
  const half = thickness / 2;
  const [right, bottom, arm] = [width - inset, height - inset, length + half];
  const bars: Box[] = [
    { x: inset, y: inset, width: SQUARE, height: SQUARE },
    { x: right - length, y: inset - half, width: arm, height: thickness },
    { x: right - half, y: inset - half, width: thickness, height: arm },
    { x: inset - half, y: bottom - half, width: arm, height: thickness },
    { x: inset - half, y: bottom - length, width: thickness, height: arm },
  ];
  return group(bars.map((bar) => rect(bar, { fill: BLACK })));
}

/**
 * The two largest boxes that stay clear of the marks: one between the top and bottom ones, and one between the left and
 * right ones. The machine cuts only within the marks, so no more than the bleed reaches past them.
 */
export function betweenMarks(
  { paper, margin }: Pick<PrintOptions, 'paper' | 'margin'>,
  bleed: number,
): [wide: Box, tall: Box] {
  const most = MARK.inset - MARK.thickness;
  if (Math.max(...marginsOf(margin)) > most) fail('paper', PRINTING.marksInMargin({ inset: MARK.inset, most }));
  const edge = MARK.inset - bleed;
  return [insideMargins(paper, margin, [edge, CLEAR_CORNER]), insideMargins(paper, margin, [CLEAR_CORNER, edge])];
}
