import { WHITE } from '../../../../engine/core/colour.ts';
import { at, circle, path, reusable } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREEN, GREY, INK, NEAR_WHITE, RED } from '../../../../engine/scene/style.ts';

// Each sign is centred on 0,0, and is 10 across.

const RIDGES = [
  'M-2.5-4.2C-1-5.1 1-5.1 2.5-4.2',
  'M-3.9-2.2C-2.2-4.4 2.2-4.4 3.9-2.2',
  'M-3.8 1.3C-3.9-1.3-2.3-2.75 0-2.75C2.4-2.75 3.8-1.1 3.8 1.2',
  'M-2.7 3.2C-2.4 2.2-2.6 1.5-2.55 0.7C-2.45-0.7-1.4-1.55 0-1.55C1.5-1.55 2.5-0.5 2.55 0.9C2.6 1.6 2.6 2.1 2.55 2.6',
  'M-1.6 4.3C-1.1 3.2-1.3 2.1-1.3 1C-1.3 0.2-0.8-0.35 0-0.35C0.8-0.35 1.3 0.2 1.3 1C1.35 2.2 1.4 3.2 1.1 4.5',
  'M0 0.95C0.1 2.3 0.1 3.5-0.3 4.8',
  'M2.45 3.7L2.35 4.1',
].join('');

export const FINGERPRINT: Drawing = reusable(path(RIDGES, { stroke: GREY, width: 0.55 }));

const CROSS =
  'M0-1.1L1.5-2.6A0.78 0.78 0 0 1 2.6-1.5L1.1 0L2.6 1.5A0.78 0.78 0 0 1 1.5 2.6L0 1.1L-1.5 2.6A0.78 0.78 0 0 1-2.6 1.5L-1.1 0L-2.6-1.5A0.78 0.78 0 0 1-1.5-2.6Z';

function badge(fill: string, ...sign: readonly Drawing[]): Drawing {
  return reusable(circle([0, 0], 5, { fill, stroke: WHITE, width: 0.7 }), sign);
}

/** A cross, which marks the missing answer. */
export const MISSING_SIGN: Drawing = badge(RED, path(CROSS, { fill: NEAR_WHITE }));

const HAND =
  'M-1.5 0.6V-2.9A0.75 0.75 0 0 1 0-2.9V-0.7A0.55 0.55 0 0 1 1-0.4A0.5 0.5 0 0 1 1.9-0.1A0.5 0.5 0 0 1 2.7 0.4V1.7' +
  'C2.7 2.8 1.9 3.5 0.8 3.5H0C-0.9 3.5-1.4 3.1-1.9 2.4L-2.8 1A0.6 0.6 0 0 1-1.9 0.2Z';

/** A hand that holds up one finger, as a child shows "one". */
export const UNIQUE_SIGN: Drawing = badge(GREEN, path(HAND, { fill: NEAR_WHITE }));

/** A pencil, which stands before the name of a card's artist. */
export const PENCIL_SIGN: Drawing = reusable(
  path('M-5 5L-4.2 1.6L-1.6 4.2ZM-3.5 0.9L1 -3.6L3.6 -1L-0.9 3.5ZM1.7 -4.3L2.7 -5.3L5.3 -2.7L4.3 -1.7Z', { fill: INK }),
);

export function sign(drawing: Drawing, x: number, y: number, size: number): Drawing {
  return at({ x, y, scale: size / 10 }, drawing);
}
