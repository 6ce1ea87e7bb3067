import type { Box, Point } from '../../../../engine/core/geometry.ts';
import { best } from '../../../../engine/core/list.ts';
import { figureBounds } from '../../picture/figure.ts';
import { CANVAS_BOX } from '../../picture/picture.ts';
import type { Scene } from './scene.ts';

/** The vertical and the horizontal line that a drag has snapped to. */
export type Guides = readonly [x?: number, y?: number];

/** A drag that snaps to nothing goes in these steps, which keeps the file's numbers short. */
const GRID = 0.5;

function linesOf({ x, y, width, height }: Box, axis: 0 | 1): [centre: number, ...edges: number[]] {
  const [from, length] = axis === 0 ? [x, width] : [y, height];
  return [from + length / 2, from, from + length];
}

/**
 * Adjusts the shift of a box so that its centre meets another's, or an edge meets an edge, if one is within `reach`.
 * The card's own middle comes first. The shapes that are `moving` attract nothing.
 */
export function snapped(
  { picture }: Scene,
  moving: readonly number[],
  box: Box,
  shift: Point,
  reach: number,
): { shift: Point; guides: Guides } {
  const resting = picture.flatMap(({ figure }, index) => (moving.includes(index) ? [] : figureBounds(figure)));
  const along = (axis: 0 | 1): { by: number; line?: number } => {
    const [centre, ...edges] = linesOf(box, axis);
    // Of several lines within reach, the one with most `priority` wins.
    const candidates = [CANVAS_BOX, ...resting].flatMap((other) => {
      const [itsCentre, ...itsEdges] = linesOf(other, axis);
      return [
        { by: itsCentre - centre, line: itsCentre, priority: other === CANVAS_BOX ? 3 : 1.5 },
        ...itsEdges.flatMap((line) => edges.map((edge) => ({ by: line - edge, line, priority: 1 }))),
      ];
    });
    const near = candidates.filter(({ by }) => Math.abs(by - shift[axis]) < reach);
    if (near.length === 0) return { by: Math.round(shift[axis] / GRID) * GRID };
    return best(near, ({ by, priority }) => priority - Math.abs(by - shift[axis]) / reach);
  };
  const [x, y] = [along(0), along(1)];
  return { shift: [x.by, y.by], guides: [x.line, y.line] };
}
