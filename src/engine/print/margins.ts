import type { Box, Size } from '../core/geometry.ts';

/** Clockwise from the top, as seen from the front of the sheet. */
export type Margins = readonly [top: number, right: number, bottom: number, left: number];

/** One number stands for all four. */
export function marginsOf(margin: number | Margins): Margins {
  return typeof margin === 'number' ? [margin, margin, margin, margin] : margin;
}

/** The part of a front page that lies inside the margins, and at least this far from its sides and from its ends. */
export function insideMargins(paper: Size, margin: number | Margins, [sides, ends] = [0, 0]): Box {
  const [top, right, bottom, left] = marginsOf(margin);
  const [x, y] = [Math.max(left, sides), Math.max(top, ends)];
  return { x, y, width: paper.width - x - Math.max(right, sides), height: paper.height - y - Math.max(bottom, ends) };
}
