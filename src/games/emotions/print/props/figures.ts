import { mix, WHITE } from '../../../../engine/core/colour.ts';
import {
  type Box,
  boxAround,
  boxOf,
  centreOf,
  cornersOf,
  type Point,
  type Size,
} from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { polygonOutline } from '../../../../engine/core/path.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { edge, type Net, netOf } from '../../../../engine/print/net.ts';
import { at, circle, clipped, group, path, polygon, rect } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK, SOFT_INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import type { Hero } from '../art/heroes/index.ts';

/**
 * The size of a folded figure. A paper clip needs 8 mm of the board's edge, so a house has room for two at most. A
 * player who arrives later therefore clips their figure to the one that is there, at the end that has the name.
 */
export const FIGURE: Size = { width: 25, height: 17 };
/** Where the emblem is on a figure whose clip is at its left. */
export const EMBLEM_BOX: Box = { x: 1, y: 1, width: 15, height: 15 };
/** How far the clip sticks out. */
export const CLIP_REACH = 13;
const CLIP_LENGTH = 28;
const MARKER: Size = { width: 40, height: 40 };
const EDGE = { stroke: INK, width: 0.25 };

/** Two faces, joined along the top, so that each is upright when they are glued back to back. */
function twoFaced(size: Size, corners: readonly Point[], front: Drawing, back = front): Net {
  const shape = (): readonly Point[] => corners;
  return netOf(
    { name: 'front', ...size, shape, art: () => front },
    { name: 'back', on: edge('front', 'top'), height: size.height, fold: 180, shape, art: () => back },
  );
}

/** A rectangle with its corners cut off. */
function bevelled({ width, height }: Size, by: number): Point[] {
  const right: Point[] = [
    [width - by, 0],
    [width, by],
    [width, height - by],
    [width - by, height],
  ];
  return [...right, ...right.map(([x, y]): Point => [width - x, y]).reverse()];
}

const FIGURE_CORNERS = cornersOf(boxOf(FIGURE));
const MARKER_CORNERS = bevelled(MARKER, 11.7);

/** One face of a figure. `clip` is the end that has the paper clip, and the emblem is at that end too. */
function figureFace({ colour, emblem, name }: Hero, lang: Language, clip: 'left' | 'right'): Drawing {
  const fromClip = (x: number): number => (clip === 'left' ? x : FIGURE.width - x);
  const [x, y] = centreOf(EMBLEM_BOX);
  const nameX = (EMBLEM_BOX.x + EMBLEM_BOX.width + FIGURE.width) / 2;
  return group(
    rect(boxOf(FIGURE), { fill: colour, wash: true }),
    rect(boxAround([fromClip(x), y], EMBLEM_BOX.width), { fill: mix(colour, WHITE, 0.82), wash: true }, 4.5),
    at({ x: fromClip(x), y, scale: 0.13 }, emblem),
    at(
      { x: fromClip(nameX), y, rotate: -90 },
      rect(boxAround([0, 0], 15, 5), { fill: WHITE }, 2.5),
      label(lang.fonts, lang.say(name), [0, 0], centredBold(3), 13),
    ),
  );
}

export function figureNet(hero: Hero, lang: Language): Net {
  return twoFaced(FIGURE, FIGURE_CORNERS, figureFace(hero, lang, 'left'), figureFace(hero, lang, 'right'));
}

/** A finished figure centred on 0,0, at its real size, with its paper clip at one side. */
export function foldedFigure(hero: Hero, lang: Language, clip: 'left' | 'right' = 'left'): Drawing {
  return group(
    at({ flip: clip === 'left' }, at({ x: FIGURE.width / 2 + CLIP_REACH - CLIP_LENGTH }, paperClip())),
    cutOut(FIGURE, FIGURE_CORNERS, figureFace(hero, lang, clip)),
  );
}

/** For figures that share a house, the distance from the board's edge to the middle of each, in order of arrival. */
export function queueOf(count: number): number[] {
  return range(count).map((place) => (place + 0.5) * FIGURE.width);
}

/** A paper clip at its real size. It starts at 0,0, and its end with two loops is on the right. */
export function paperClip(): Drawing {
  return path('M9-2H22a2.2 2.2 0 0 1 0 4.4H3a3 3 0 0 1 0-6H24a3.8 3.8 0 0 1 0 7.6H9', { stroke: SOFT_INK, width: 0.7 });
}

function cutOut({ width, height }: Size, corners: readonly Point[], face: Drawing): Drawing {
  return at({ x: -width / 2, y: -height / 2 }, clipped(polygonOutline(corners), face), polygon(corners, EDGE));
}

function markerFace(): Drawing {
  return group(
    rect(boxOf(MARKER), { fill: INK }),
    at(
      { x: MARKER.width / 2, y: MARKER.height / 2 },
      circle([0, 0], 17, { stroke: WHITE, width: 0.9 }),
      circle([0, 0], 15, { stroke: WHITE, width: 0.6, dash: [0.01, 1.56] }),
      label(NUNITO_ONLY, '13', [0, 0], centredBold(19, WHITE, INK)),
    ),
  );
}

export function markerNet(): Net {
  return twoFaced(MARKER, MARKER_CORNERS, markerFace());
}

/** The finished marker centred on 0,0, at its real size. */
export function foldedMarker(): Drawing {
  return cutOut(MARKER, MARKER_CORNERS, markerFace());
}
