import { range } from '../../../../engine/core/list.ts';
import { boxOutline } from '../../../../engine/core/path.ts';
import { group } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { PALETTE, penOf } from '../art/palette.ts';
import { LILAC } from '../art/style.ts';

const { shape } = penOf(3);
/** Where each raised finger ends, from the index finger to the little one. */
const TIPS = [-42, -48, -42, -30];
const FINGER_WIDTH = 13;

/** A hand that holds up one to four fingers, centred on 0,0 and 100 high. */
export function fingers(count: number): Drawing {
  const finger = (index: number, top: number, bottom: number): Drawing => {
    const box = { x: (index - 2) * FINGER_WIDTH, y: top, width: FINGER_WIDTH, height: bottom - top };
    return shape(boxOutline(box, FINGER_WIDTH / 2), PALETTE.skin);
  };
  return group(
    TIPS.slice(0, count).map((tip, index) => finger(index, tip, 10)),
    shape('M-26 -3V18Q-26 32 -15 38H15Q26 32 26 18V-3', PALETTE.skin),
    range(TIPS.length - count).map((index) => finger(count + index, -13, 12)),
    shape('M-22 29C-34 20 -33 5 -23 5H-3A6.5 6.5 0 0 1 -3 18H-13', PALETTE.skin),
    shape(boxOutline({ x: -19, y: 37, width: 38, height: 11 }, 3), LILAC),
  );
}
