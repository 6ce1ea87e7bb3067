import { type Box, boxAround } from '../../../core/geometry.ts';
import type { Face } from '../../../rules/faces.ts';
import { at, circle, group, path } from '../../../scene/draw.ts';
import type { Drawing } from '../../../scene/frame.ts';
import { INK } from '../../../scene/style.ts';

/** Everything stays within this square, and the shoulders are cut straight along its bottom edge. */
export const FACE_BOX: Box = boxAround([0, 0], 100);

export function drawFace(face: Face): Drawing {
  const line = { stroke: INK, width: 1.4 };
  return group(
    path('M-28 50C-28 30 -16 24 0 24C16 24 28 30 28 50Z', { ...line, fill: '#5cc2b5' }),
    at(
      { y: -6, rotate: face.tilt },
      circle([0, 0], 31, { ...line, fill: '#fbd3b0' }),
      [-12, 12].map((x) => circle([x, 0], 3, { fill: INK })),
      path('M-9 15Q0 22 9 15', line),
    ),
  );
}
