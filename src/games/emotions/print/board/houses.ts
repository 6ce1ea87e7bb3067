import { type Hex, WHITE } from '../../../../engine/core/colour.ts';
import { cyclic } from '../../../../engine/core/list.ts';
import { at, group, type Layers, reusable } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK, SOFT_INK } from '../../../../engine/scene/style.ts';
import type { Special } from '../../rules/board.ts';
import { PALETTE, penOf } from '../art/palette.ts';
import { PLUM } from '../art/style.ts';

export const TOWN_PEN = penOf(0.45);

const { shape, disc, stroke, dots } = TOWN_PEN;
const { aqua, coral, gold, ice, ivory, leaf, orange, pink, skin, sky, violet, wood } = PALETTE;

/** Each roof is drawn for a wall that is 15 wide and has its top at y = 0. */
const ROOFS: readonly Drawing[] = [
  [shape('M3.5 -3V-6.5H6V-1Z', wood), shape('M-9.3 0L0 -7.3L9.3 0Z', coral), disc([0, -2.8], 1.2, ivory)],
  [shape('M-9 0L-6 -5.6H6L9 0Z', aqua), stroke('M-7.4 -2.8H7.4M-2 -5.6V-2.8M2 -5.6V-2.8M0 -2.8V0M-4 -2.8V0M4 -2.8V0')],
  [shape('M-8.3 0C-9 -6 -2 -4.5 0 -7.4C2 -4.5 9 -6 8.3 0Z', gold), stroke('M-3.5 0Q-3.5 -3 -1 -5M3.5 0Q3.5 -3 1 -5')],
  [shape('M-8 0V-2.4H-5V-4.8H-2V-7.2H2V-4.8H5V-2.4H8V0Z', orange), shape('M-1 -1.3V-3.6H1V-1.3Z', ice)],
  [
    shape('M-9.3 0C-9 -9 9 -9 9.3 0Z', coral),
    shape('M-5.5 -2a1 1 0 1 1 .1 0ZM0 -3.6a1 1 0 1 1 .1 0ZM5 -1.6a1 1 0 1 1 .1 0Z', WHITE),
  ],
  [shape('M-9.3 0L-4.6 -6.5L0 0L4.6 -6.5L9.3 0Z', PLUM)],
  [shape('M-9.5 -2.2Q-3 -2 0 -7.3Q3 -2 9.5 -2.2Q9 0 7 0H-7Q-9 0 -9.5 -2.2Z', leaf)],
  [shape('M-6 -1V-7H-3.4V-1Z', coral), shape('M-9 0V-1.6L8 -6.4L9 0Z', sky), disc([4.4, -2.6], 1.2, ivory)],
  [shape('M-8.5 0V-5.4H-5.1V-3H-1.7V-5.4H1.7V-3H5.1V-5.4H8.5V0Z', violet)],
].map((layers) => reusable(layers));

const WINDOWS = reusable(shape('M-6.1 -7.2H-2.3V-3.6H-6.1ZM2.3 -7.2H6.1V-3.6H2.3Z', WHITE));
const PORTHOLES = reusable(disc([-4.2, -5.4], 2, WHITE), disc([4.2, -5.4], 2, WHITE));

/** Every house has a mood: its windows are its eyes, and its door is its mouth. The doorstep is at 0,0. */
const FACES = {
  glad: reusable(WINDOWS, dots(1.7, [-4, -5.2], [4, -5.2]), shape('M-2.8 -2.9H2.8C2.6 .2 -2.6 .2 -2.8 -2.9Z', coral)),
  amazed: reusable(
    PORTHOLES,
    dots(1.2, [-4.2, -5.4], [4.2, -5.4]),
    shape('M-1.6 0V-2.6C-1.6 -5 1.6 -5 1.6 -2.6V0Z', PLUM),
  ),
  sleepy: reusable(
    WINDOWS,
    dots(1.7, [-4.2, -5], [4.2, -5]),
    shape('M-6.1 -7.2H-2.3V-5.4H-6.1ZM2.3 -7.2H6.1V-5.4H2.3Z', orange),
    shape('M-1.4 0V-3H1.4V0Z', wood),
  ),
  cross: reusable(
    shape('M-6.1 -7.4L-2.1 -5.9V-3.6H-6.1ZM6.1 -7.4L2.1 -5.9V-3.6H6.1Z', WHITE),
    dots(1.5, [-3.7, -5], [3.7, -5]),
    shape('M-2.7 0V-2.4H2.7V0Z', WHITE),
    stroke('M-.9 0V-2.4M.9 0V-2.4'),
  ),
  merry: reusable(
    PORTHOLES,
    stroke('M-5.3 -5Q-4.2 -6.8 -3.1 -5M5.3 -5Q4.2 -6.8 3.1 -5'),
    shape('M-2.4 -3.2H2.4C2.4 .2 -2.4 .2 -2.4 -3.2Z', WHITE),
  ),
  sad: reusable(
    shape('M-6.1 -5.9L-2.3 -7.4V-3.6H-6.1ZM6.1 -5.9L2.3 -7.4V-3.6H6.1Z', WHITE),
    dots(1.5, [-3.9, -4.7], [3.9, -4.7]),
    shape('M-2.6 0C-2.4 -3.6 2.4 -3.6 2.6 0Z', sky),
  ),
  shy: reusable(PORTHOLES, dots(1.7, [-3.4, -5.2], [5, -5.2]), stroke('M-1.5 -2.2Q.5 -.6 2.2 -2.6')),
} as const;

