import { type Hex, WHITE } from '../../../engine/core/colour.ts';
import { at, circle, ellipse, group, path, reusable } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { INK, RED } from '../../../engine/scene/style.ts';
import type { Face } from '../rules/faces.ts';
import { EYE_X } from './eyes.ts';
import { FINE, outlined, stroke, withMirrorImage } from './pen.ts';

export interface Extra {
  /** A colour that is mixed into the skin of the whole face. */
  readonly tint?: Hex;
  /** A drawing on the face, which moves with the eyes and the mouth. */
  readonly onFace?: Drawing;
  /** A drawing that floats beside the head. */
  readonly around?: Drawing;
}

type Spot = readonly [x: number, y: number, scale: number, rotate?: number];

const WATER = '#a5dcf7';

const DROP = path(
  'M0 -4.4C1.4 -1.8 2.8 -.4 2.8 1.4A2.8 2.8 0 0 1 -2.8 1.4C-2.8 -.4 -1.4 -1.8 0 -4.4Z',
  outlined(WATER, 0.75),
);
const SPARKLE = path('M0 -5Q.8 -.8 5 0Q.8 .8 0 5Q-.8 .8 -5 0Q-.8 -.8 0 -5Z', outlined('#ffd45e', FINE));
const HEART = path('M0 4.4C-9 -1.6 -3 -7 0 -2.4C3 -7 9 -1.6 0 4.4Z', outlined('#f2668b', FINE));
const NOTE = group(ellipse([-1.8, 3.4], 2.3, 1.8, { fill: INK }), stroke('M0 3.2V-4.6Q1 -2 3.6 -1.4', 1.1));
/** A jet of steam that starts at 0,0 and billows upwards. */
const STEAM = group(
  path(
    'M0 0Q3 -4 2.6 -8C-2.6 -8.6 -2.6 -14.6 1.4 -15C0 -21 7.6 -23 9.4 -18C14.6 -18 14.6 -12 11.6 -11C12.6 -7.6 9 -6 7 -7Q5 -2 0 0Z',
    outlined(WHITE, FINE),
  ),
  stroke('M4 -13Q6 -15.6 8.4 -13.4M5.4 -9.6Q5 -6 3.6 -4.2', 0.6),
);
/** Three streams of breath that blow to the left and curl. */
const BREATH = stroke(
  'M0 -2Q-7 -1 -11 -2.4C-15 -4 -12.6 -8.4 -10 -6.4M0 .6Q-9 2.6 -16 2M0 3Q-5 5 -8.6 6C-13 7.6 -10.6 11.6 -8 9.8',
  1.1,
);
const WHIFF = path('M0 8C-5 3 3 0 -1 -4Q-2.6 -6 0 -9C0 -5 5 -3 2.6 1C1 4 -1 4 0 8Z', outlined('#a4cc55', 0.7));
const VEIN = group(
  [0, 90, 180, 270].map((rotate) => at({ rotate }, path('M1.4 -5Q1.4 -1.4 5 -1.4', { stroke: RED, width: 1.6 }))),
);
const QUESTION = group(
  stroke('M-3.4 -3.4C-3 -8.6 5 -8 3.6 -3C3 -1 0 -.6 0 2', 1.9),
  circle([0, 5.8], 1.2, { fill: INK }),
);
const ZED = stroke('M-3 -3H3L-3 3H3', 1.4);
const CLOUD = path('M-6 3.6A3.4 3.4 0 0 1 -6 -3A4.8 4.8 0 0 1 3 -4A3.9 3.9 0 1 1 5.6 3.6Z', outlined('#b4c0cf', FINE));

function scattered(drawing: Drawing, ...spots: readonly Spot[]): Drawing {
  return reusable(spots.map(([x, y, scale, rotate]) => at({ x, y, scale, rotate }, drawing)));
}

function underEyes(...layers: readonly Drawing[]): Drawing {
  return reusable(withMirrorImage(at({ x: EYE_X }, layers)));
}

export const EXTRAS: Readonly<Record<Face['extras'][number], Extra>> = {
  blush: {
    onFace: underEyes(
      ellipse([6, 10], 5.4, 3.3, { fill: '#f58484', seamless: true }),
      stroke('M3.6 9L2.8 11M6.4 9L5.6 11M9.2 9L8.4 11', 0.55),
    ),
  },
  flushed: { tint: '#f5402f' },
  pale: { tint: '#dbe7fa' },
  queasy: { tint: '#6fdc82' },
  welling: {
    onFace: underEyes(path('M-5 4.6Q0 6 5.6 3Q8.4 3.4 7 6Q1 9.4 -4.4 6.6Q-5.8 5.6 -5 4.6Z', outlined(WATER, 0.65))),
  },
  tear: { onFace: scattered(DROP, [-16, 11, 0.95]) },
  tears: {
    onFace: underEyes(
      path('M0 4.4Q3 4.6 5.4 3C8 9 9.6 15 8.6 19.4Q6 23 3.4 19.6C4 14 2.6 9 0 4.4Z', outlined(WATER, 0.75)),
      at({ x: 22, y: 13, rotate: -50, scale: 0.8 }, DROP),
    ),
  },
  sweat: { onFace: scattered(DROP, [23.4, -11, 1.1], [-23, -7, 0.7]) },
  shiver: {
    around: reusable(
      withMirrorImage(stroke('M42 -18l2 2.6l-2 2.6l2 2.6l-2 2.6l2 2.6M46 -15l1.8 2.4l-1.8 2.4l1.8 2.4', FINE)),
    ),
  },
  steam: { around: reusable(withMirrorImage(scattered(STEAM, [35, -20, 1]))) },
  vein: { around: scattered(VEIN, [-39, -39, 1.1, 15]) },
  burst: { around: reusable(withMirrorImage(stroke('M31 -42L34.4 -47.4M37 -37.4L43.6 -43M41 -31L47.4 -33', 1.5))) },
  question: { around: scattered(QUESTION, [-41, -38, 1.1, -12]) },
  sparkles: { around: scattered(SPARKLE, [-41, -39, 1.3], [-45, -26, 0.7], [42, -41, 1], [33, -45, 0.6]) },
  hearts: { around: scattered(HEART, [-40, -40, 1.25, -15], [-45, -28, 0.7, -10], [41, -41, 1, 15]) },
  notes: { around: scattered(NOTE, [-41, -38, 1.2, -10], [42, -41, 1, 12]) },
  cloud: { around: reusable(scattered(CLOUD, [-38, -41, 1.05]), scattered(DROP, [-45, -32, 0.5], [-40, -31, 0.5])) },
  stink: { around: scattered(WHIFF, [45, -8, 1], [40, -34, 1], [45.6, -30, 0.8]) },
  sigh: { around: scattered(BREATH, [-31, 18, 1, -10]) },
  snore: { around: scattered(ZED, [36, -27, 0.6, 10], [39.4, -35, 0.8, 10], [44, -44, 1.05, 10]) },
};
