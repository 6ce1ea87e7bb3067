import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Point, polar, type Size } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { type Net, netOf } from '../../../../engine/print/net.ts';
import { at, circle, group, path, polygon, rect } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { CREAM, GREY, INK, ORANGE } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { withMirrorImage } from '../../face/pen.ts';
import { LILAC, PLUM } from '../art/style.ts';
import { TINY_FACES } from '../art/wallpaper.ts';
import { hole, symmetrical } from './outlines.ts';
import { PROPS } from './words.ts';

const GOLD = '#ffd23f';
const PLEATS = { count: 20, tip: 52, valley: 46 };
const RIBBON: Size = { width: 132, height: 226 };
/** The centre of the rosette, which is the origin of the whole drawing. */
const CENTRE: Point = [RIBBON.width / 2, PLEATS.tip];
export const RIBBON_HOLE: Point = [CENTRE[0], 11];
/** How many tips and valleys lie between the top of the rosette and the start of the right tail. */
const PLEATS_ABOVE_TAIL = 14;
/** The right tail, from the rosette round to the fork. */
const TAIL: readonly Point[] = [
  [66, 166],
  [40, 157],
  [18, 174],
  [0, 62],
];
/** The lines for names run down the middle of a tail, which leans by `lean` degrees. */
const NAMES = { count: 10, x: 14.2, top: 64, pitch: 9.4, width: 33, lean: 9.3 };

/** A corner of the rosette. Tips and valleys alternate, clockwise from the tip at the top. */
function pleat(index: number): Point {
  return polar([0, 0], index % 2 ? PLEATS.valley : PLEATS.tip, -90 + (index * 180) / PLEATS.count);
}

function tails(): Drawing {
  const { count, x, top, pitch, width, lean } = NAMES;
  const rule = (y: number): Drawing => path(`M${2.5 - width / 2} ${y}h${width - 5}`, { stroke: GREY, width: 0.25 });
  return group(
    rect({ x: -CENTRE[0], y: 0, ...RIBBON }, { fill: PLUM, wash: true }),
    withMirrorImage(
      at(
        { x, rotate: -lean },
        rect({ x: -width / 2, y: top - pitch, width, height: count * pitch + 4 }, { fill: WHITE }, 3),
        range(count).map((row) => rule(top + row * pitch)),
      ),
    ),
  );
}

function rosette(title: string, lang: Language): Drawing {
  const corners = range(2 * PLEATS.count).map(pleat);
  const pen = { stroke: INK, width: 0.8 };
  return group(
    polygon(corners, { fill: GOLD, wash: true }),
    range(PLEATS.count).map((index) =>
      polygon([[0, 0], pleat(2 * index), pleat(2 * index + 1)], { fill: mix(GOLD, ORANGE, 0.55), wash: true }),
    ),
    polygon(corners, { ...pen, width: 1.2 }),
    circle([0, 0], 35.5, { ...pen, fill: LILAC }),
    circle([0, 0], 32, { ...pen, fill: CREAM }),
    at(
      { y: -11, scale: 0.26 },
      path('M-30-30L-38-68L-17-53L0-74L17-53L38-68L30-30Z', { stroke: INK, width: 3.5, fill: ORANGE }),
      circle([0, 0], 48, { stroke: INK, width: 3.5, fill: GOLD }),
      path(TINY_FACES.merry, { stroke: INK, width: 5 }),
    ),
    label(lang.fonts, lang.say(PROPS.winner), [0, 9.5], centredBold(11, PLUM), 52),
    label(lang.fonts, title, [0, 20.5], centredBold(5), 36),
  );
}

/** The winner's ribbon, which shows the game's `title`. */
export function ribbonNet(title: string, lang: Language): Net {
  const [x, y] = CENTRE;
  return netOf({
    name: 'ribbon',
    ...RIBBON,
    shape: () => symmetrical([...range(PLEATS_ABOVE_TAIL).map(pleat), ...TAIL], CENTRE),
    windows: () => [hole(RIBBON_HOLE)],
    art: () => at({ x, y }, tails(), rosette(title, lang)),
  });
}