const WALLS: readonly Hex[] = [ivory, pink, sky, gold, ice, violet, skin, aqua];

function wall(fill: Hex, height: number): Drawing {
  return shape(`M-7.5 0V${-height}H7.5V0Z`, fill);
}

/**
 * A house with its doorstep at 0,0. The lists of roofs, faces and walls differ in length, so that no two houses are
 * alike.
 */
export function houseArt(index: number, height = 9): Drawing {
  return group(
    wall(cyclic(WALLS, index), height),
    cyclic(Object.values(FACES), index),
    at({ y: -height }, cyclic(ROOFS, index)),
  );
}

function shop(fill: Hex, awning: Hex, face: Drawing): Layers {
  return [
    shape('M-9 0V-13H-4Q0 -19 4 -13H9V0Z', fill),
    face,
    shape(
      'M-9 -12H9L10.5 -9.2Q8.4 -7 6.3 -9.2Q4.2 -7 2.1 -9.2Q0 -7 -2.1 -9.2Q-4.2 -7 -6.3 -9.2Q-8.4 -7 -10.5 -9.2Z',
      WHITE,
    ),
    shape('M-5.4 -12H-1.8L-2.1 -9.2Q-4.2 -7 -6.3 -9.2ZM5.4 -12H1.8L2.1 -9.2Q4.2 -7 6.3 -9.2Z', awning),
  ];
}

export const SPECIAL_HOUSES: Readonly<Record<Special, Drawing>> = {
  laundress: group(
    shape('M-8 -8C-12 -11 -7 -15 -4.5 -13C-4 -17.5 3 -17.5 3.5 -13.5C8 -16 12 -10 8 -8Z', WHITE),
    shape('M-9 -9H9L7.3 0H-7.3Z', wood),
    FACES.cross,
    disc([-9.6, -15], 1.1, ice),
    disc([9.6, -15.3], 1.2, ice),
  ),
  'letter-p': group(shop(pink, coral, FACES.amazed)),
  'letter-k': group(shop(sky, PLUM, FACES.merry)),
  thirteen: group(
    shape('M9 -16.5A2.6 2.6 0 1 0 11 -12.6A2.4 2.4 0 0 1 9 -16.5Z', gold),
    shape('M-7 0L-8 -9H8L7 0Z', SOFT_INK),
    shape('M-10 -8.4Q-4 -10 -3 -14Q-4 -15.5 -6.5 -15Q-2 -19 1.5 -14Q4 -10 10 -8.4Z', INK),
    FACES.cross,
  ),
};

export const TOWER_FACE = FACES.glad;

/** The trees between the houses, each with its foot at 0,0. */
export const PLANTS: readonly Drawing[] = [
  reusable(
    shape('M-2.6 -3.4C-6 -4 -5 -8.5 -3 -8.3C-3 -12.5 3 -12.5 3 -8.3C5 -8.5 6 -4 2.6 -3.4Z', leaf),
    stroke('M0 0V-7M0 -4.6L1.7 -6'),
  ),
  reusable(
    stroke('M0 0V-2'),
    shape('M-4.2 -2L-1.9 -5.4H-3.2L-1.3 -8.2H-2.2L0 -12L2.2 -8.2H1.3L3.2 -5.4H1.9L4.2 -2Z', aqua),
  ),
  reusable(disc([0, -7], 3.8, orange), stroke('M0 0V-7.6M0 -4.8L-1.7 -6.4')),
];
