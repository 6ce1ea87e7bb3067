import { type Box, boxAround, centreOf, clamp, type Point } from '../../../../../engine/core/geometry.ts';
import { CANVAS } from '../../../picture/picture.ts';

/** The part of the canvas that shows when it is not zoomed. The rim leaves room for handles. */
export const WHOLE: Box = boxAround([CANVAS / 2, CANVAS / 2], CANVAS + 10);
const MOST_ZOOM = 6;
export const CLOSEST = WHOLE.width / MOST_ZOOM;

/** The view `factor` times as close, with the point `from` of the canvas where `to` was. */
export function zoomed(view: Box, factor: number, from: Point = centreOf(view), to: Point = from): Box {
  const side = clamp(view.width / factor, CLOSEST, WHOLE.width);
  const start = (axis: 0 | 1, old: number): number =>
    clamp(from[axis] - ((to[axis] - old) * side) / view.width, WHOLE.x, WHOLE.x + WHOLE.width - side);
  return { x: start(0, view.x), y: start(1, view.y), width: side, height: side };
}
