import { type Hex, WHITE } from '../../../engine/core/colour.ts';
import { at, circle, ellipse, group, path, reusable } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { INK, MIST, RED } from '../../../engine/scene/style.ts';
import type { Face } from '../rules/faces.ts';
import { EYE_X } from './eyes.ts';
import { FINE, outlined, paired, puff, stroke } from './pen.ts';

export interface Extra {
  /** Colours the whole face. */
  readonly tint?: Hex;
  /** Moves with the features. */
  readonly onFace?: Drawing;
  /** Floats beside the head. */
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
const STEAM = group(path(puff([0, 0], 4.2, 6), outlined(WHITE, FINE)), stroke('M-4 6.6L-6 9.6M-1 7.4L-2.6 11', FINE));
const WHIFF = path('M0 8C-5 3 3 0 -1 -4Q-2.6 -6 0 -9C0 -5 5 -3 2.6 1C1 4 -1 4 0 8Z', outlined('#a4cc55', 0.7));
const VEIN = group(
  [0, 90, 180, 270].map((rotate) => at({ rotate }, path('M1.4 -5Q1.4 -1.4 5 -1.4', { stroke: RED, width: 1.6 }))),
);
const QUESTION = group(
  stroke('M-3.4 -3.4C-3 -8.6 5 -8 3.6 -3C3 -1 0 -.6 0 2', 1.9),
  circle([0, 5.8], 1.2, { fill: INK }),
);
const CLOUD = path('M-6 3.6A3.4 3.4 0 0 1 -6 -3A4.8 4.8 0 0 1 3 -4A3.9 3.9 0 1 1 5.6 3.6Z', outlined('#b4c0cf', FINE));

function scattered(drawing: Drawing, ...spots: readonly Spot[]): Drawing {
  return reusable(spots.map(([x, y, scale, rotate]) => at({ x, y, scale, rotate }, drawing)));
}

function underEyes(...layers: readonly Drawing[]): Drawing {
  return reusable(paired(at({ x: EYE_X }, layers)));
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
    around: reusable(paired(stroke('M42 -18l2 2.6l-2 2.6l2 2.6l-2 2.6l2 2.6M46 -15l1.8 2.4l-1.8 2.4l1.8 2.4', FINE))),
  },
  steam: { around: reusable(paired(scattered(STEAM, [41.4, -37, 1.2]))) },
  vein: { around: scattered(VEIN, [-39, -39, 1.1, 15]) },
  burst: { around: reusable(paired(stroke('M31 -42L34.4 -47.4M37 -37.4L43.6 -43M41 -31L47.4 -33', 1.5))) },
  question: { around: scattered(QUESTION, [-41, -38, 1.1, -12]) },
  sparkles: { around: scattered(SPARKLE, [-41, -39, 1.3], [-45, -26, 0.7], [42, -41, 1], [33, -45, 0.6]) },
  hearts: { around: scattered(HEART, [-40, -40, 1.25, -15], [-45, -28, 0.7, -10], [41, -41, 1, 15]) },
  notes: { around: scattered(NOTE, [-41, -38, 1.2, -10], [42, -41, 1, 12]) },
  cloud: { around: reusable(scattered(CLOUD, [-38, -41, 1.05]), scattered(DROP, [-45, -32, 0.5], [-40, -31, 0.5])) },
  stink: { around: scattered(WHIFF, [45, -8, 1], [40, -34, 1], [45.6, -30, 0.8]) },
  sigh: {
    around: reusable(
      path(puff([-40, 22], 4, 6), outlined(MIST, FINE)),
      stroke('M-33.6 19L-30 17.6M-33.4 22.4L-29 20.6', FINE),
    ),
  },
};
