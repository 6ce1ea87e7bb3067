import { type Hex, WHITE } from '../../../../../engine/core/colour.ts';
import { boxAround } from '../../../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../../../engine/core/list.ts';
import { boxOutline, polygonOutline } from '../../../../../engine/core/path.ts';
import { at, type Layers, reusable } from '../../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../../engine/scene/frame.ts';
import { INK } from '../../../../../engine/scene/style.ts';
import { starCorners } from '../../../../common/illustration.ts';
import type { Mode } from '../../../rules/board.ts';
import { ICON_PEN, PALETTE } from '../palette.ts';

const { shape, disc, stroke, limb, dots } = ICON_PEN;
const { aqua, coral, gold, ice, ivory, leaf, orange, pink, skin, sky, violet, wood } = PALETTE;

function head(x: number, y: number): Drawing {
  return at({ x, y }, disc([0, 0], 15, skin), dots(5, [-5, -3], [5, -3]), stroke('M-5 5Q0 9 5 5'));
}

function card(fill: Hex): Drawing {
  return shape(boxOutline(boxAround([0, 0], 38, 52), 5), fill);
}

export const MODE_ART: Readonly<Record<Mode, () => Layers>> = {
  squats: () => [
    limb('M-12 15L19 14L5 41H19', sky, 11),
    limb('M-11 10L2 -12', coral, 17),
    limb('M8 -11H42', skin, 7),
    head(8, -33),
    stroke('M-38 -26V26M-46 -17L-38 -27L-30 -17M-46 17L-38 27L-30 17'),
  ],
  singing: () => [
    shape('M-18 -32L40 -46V22H33V-24L-11 -13V33H-18Z', INK),
    shape('M-18 -32L40 -46V-26L-18 -12Z', violet),
    disc([-27, 31], 16, coral),
    disc([24, 20], 16, gold),
  ],
  'paper-plane': () => [
    shape('M47 -38L-16 8L-10 36L12 16Z', sky),
    shape('M47 -38L-47 -6L-18 9Z', WHITE),
    shape('M47 -38L-5 14L27 31Z', ice),
    stroke('M-29 22L-44 35M-23 37L-31 44'),
  ],
  'closed-mouth': () => [
    disc([0, 0], 45, gold),
    dots(10, [-16, -16], [16, -16]),
    shape(boxOutline(boxAround([0, 14], 58, 22), 10), WHITE),
    stroke('M-28 14H28M-14 4V24M0 4V24M14 4V24'),
  ],
  'drum-shop': () => [
    shape('M-38 -6V32C-38 50 38 50 38 32V-6Z', coral),
    stroke('M-37 4L-23 41L-11 9L0 45L11 9L23 41L37 4'),
    shape('M-38 -6C-38 -24 38 -24 38 -6C38 12 -38 12 -38 -6Z', ivory),
    [false, true].map((flip) => at({ flip }, limb('M42 -43L16 -21', wood, 3), disc([13, -18], 7, gold))),
  ],
  walking: () => {
    const print = (fill: Hex): Drawing[] => [
      shape('M-11 9C-22 -14 -13 -34 1 -34C16 -34 18 -12 11 9Z', fill),
      shape('M-11 17H11C14 38 -14 38 -11 17Z', fill),
    ];
    return [
      at({ x: -21, y: 14, rotate: -10 }, print(orange)),
      at({ x: 21, y: -13, rotate: 10, flip: true }, print(aqua)),
    ];
  },
  shuffling: () => [
    at({ x: -15, y: -1, rotate: -16 }, card(violet)),
    at({ x: 15, y: 2, rotate: 16 }, card(ivory), shape('M0 -13L9 0L0 13L-9 0Z', coral)),
    [0, 180].map((rotate) => at({ rotate }, stroke('M-26 -37Q2 -54 30 -36M26 -47L31 -35L18 -34'))),
  ],
  tapping: () => [
    shape(boxOutline(boxAround([0, 39], 92, 15), 4), wood),
    shape(
      'M-15 -36C-30 -24 -32 -8 -22 -7L-12 -14V22C-12 32 3 32 3 22V2C6 7 14 6 15 -1C24 4 29 -2 29 -10Q30 -26 22 -36Z',
      skin,
    ),
    shape('M-19 -47H26V-35H-19Z', aqua),
    stroke('M3 2V-8M15 -1V-9M-23 22L-38 18M-22 11L-32 4M14 22L29 18'),
  ],
  touching: () => [
    shape('M-47 42V14C-47 -12 -11 -12 -11 14V42Z', coral),
    shape('M11 42V14C11 -12 47 -12 47 14V42Z', aqua),
    limb('M-27 11L-6 19L14 9', skin, 8),
    disc([18, 7], 8, skin),
    head(-29, -21),
    head(29, -21),
    stroke('M0 -4L-3 -11'),
  ],
  mask: () => [
    stroke('M-35 -14Q-48 -10 -46 14M35 -14Q48 -10 46 14'),
    shape('M-36 -44Q0 -30 36 -44C43 6 28 47 0 47C-28 47 -43 6 -36 -44Z', violet),
    shape('M-26 -8Q-17 -28 -7 -8Q-17 -12 -26 -8ZM26 -8Q17 -28 7 -8Q17 -12 26 -8Z', INK),
    shape('M-20 11Q0 19 20 11C17 41 -17 41 -20 11Z', WHITE),
    shape('M-8 24H8V34C8 45 -8 45 -8 34Z', coral),
  ],
  'card-house': () => {
    const tent = (x: number, y: number, fill: Hex): Drawing =>
      at({ x, y }, shape('M-7 -40H8L23 0H8Z', fill), shape('M-7 -40L8 0H-22Z', WHITE));
    return [tent(-23, 45, coral), tent(23, 45, sky), shape('M-41 -4H41V5H-41Z', gold), tent(0, -4, violet)];
  },
  'crazy-hands': () => [
    [false, true].map((flip) =>
      at(
        { flip },
        limb('M12 4L31 -4L38 -24', aqua, 7),
        limb('M12 20L27 29L39 22', coral, 7),
        disc([38, -30], 9, skin),
        disc([40, 16], 9, skin),
      ),
    ),
    shape('M-17 45V9C-17 -14 17 -14 17 9V45Z', coral),
    head(0, -22),
  ],
  kaleidoscope: () => {
    const shard = reusable(shape('M0 0L-11 -23L0 -41L11 -23Z', WHITE));
    return [
      range(6).map((index) =>
        at(
          { rotate: 60 * index + 30 },
          shape('M0 0L-23 -41Q0 -53 23 -41Z', cyclic([coral, sky, leaf, orange, violet, pink], index)),
        ),
      ),
      range(6).map((index) => at({ rotate: 60 * index }, shard)),
      shape(polygonOutline(starCorners(3, 13, 13)), gold),
    ];
  },
};
