import { type Box, boxAround, centreOf, clamp, type Point } from '../../../../../engine/core/geometry.ts';
import { CANVAS } from '../../../picture/picture.ts';

/** The part of the canvas that shows when it is not zoomed. The rim leaves room for handles. */
export const WHOLE_VIEW: Box = boxAround([CANVAS / 2, CANVAS / 2], CANVAS + 10);
const MOST_ZOOM = 6;
export const SMALLEST_VIEW_WIDTH = WHOLE_VIEW.width / MOST_ZOOM;

/** The view zoomed in by `factor`, and moved so that the canvas point `from` appears where `to` was. */
export function zoomed(view: Box, factor: number, from: Point = centreOf(view), to: Point = from): Box {
  const side = clamp(view.width / factor, SMALLEST_VIEW_WIDTH, WHOLE_VIEW.width);
  const start = (axis: 0 | 1, old: number): number =>
    clamp(from[axis] - ((to[axis] - old) * side) / view.width, WHOLE_VIEW.x, WHOLE_VIEW.x + WHOLE_VIEW.width - side);
  return { x: start(0, view.x), y: start(1, view.y), width: side, height: side };
}
