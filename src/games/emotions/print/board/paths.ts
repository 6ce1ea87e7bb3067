import { type Hex, mix, WHITE } from '../../../../engine/core/colour.ts';
import { between, boxAround, type Point } from '../../../../engine/core/geometry.ts';
import { cyclic, memoize, range } from '../../../../engine/core/list.ts';
import { boxOutline, type Outline, polygonOutline } from '../../../../engine/core/path.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { at, group, path, rect, reusable } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { starCorners } from '../../../common/illustration.ts';
import {
  HOUSES,
  type House,
  houseAt,
  isStarred,
  type Level,
  PATHS,
  type PathName,
  START,
  TOWER,
} from '../../rules/board.ts';
import { modeIcon, STAR_ICON, specialIcon } from '../art/icons/index.ts';
import { PALETTE } from '../art/palette.ts';
import { PATH_COLOURS } from '../art/style.ts';
import type { Kit } from '../kit.ts';
import { houseArt, PLANTS, SPECIAL_HOUSES, TOWN_PEN } from './houses.ts';
import { BOARD_SIZE, CORNER, OVERHANG, siteOf } from './layout.ts';

const { shape, disc, limb } = TOWN_PEN;
const ROAD_WIDTH = 7.5;

/** The green path is a lane with round plates. The red one is a flight of steps with square plates. */
const PLATES: Readonly<Record<PathName, Drawing>> = {
  green: reusable(disc([0, 0], 5.3, WHITE)),
  red: reusable(shape(boxOutline(boxAround([0, 0], 10), 0.8), WHITE)),
};
const ARROWHEAD = 'M0 -2.1L2.3 1.9L0 1L-2.3 1.9Z';
const ARROW = reusable(path(ARROWHEAD, { stroke: WHITE, width: 1.3 }), path(ARROWHEAD, { fill: INK }));
const numeral = memoize((number: number) => reusable(label(NUNITO_ONLY, String(number), [0, 0], centredBold(6.4))));
const SIGN = reusable(rect(boxAround([0, 0], 13.2), { fill: WHITE, stroke: INK, width: 0.25 }, 3));
const BURST = reusable(shape(polygonOutline(starCorners(12, 8, 6.6)), WHITE));

export function pathsAt(level: Level): readonly PathName[] {
  return level === 'novice' ? ['green'] : PATHS;
}

/** The houses of a path, from START to the last one before the tower. */
export function housesOf({ deck, level }: Kit, name: PathName): House[] {
  return range(TOWER).map((number) => houseAt(deck.board, level, name, number));
}

/** One path with its houses, up to the tower. */
export function pathArt(kit: Kit, name: PathName): Drawing {
  const houses = housesOf(kit, name);
  const stops = range(TOWER + 1).map((number) => siteOf(name, number).stop);
  const [start, corner, finish] = [START, CORNER, TOWER].map((number) => cyclic(stops, number).join(' '));
  return group(
    houses.map((each) => path(plotOutline(name, each.number), { fill: plotColour(each), wash: true })),
    path(
      houses.flatMap(({ number }) => plotOutline(name, number)),
      { stroke: PATH_COLOURS[name], width: 0.7 },
    ),
    houses.map(building),
    road(name, `M${start}L${corner}L${finish}`),
    houses.map(({ number }) => {
      const [x, y] = between(cyclic(stops, number), cyclic(stops, number + 1));
      return at({ x, y, rotate: number < CORNER ? 0 : name === 'green' ? 90 : -90 }, ARROW);
    }),
    houses.map(({ number }) => numberPlate(name, number, cyclic(stops, number))),
    houses.map((each) => signOrTree(each, kit.options.lang)),
  );
}

export function road(name: PathName, data: string): Drawing {
  const colour = PATH_COLOURS[name];
  return group(
    limb(data, colour, ROAD_WIDTH),
    name === 'red' && path(data, { stroke: mix(colour, INK, 0.4), width: ROAD_WIDTH, dash: [0.3, 1.6], butt: true }),
  );
}

export function numberPlate(name: PathName, number: number, [x, y]: Point): Drawing {
  return at({ x, y }, PLATES[name], numeral(number));
}

function plotColour({ path: name, number, special }: House): Hex {
  if (special) return special === 'thirteen' ? PALETTE.violet : PALETTE.gold;
  return mix(PATH_COLOURS[name], WHITE, number === START ? 0.5 : number % 2 ? 0.88 : 0.74);
}

/** The outline of a house's plot, extended into the bleed where it touches the edge of the board. */
export function plotOutline(name: PathName, number: number): Outline {
  const { x, y, width, height } = siteOf(name, number).plot;
  const overhang = (touches: boolean): number => (touches ? OVERHANG : 0);
  const [left, top] = [overhang(x === 0), overhang(y === 0)];
  const right = overhang(x + width === BOARD_SIZE.width);
  const bottom = overhang(y + height === BOARD_SIZE.height);
  return boxOutline({ x: x - left, y: y - top, width: width + left + right, height: height + top + bottom });
}

function building({ path: name, number, special }: House): Drawing | undefined {
  if (number === START) return undefined;
  const [x, y] = siteOf(name, number).doorstep;
  const index = number + PATHS.indexOf(name) * HOUSES;
  if (number === CORNER) return at({ x, y, scale: 1.25 }, houseArt(index, 25), at({ y: -11 }, BALCONY));
  return at({ x, y }, special ? SPECIAL_HOUSES[special] : houseArt(index, number > CORNER ? 11.5 : undefined));
}

const BALCONY = reusable(
  shape('M-5.5 -3V-9C-5.5 -12 -1.5 -12 -1.5 -9V-3ZM5.5 -3V-9C5.5 -12 1.5 -12 1.5 -9V-3Z', PALETTE.ice),
  shape('M-8.5 0V-3.6H8.5V0ZM-5 0V-3.6H5V0ZM-1.7 0V-3.6H1.7V0Z', WHITE),
);

/** The icon of a house, or a tree where it has none. */
function signOrTree(place: House, lang: Language): Drawing | undefined {
  const [x, y] = siteOf(place.path, place.number).icon;
  const art = houseSign(place, lang);
  if (art) return at({ x, y }, art);
  return at({ x, y: y + 6.5, scale: 0.9 }, cyclic(PLANTS, place.number));
}

/** The sign of a mode or a special house, centred on 0,0 and at its printed size. */
export function houseSign({ mode, special }: Pick<House, 'mode' | 'special'>, lang: Language): Drawing | undefined {
  if (special) return group(BURST, at({ scale: 0.105 }, specialIcon(special, lang)));
  if (!mode) return undefined;
  return group(
    SIGN,
    at({ scale: 0.118 }, modeIcon(mode)),
    isStarred(mode) && at({ x: 4.9, y: -5.7, scale: 0.056 }, STAR_ICON),
  );
}
