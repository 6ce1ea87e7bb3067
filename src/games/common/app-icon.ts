import { WHITE } from '../../engine/core/colour.ts';
import { boxAround } from '../../engine/core/geometry.ts';
import { circle, group, path, rect } from '../../engine/scene/draw.ts';
import type { Frame } from '../../engine/scene/frame.ts';
import { MINT } from '../../engine/scene/style.ts';

const EDGE = { stroke: WHITE, width: 2.4 };

/** The score page's icon on a home screen. Phones crop it, so the drawing keeps to the middle. */
export const APP_ICON: Frame = {
  width: 100,
  height: 100,
  content: group(
    rect(boxAround([50, 50], 100), { fill: MINT }),
    path('M50 18L70 52L30 52Z', { fill: '#1f6fc4', ...EDGE }),
    circle([36, 61], 14, { fill: '#f2679f', ...EDGE }),
    rect(boxAround([63.5, 61], 25), { fill: '#ffc928', ...EDGE }),
  ),
};
