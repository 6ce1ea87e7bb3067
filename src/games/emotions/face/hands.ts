import type { Hex } from '../../../engine/core/colour.ts';
import { type Point, polar } from '../../../engine/core/geometry.ts';
import { memoize } from '../../../engine/core/list.ts';
import { path, reusable } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { capsule, outlined, patch, stroke } from './pen.ts';

/** The wrist is at 0,0, the fingers point up, and the thumb is on the left. */
interface Hand {
  /** The outlines of the fingers that stick out from the palm. */
  readonly fingers: readonly string[];
  /** The outlines of the fingers that are folded over the palm. */
  readonly folded?: readonly string[];
  readonly crease?: string;
}

const PALM = 'M-3.4 1C-6.4 -3 -5.8 -7 -5.2 -9Q0 -11 5.2 -8.4C6 -5 5.6 -2 3.4 1Z';
const LINE = 1;

/** `angle` is in degrees clockwise from straight up. */
function finger(knuckle: Point, angle: number, length: number): string {
  return capsule(knuckle, polar(knuckle, length, angle - 90), 1.75, 1.6);
}

const CURLED = [4.3, 1.5, -1.4, -4.3].map((x) => capsule([x, -10.4 + Math.abs(x) / 6], [x * 0.92, -6.6], 1.65));
const TUCKED_THUMB = capsule([-5, -3.6], [-0.6, -4.8], 1.9, 1.7);

const PINCH =
  'M-5.4 -5Q-7 -13 -5.2 -19A1.7 1.7 0 0 1 -2 -18Q-3.2 -13 -1.6 -11.6Q1.6 -14 1.2 -19.6A1.7 1.7 0 0 1 4.5 -20Q5.6 -13 1.4 -7Z';

const HANDS = {
  open: {
    fingers: [
      finger([4, -7], 32, 6.2),
      finger([1.6, -8], 12, 7.6),
      finger([-1.2, -8], -4, 8.2),
      finger([-3.6, -7.6], -20, 7.4),
      finger([-3.4, -2.6], -60, 6.2),
    ],
    crease: 'M-2.4 -5.4Q0 -4.2 -.2 -1.6',
  },
  flat: {
    fingers: [
      finger([4, -7], 5, 6),
      finger([1.5, -8], 2, 7.4),
      finger([-1.2, -8], 0, 8.2),
      finger([-3.8, -8], -3, 7),
      finger([-3.6, -2.6], -36, 6),
    ],
  },
  fist: { fingers: [], folded: [...CURLED, TUCKED_THUMB] },
  pointing: { fingers: [finger([-3.8, -8], -2, 9.4)], folded: [...CURLED.slice(0, 3), TUCKED_THUMB] },
  thumb: { fingers: [capsule([-3, -3.6], [-9.6, -2.6], 2.9, 2.2)], folded: CURLED },
  pinching: { fingers: [finger([4.2, -6], 14, 4), finger([2.6, -8], 10, 4.4), PINCH] },
} satisfies Record<string, Hand>;

export type HandShape = keyof typeof HANDS;

export const drawHand: (shape: HandShape) => (skin: Hex) => Drawing = memoize((shape) =>
  memoize((skin) => {
    const { fingers, folded = [], crease }: Hand = HANDS[shape];
    const digit = (outline: string): Drawing => path(outline, outlined(skin, LINE));
    return reusable(
      stroke(PALM, 2 * LINE),
      fingers.map(digit),
      path(PALM, patch(skin)),
      folded.map(digit),
      crease !== undefined && stroke(crease, 0.6),
    );
  }),
);
