import { type Hex, mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxOf, grow } from '../../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../../engine/core/list.ts';
import { polygonOutline } from '../../../../engine/core/path.ts';
import { at, group, path, rect, reusable } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { starCorners } from '../../../common/illustration.ts';
import { HOUSES, TOWER } from '../../rules/board.ts';
import { PALETTE } from '../art/palette.ts';
import { LILAC, PLUM } from '../art/style.ts';
import { houseArt, PLANTS, TOWER_FACE, TOWN_PEN } from './houses.ts';
import { BOARD_SIZE, MIDDLE, OVERHANG, siteOf } from './layout.ts';
import { plotOutline } from './paths.ts';

/** A place for scenery. `x` is measured from the middle of the board, and `y` from its top. */
type Spot = readonly [x: number, y: number, scale: number];

const { shape, disc, stroke, dots } = TOWN_PEN;
const { aqua, coral, gold, ice, ivory, leaf, orange, pink, sky, violet, wood } = PALETTE;
const TOWER_FOOT = 172;

const CLOUD = reusable(
  shape('M-9 0C-14 0 -13 -6 -8 -5.4C-8 -11 0 -12 1.6 -7C4 -9.5 8.6 -8 8 -4.8C13 -5 13 0 9 0Z', WHITE),
);
const SUN = group(
  shape(polygonOutline(starCorners(12, 13, 9.5)), orange),
  disc([0, 0], 8, gold),
  dots(1.5, [-2.8, -1.6], [2.8, -1.6]),
  stroke('M-3.4 2Q0 5.6 3.4 2'),
);
const BALLOON = group(
  stroke('M-3 12L-2 17M3 12L2 17'),
  shape('M-3 12C-20 -2 -8 -12 0 -12C8 -12 20 -2 3 12Z', coral),
  shape('M-1.2 12C-8 0 -5 -12 0 -12C5 -12 8 0 1.2 12Z', ivory),
  shape('M-2.8 17H2.8L2.2 21H-2.2Z', wood),
);
const POND = group(
  shape('M-30 0C-30 -12 -8 -11 4 -10C22 -11 32 -6 31 1C29 11 8 9 -3 10C-18 11 -30 8 -30 0Z', sky),
  stroke('M-21 2q2 -2 4 0t4 0M13 3q2 -2 4 0t4 0'),
  shape('M-6 0H6L4 3.5H-4Z', coral),
  shape('M0 -1V-13L6 -1ZM-1 -1V-9L-5.5 -1Z', WHITE),
);

const CLOUDS: readonly Spot[] = [
  [-36, 64, 0.8],
  [-60, 104, 0.9],
  [34, 100, 0.75],
  [62, 62, 0.7],
];
const FAR_HOUSES: readonly Spot[] = [
  [-63, 136, 0.85],
  [-46, 132, 0.95],
  [-29, 136, 0.85],
  [30, 137, 0.9],
  [47, 131, 0.85],
  [64, 133, 0.9],
];
const NEAR_HOUSES: readonly Spot[] = [
  [-56, 166, 1.2],
  [-32, 170, 1.1],
  [33, 169, 1.2],
  [57, 165, 1.1],
];
const HILL_TREES: readonly Spot[] = [
  [-71, 158, 1],
  [-43, 152, 1],
  [-21, 156, 1],
  [21, 152, 0.9],
  [46, 149, 0.9],
  [70, 154, 1],
];
const FOOT_TREES: readonly Spot[] = [
  [-67, 367, 1.2],
  [-56, 369, 1],
  [-30, 368, 1.1],
  [30, 368, 1.2],
  [56, 369, 1],
  [67, 367, 1.2],
];
const PARK_HOUSES: readonly Spot[] = [
  [-48, 218, 1.6],
  [46, 230, 1.7],
  [-52, 272, 1.7],
  [-46, 330, 1.6],
  [46, 336, 1.7],
];
const PARK_TREES: readonly Spot[] = [
  [-24, 206, 1.5],
  [26, 200, 1.4],
  [62, 200, 1.6],
  [-64, 240, 1.4],
  [-28, 250, 1.6],
  [64, 258, 1.4],
  [-64, 304, 1.6],
  [22, 316, 1.4],
];
const COUNTRY_CLOUDS: readonly Spot[] = [
  [42, 26, 1.2],
  [96, 40, 1.4],
  [104, 92, 1],
];
const COUNTRY_HOUSES: readonly Spot[] = [
  [88, 134, 1],
  [110, 138, 1.1],
];

function scattered(spots: readonly Spot[], art: (index: number) => Drawing): Drawing[] {
  return spots.map(([x, y, scale], index) => at({ x: MIDDLE + x, y, scale }, art(index)));
}

function plant(index: number): Drawing {
  return cyclic(PLANTS, index);
}

function hill(top: number, rise: number, fill: Hex): Drawing {
  const [right, bottom] = [BOARD_SIZE.width + OVERHANG, BOARD_SIZE.height + OVERHANG];
  const crest = `M${-OVERHANG} ${top}C50 ${top - rise} 90 ${top - rise} ${MIDDLE} ${top - rise / 3}C166 ${top - rise} 206 ${top - rise} ${right} ${top}`;
  return group(path(`${crest}V${bottom}H${-OVERHANG}Z`, { fill, wash: true }), stroke(crest));
}

