import { type Hex, WHITE } from '../../../../engine/core/colour.ts';
import { polar } from '../../../../engine/core/geometry.ts';
import { range, recordOf } from '../../../../engine/core/list.ts';
import { circle, group, type Layers, line, path, polygon, rect, reusable } from '../../../../engine/scene/draw.ts';
import type { Drawing, Paint } from '../../../../engine/scene/frame.ts';
import { GREY, INK } from '../../../../engine/scene/style.ts';
import { starCorners } from '../../../common/illustration.ts';
import { FAMILIES, type Family, STRONGEST } from '../../rules/cards.ts';
import { FAMILY_COLOURS, PLUM } from '../art/style.ts';

// Each sign is centred on 0,0, and is 10 across.

const PEN = { stroke: INK, width: 0.45 };

/**
 * Sun, lightning, exclamation mark, tear, ghost, crown, toadstool, heart and hourglass. They can be told apart without
 * colour.
 */
const FAMILY_ART: Readonly<Record<Family, (paint: Paint) => Layers>> = {
  joy: (paint) => [
    circle([0, 0], 2, paint),
    range(8).map((ray) => line([polar([0, 0], 2.9, ray * 45), polar([0, 0], 3.7, ray * 45)], PEN)),
  ],
  anger: (paint) => [path('M-0.4-3.6H2.1L0.7-0.9H2.6L-1.3 3.8L-0.4 0.6H-2.3Z', paint)],
  surprise: (paint) => [path('M-1.4-3.2Q0-4 1.4-3.2L0.7 0.9H-0.7Z', paint), circle([0, 2.7], 1, paint)],
  sadness: (paint) => [path('M0-3.7C1-2 2.5-0.6 2.5 1A2.5 2.5 0 0 1-2.5 1C-2.5-0.6-1-2 0-3.7Z', paint)],
  fear: (paint) => [
    path('M-2.5 3V-0.9A2.5 2.5 0 0 1 2.5-0.9V3L1.25 2L0 3L-1.25 2Z', paint),
    [-0.95, 0.95].map((x) => circle([x, -0.8], 0.5, { fill: INK })),
  ],
  contempt: (paint) => [path('M-2.5 2.3L-3.2-1.9L-1.4-0.2L0-3L1.4-0.2L3.2-1.9L2.5 2.3Z', paint)],
  disgust: (paint) => [
    path('M-0.8 0L-1.1 3.3H1.1L0.8 0Z', { ...paint, fill: WHITE }),
    path('M-3.4 0.5C-3.2-4.4 3.2-4.4 3.4 0.5Z', paint),
    path('M-1.6-0.7h0.01M0-1.9h0.01M1.6-0.7h0.01', { stroke: INK, width: 0.8 }),
  ],
  trust: (paint) => [path('M0 3.3C-6-0.6-2.2-4.7 0-1.6C2.2-4.7 6-0.6 0 3.3Z', paint)],
  anticipation: (paint) => [
    path('M-1.9-3H1.9Q1.9-1 0.4 0Q1.9 1 1.9 3H-1.9Q-1.9 1-0.4 0Q-1.9-1-1.9-3Z', paint),
    path('M-2.3-3H2.3M-2.3 3H2.3', { stroke: INK, width: 0.7 }),
  ],
};

function badge(ring: Hex, ...art: Layers): Drawing {
  return reusable(circle([0, 0], 4.8, { fill: WHITE, stroke: ring, width: 0.4 }), art);
}

export const FAMILY_SIGNS = recordOf(FAMILIES, (family) =>
  badge(FAMILY_COLOURS[family], FAMILY_ART[family]({ ...PEN, fill: FAMILY_COLOURS[family] })),
);

export const MINI_GAME_SIGN = badge(PLUM, path('M-1.5-2.7L3 0L-1.5 2.7Z', { ...PEN, fill: PLUM }));
export const JOKER_SIGN = badge(PLUM, polygon(starCorners(5, 3.7, 1.7), { ...PEN, fill: PLUM }));

/** Two quavers, which mark a phrase that can be sung. */
export const NOTE: Drawing = reusable(
  path('M-2.2-3.2L4-4.6V2.6A1.8 1.5 0 1 1 3.2 1.35V-2.5L-1.4-1.45V3.6A1.8 1.5 0 1 1-2.2 2.35Z', { fill: PLUM }),
);

/** Three rising bars, of which `strength` are filled. */
export function strengthSign(strength: number): Drawing {
  return group(
    range(STRONGEST).map((step) => {
      const height = 4 + step * 2.5;
      const paint = step < strength ? { fill: INK, stroke: INK } : { fill: WHITE, stroke: GREY };
      return rect({ x: step * 3.6 - 4.8, y: 4.5 - height, width: 2.4, height }, { ...paint, width: 0.4 }, 0.9);
    }),
  );
}
