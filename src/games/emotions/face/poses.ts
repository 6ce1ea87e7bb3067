import type { Point } from '../../../engine/core/geometry.ts';
import type { Face } from '../rules/faces.ts';
import type { HandShape } from './hands.ts';

/** An arm as it is on the right of the picture. An arm on the left is drawn as the mirror image. */
export interface Arm {
  readonly elbow: Point;
  readonly hand?: {
    readonly shape: HandShape;
    readonly wrist: Point;
    /** Degrees clockwise from fingers up. */
    readonly angle: number;
    /** Whether the hand is mirrored, so that the thumb is on the other side. */
    readonly turned?: boolean;
    /** Whether `wrist` is measured from the middle of the head, so that the hand moves with the head. */
    readonly onHead?: boolean;
    readonly scale?: number;
  };
}

function arm(elbow: Point, shape: HandShape, wrist: Point, angle: number, more: Partial<Arm['hand']> = {}): Arm {
  return { elbow, hand: { shape, wrist, angle, ...more } };
}

function both(one: Arm): readonly [Arm, Arm] {
  return [one, one];
}

const TOUCHING = { onHead: true, turned: true };
const TUCKED = { turned: true, scale: 0.85 };
const HANGING: Arm = { elbow: [23, 56] };
const FIST = arm([31, 53], 'fist', [33, 39], 6, { scale: 1.2 });
const HIGH_FIST = arm([35, 37], 'fist', [39, 21], 4, { scale: 1.1 });
const ON_HIP = arm([39, 38], 'flat', [28, 45], -106, { scale: 0.85 });
const ON_CHEST = arm([25, 52], 'flat', [10, 43], -58, { turned: true });
const AT_HEAD = arm([40, 24], 'open', [35, -2], -20, { onHead: true });
const AT_EYE = arm([27, 45], 'fist', [20, 14], -32, TOUCHING);
const ON_BELLY = arm([33, 44], 'flat', [19, 45], -88);
const ON_FOREHEAD = arm([40, 22], 'flat', [26, -14], -70, { onHead: true, scale: 1.1 });
const GUARD = arm([26, 57], 'open', [22, 44], 12, { scale: 1.15 });

export const POSES: Readonly<Record<Face['hands'], readonly [left: Arm, right: Arm]>> = {
  none: both(HANGING),
  wave: [HANGING, arm([32, 46], 'open', [37, 31], 12)],
  'thumb-up': [HANGING, arm([41, 50], 'thumb', [36, 40], -76, { turned: true, scale: 1.2 })],
  cheering: both(HIGH_FIST),
  up: both(arm([33, 36], 'open', [36.4, 21], 4)),
  spread: both(arm([24, 50], 'open', [30.6, 42], 38, { turned: true })),
  'on-cheeks': both(arm([22, 52], 'flat', [20, 29], 14, TOUCHING)),
  'over-mouth': [HANGING, arm([25, 52], 'flat', [12, 31], -30, TOUCHING)],
  'on-head': both(AT_HEAD),
  fist: [HANGING, FIST],
  fists: both(FIST),
  'shaking-fist': [FIST, HIGH_FIST],
  'on-hips': both(ON_HIP),
  crossed: [arm([25, 46], 'flat', [-9, 38], -66, TUCKED), arm([24, 46], 'flat', [-9, 44], -70, TUCKED)],
  pointing: [ON_HIP, arm([20, 50], 'pointing', [30, 40], 66)],
  'waving-off': [ON_HIP, arm([27, 49], 'flat', [32, 33], 62, { turned: true })],
  'thumb-down': [HANGING, arm([25, 48], 'thumb', [33, 33], 76, { turned: true, scale: 1.15 })],
  'pushing-away': [
    arm([19, 54], 'open', [-3, 47], -16, { scale: 1.05 }),
    arm([26, 48], 'open', [34, 39], 14, { scale: 1.25 }),
  ],
  'pinching-nose': [HANGING, arm([30, 46], 'pinching', [14.4, 21.6], -52, { ...TOUCHING, scale: 0.95 })],
  'palms-out': both(GUARD),
  shielding: [arm([22, 55], 'open', [12, 45], -8, { scale: 1.2 }), arm([32, 46], 'open', [33, 29], 4, { scale: 1.25 })],
  'under-chin': both(arm([21, 53], 'fist', [10.4, 37], -14, { onHead: true })),
  'rubbing-eye': [HANGING, AT_EYE],
  'propping-cheek': [HANGING, arm([25, 54], 'fist', [23, 28], -12, { onHead: true })],
  'on-heart': [HANGING, ON_CHEST],
  clasped: both(arm([23, 52], 'flat', [5.4, 43], -10, { scale: 0.95 })),
  thinking: [HANGING, arm([25, 54], 'pointing', [15, 41], -22, { onHead: true })],
  'on-belly': both(ON_BELLY),
  'on-forehead': [HANGING, ON_FOREHEAD],
  'scratching-head': [HANGING, AT_HEAD],
  'finger-up': [HANGING, arm([32, 47], 'pointing', [36, 31], 4, { scale: 1.2 })],
  hugging: [arm([19, 52], 'flat', [-11, 42], -48), arm([21, 50], 'flat', [-10, 41], -48)],
  'biting-nails': both(arm([22, 54], 'fist', [8.4, 32], -16, { onHead: true })),
  'rubbing-eyes': both(AT_EYE),
  'covering-eye': [HANGING, arm([27, 45], 'flat', [17, 13], -22, { onHead: true, scale: 1.2 })],
  'covering-ears': both(arm([37, 37], 'flat', [31.4, 14], -6, { ...TOUCHING, scale: 1.1 })),
  'thumbs-in-ears': both(arm([35, 36], 'open', [34.4, 8], 0, { onHead: true })),
  flexing: [ON_HIP, arm([42, 37], 'fist', [39, 19], -16, { scale: 1.25 })],
  stretching: [arm([38, 18], 'fist', [37, -8], -6), arm([25, 55], 'flat', [16, 36], -34, TOUCHING)],
  fingertips: both(arm([25, 53], 'pointing', [17.4, 41], -62, { turned: true })),
  'fist-on-chest': [ON_HIP, arm([31, 48], 'fist', [12, 41], -66, { turned: true, scale: 1.25 })],
  aching: [ON_BELLY, ON_FOREHEAD],
};

export interface Lean {
  readonly head: Point;
  readonly scale: number;
  /** How far the features slide over the head, as it turns or nods. */
  readonly turn: Point;
  /** The height of the shoulders. */
  readonly shoulders: number;
  /** How far the body is rotated about the chest, in degrees clockwise. */
  readonly sway: number;
}

export const LEANS: Readonly<Record<Face['lean'], Lean>> = {
  upright: { head: [0, -7.4], scale: 1, turn: [0, 0.6], shoulders: 32, sway: 0 },
  forward: { head: [0, -3.6], scale: 1.06, turn: [0, 1.2], shoulders: 29, sway: 0 },
  back: { head: [-2.6, -5.4], scale: 0.95, turn: [1, 0], shoulders: 28, sway: -6 },
  hunched: { head: [0, -2.6], scale: 1, turn: [0, 0.6], shoulders: 27, sway: 0 },
  slumped: { head: [0, -1.6], scale: 1, turn: [0, 2.2], shoulders: 36, sway: 0 },
  'chin-up': { head: [0, -8], scale: 0.98, turn: [1.6, -1.4], shoulders: 31, sway: 0 },
  away: { head: [-1.4, -6], scale: 0.97, turn: [-3, 0], shoulders: 30, sway: -3 },
};