/** The sky, the hills and the old town round the tower. */
export function backdrop(): Drawing {
  return group(
    rect(grow(boxOf(BOARD_SIZE), OVERHANG), { fill: mix(LILAC, WHITE, 0.3), wash: true }),
    at({ x: MIDDLE - 54, y: 74 }, SUN),
    at({ x: MIDDLE + 52, y: 82, rotate: 6 }, BALLOON),
    scattered(CLOUDS, () => CLOUD),
    hill(138, 22, mix(aqua, WHITE, 0.55)),
    scattered(FAR_HOUSES, (index) => houseArt(2 * HOUSES + 1 + index)),
    hill(156, 16, mix(leaf, WHITE, 0.45)),
    path(
      `M${MIDDLE - 6} ${TOWER_FOOT}C100 230 130 240 112 290S100 350 104 380H150C134 340 128 330 134 290S124 230 ${MIDDLE + 6} ${TOWER_FOOT}Z`,
      { fill: ivory, wash: true },
    ),
    scattered(HILL_TREES, plant),
    scattered(NEAR_HOUSES, (index) => houseArt(2 * HOUSES + 7 + index)),
    scattered(FOOT_TREES, plant),
  );
}

/**
 * The park below the tower. Only scenery whose top is lower than `legendBottom` is drawn, to keep clear of the legend.
 */
export function park(legendBottom: number): Drawing {
  const clearOfLegend = (spots: readonly Spot[]): Spot[] =>
    spots.filter(([, y, scale]) => y - 17 * scale > legendBottom);
  return group(
    legendBottom < 268 && at({ x: MIDDLE + 40, y: 283 }, POND),
    scattered(clearOfLegend(PARK_TREES), plant),
    scattered(clearOfLegend(PARK_HOUSES), (index) => houseArt(2 * HOUSES + 11 + index)),
  );
}

/** Woods and sky in place of the red path, at a level that has none. */
export function countryside(): Drawing {
  return group(
    scattered(COUNTRY_CLOUDS, () => CLOUD),
    scattered(COUNTRY_HOUSES, (index) => houseArt(HOUSES + 1 + index)),
    scattered(
      range(10).map((row) => [row % 2 ? 90 : 112, 176 + 20 * row, 1.5]),
      (row) => (row % 3 === 1 ? houseArt(HOUSES + 3 + row) : plant(Math.floor(row / 2))),
    ),
  );
}

/** The background of the finish, which is drawn under the roads. */
export function summit(): Drawing {
  const { stop } = siteOf('green', TOWER);
  const rays = 'M0 0L-15.4 -22V-30H-12ZM0 0L-4 -30H4ZM0 0L15.4 -22V-30H12ZM0 0L-15.4 -6V-13ZM0 0L15.4 -6V-13Z';
  return group(
    path(plotOutline('green', TOWER), { fill: gold, wash: true }),
    at({ x: stop[0], y: stop[1] }, path(rays, { fill: ivory, wash: true })),
  );
}

export function tower(): Drawing {
  const window = reusable(shape('M-2.6 0V-6C-2.6 -10 2.6 -10 2.6 -6V0Z', ice), stroke('M0 0V-9M-2.6 -4.5H2.6'));
  const bricks = reusable(stroke('M-2 0H3M0 2H5M-3 4H1'));
  const bunting = range(5).map((index) =>
    at(
      { x: 6.6 * index - 13.2, y: 126 + 2.6 * Math.sin((index * Math.PI) / 4) },
      shape('M-2.8 0H2.8L0 5.5Z', cyclic([coral, gold, aqua, pink, sky], index)),
    ),
  );
  return at(
    { x: MIDDLE },
    shape(`M-13 50H13L18 ${TOWER_FOOT}H-18Z`, ivory),
    shape('M-16 121H16L18 124H-18ZM-15 90H15L17 87H-17Z', violet),
    at({ y: 81, scale: 1.75 }, TOWER_FACE),
    shape('M-13 57H13V62Q9.7 66 6.5 62Q3.2 66 0 62Q-3.2 66 -6.5 62Q-9.7 66 -13 62Z', coral),
    disc([0, 105], 10, gold),
    disc([0, 105], 7.8, WHITE),
    stroke('M0 99.5V105L3.8 107.4'),
    dots(0.9, [0, 111.2], [-6.2, 105], [6.2, 105]),
    bunting,
    [-8, 8].map((x) => at({ x, y: 148 }, window)),
    at({ x: -13, y: 158 }, bricks),
    at({ x: 10, y: 153 }, bricks),
    shape(`M-6.5 ${TOWER_FOOT}v-11c0 -9 13 -9 13 0v11Z`, PLUM),
    stroke(`M0 ${TOWER_FOOT}v-17.6`),
    shape('M-18 38H-12V42H-9V38H-3V42H3V38H9V42H12V38H18V53L13 58H-13L-18 53Z', violet),
    stroke('M0 20V3.5'),
    shape('M0 3.5H12V12H0Z', WHITE),
    path('M0 3.5h4v2.8h-4ZM8 3.5h4v2.8h-4ZM4 6.3h4v2.9h-4ZM0 9.2h4v2.8h-4ZM8 9.2h4v2.8h-4Z', { fill: INK }),
    at(
      { y: siteOf('green', TOWER).stop[1] },
      shape(polygonOutline(starCorners(10, 10.5, 8.2)), orange),
      disc([0, 0], 6.4, WHITE),
      label(NUNITO_ONLY, String(TOWER), [0, 0], centredBold(7.4)),
    ),
  );
}
