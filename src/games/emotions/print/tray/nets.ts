// The board leans back on two wings, over a tray that holds the box of cards as its weight. All of them are hinged to
// the board's back, and fold flat against it.

import {
  boxAround,
  boxOf,
  centreOf,
  cornersOf,
  type Point,
  polar,
  radians,
  type Size,
} from '../../../../engine/core/geometry.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { type Edge, edge, type Flap, type Net, netOf } from '../../../../engine/print/net.ts';
import { glueArea } from '../../../../engine/print/net-piece.ts';
import { at, group, rect } from '../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import { PLUM } from '../art/style.ts';
import { BOARD_SIZE } from '../board/layout.ts';
import { TRAY } from './words.ts';

/** How far the board leans back, in degrees. This angle puts the top of the board over the middle of the tray. */
export const LEAN = 18;
/** The tray's floor is as wide as a sheet allows, and the wings stand at its sides. */
export const FLOOR: Size = { width: 164, height: 216 };
const WALL = 14;
export const TAB = 10;
/** The distance from the board's side to a wing, which leaves room for a figure's clip. */
export const INSET = (BOARD_SIZE.width - FLOOR.width) / 2;

/** A wing is in two pieces, since it is taller than a sheet. Each has a `length` up the board, and a depth at each end. */
export const WING = {
  lower: { length: 150, top: 64, bottom: FLOOR.width - 2 },
  upper: { length: 194, top: 20, bottom: 64 },
  overlap: 14,
} as const;
/** The distance from the board's top edge to the tops of the wings, between which the ledge lies. */
export const HEADROOM = BOARD_SIZE.height - WING.lower.length - WING.upper.length + WING.overlap;
export const LEDGE: Size = { width: FLOOR.width - 2 * TAB - 2, height: 12 };

/**
 * The distance from the board's foot to the middle of the box of cards. With the box there, the board is as hard to tip
 * forwards as backwards.
 */
export const BOX_PLACE = 122;

export const SIDES_OF_BOARD = ['left', 'right'] as const;
type BoardSide = (typeof SIDES_OF_BOARD)[number];
export type StandNets = Readonly<Record<'tray' | 'ledge' | `${BoardSide}-${'lower' | 'upper'}`, Net>>;

/** The nets of the stand. Nobody looks behind the board, so they show only what is needed to build it. */
export function standNets(lang: Language): StandNets {
  const wing = (side: BoardSide, piece: 'lower' | 'upper'): Net =>
    wingNet(lang.fonts, side, piece, lang.say(TRAY[`${side}-${piece}`]));
  return {
    tray: trayNet(lang),
    'left-lower': wing('left', 'lower'),
    'left-upper': wing('left', 'upper'),
    ledge: netOf(gluedStrip({ width: LEDGE.width, height: TAB }), {
      name: 'ledge',
      on: edge('strip', 'top'),
      height: LEDGE.height,
      art: (size) => caption(lang.fonts, lang.say(TRAY.ledge), centreOf(boxOf(size)), size.width),
    }),
    'right-lower': wing('right', 'lower'),
    'right-upper': wing('right', 'upper'),
  };
}

function caption(fonts: Fonts, words: string, centre: Point, width: number, size = 5): Drawing {
  return label(fonts, words, centre, centredBold(size, PLUM), width - 8);
}

/** The strip by which a piece is glued to the back of the board. */
function gluedStrip(size: Size): Parameters<typeof netOf>[0] {
  return { name: 'strip', ...size, art: () => glueArea(cornersOf(boxOf(size))) };
}

/** The tray lies with its printed side up, to show where the box goes, so its walls fold towards the print. */
function trayNet(lang: Language): Net {
  const place = boxAround([FLOOR.width / 2, FLOOR.height - BOX_PLACE], 100, 66);
  const [x, y] = centreOf(place);
  const wall = (side: Edge): Flap => ({ name: side, on: edge('floor', side), height: WALL, fold: -90 });
  return netOf(
    {
      name: 'floor',
      ...FLOOR,
      art: () =>
        group(
          rect(place, { stroke: PLUM, width: 0.8 }, 5),
          at(
            { x, y, rotate: 180 },
            fitText(lang.fonts, lang.say(TRAY.boxHere), boxAround([0, 0], 88, 54), centredBold(7, PLUM)).drawing,
          ),
        ),
    },
    wall('left'),
    wall('right'),
    wall('top'),
    {
      name: 'strip',
      on: edge('floor', 'bottom'),
      height: TAB,
      inset: [TAB + 1, TAB + 1],
      fold: -90 - LEAN,
      art: (size) => caption(lang.fonts, lang.say(TRAY.glueBehind), centreOf(boxOf(size)), size.width, 3.6),
    },
  );
}

function wingNet(fonts: Fonts, side: BoardSide, piece: 'lower' | 'upper', name: string): Net {
  const { length, top, bottom } = WING[piece];
  // Points are given as distances down the hinge and out from it. For the right wing, the panel's x runs up the hinge.
  const placed = ([down, out]: Point): Point => [side === 'left' ? down : length - down, out];
  const foot: Point = [length - bottom * Math.tan(radians(LEAN)), bottom];
  const outline: Point[] =
    piece === 'upper'
      ? [
          [0, 0],
          [length, 0],
          [length, bottom],
          [length - WING.overlap, bottom],
          [0, top],
        ]
      : [[0, 0], [length, 0], foot, polar(foot, WALL, 180 + LEAN), [WING.overlap, top], [0, top]];
  const joint = cornersOf({ x: 0, y: 0, width: WING.overlap, height: top }).map(placed);
  return netOf(gluedStrip({ width: TAB, height: length }), {
    name: 'wing',
    on: edge('strip', side),
    height: bottom,
    shape: () => outline.map(placed),
    art: () =>
      group(piece === 'lower' && glueArea(joint), caption(fonts, name, placed([length * 0.6, 14]), length * 0.6)),
  });
}
