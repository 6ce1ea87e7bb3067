import { mix, WHITE } from '../../../engine/core/colour.ts';
import { boxAround, boxOf, type Point, type Size } from '../../../engine/core/geometry.ts';
import { polygonOutline } from '../../../engine/core/path.ts';
import type { Language } from '../../../engine/language/language.ts';
import { edge, type Net, netOf } from '../../../engine/print/net.ts';
import { netPiece } from '../../../engine/print/net-piece.ts';
import type { Piece } from '../../../engine/print/piece.ts';
import { at, circle, clipped, group, path, polygon, rect } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { INK, SOFT_INK } from '../../../engine/scene/style.ts';
import { label } from '../../../engine/scene/text.ts';
import type { Hero } from '../heroes/index.ts';

/** Once it is folded. */
export const FIGURE: Size = { width: 16, height: 24 };
const MARKER: Size = { width: 40, height: 40 };
const EDGE = { stroke: INK, width: 0.25 };

/** Two like faces, joined along the top, so that each is upright when they are glued back to back. */
function twoFaced(size: Size, corners: readonly Point[], face: Drawing): Net {
  const features = { shape: () => corners, art: () => face };
  return netOf(
    { name: 'front', ...size, ...features },
    { name: 'back', on: edge('front', 'top'), height: size.height, fold: 180, ...features },
  );
}

/** A rectangle with its top and its bottom corners cut off. */
function bevelled({ width, height }: Size, top: number, bottom: number): Point[] {
  const right: Point[] = [
    [width - top, 0],
    [width, top],
    [width, height - bottom],
    [width - bottom, height],
  ];
  return [...right, ...right.map(([x, y]): Point => [width - x, y]).reverse()];
}

const FIGURE_CORNERS = bevelled(FIGURE, 3, 1);
const MARKER_CORNERS = bevelled(MARKER, 11.7, 11.7);

function figureFace({ colour, emblem, name }: Hero, lang: Language): Drawing {
  return group(
    rect(boxOf(FIGURE), { fill: colour, wash: true }),
    at(
      { x: FIGURE.width / 2 },
      rect(boxAround([0, 10], 14, 15), { fill: mix(colour, WHITE, 0.82), wash: true }, 4.5),
      at({ y: 10, scale: 0.122 }, emblem),
      rect(boxAround([0, 20.6], 14, 4), { fill: WHITE }, 2),
      label(lang.say(name), [0, 20.6], { size: 2.7, weight: 'bold', align: 'centre' }, 12.4),
    ),
  );
}

export function figureNet(hero: Hero, lang: Language): Net {
  return twoFaced(FIGURE, FIGURE_CORNERS, figureFace(hero, lang));
}

export function figurePiece(hero: Hero, lang: Language): Piece {
  return netPiece(`figure-${hero.id}`, 'figure', figureNet(hero, lang), hero.colour);
}

/** A finished figure about 0,0, at its real size. `clip` is the side on which its paper clip sticks out. */
export function foldedFigure(hero: Hero, lang: Language, clip?: 'left' | 'right'): Drawing {
  return group(
    clip && at({ flip: clip === 'left' }, at({ x: -2, y: 1 }, paperClip())),
    cutOut(FIGURE, FIGURE_CORNERS, figureFace(hero, lang)),
  );
}

/** At its real size, from 0,0 to the end with two loops on the right. */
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
      label('13', [0, 0], { size: 19, weight: 'bold', align: 'centre', fill: WHITE, on: INK }),
    ),
  );
}

export function markerNet(): Net {
  return twoFaced(MARKER, MARKER_CORNERS, markerFace());
}

/** It has no bleed, which would hide the black line to cut along. */
export function markerPiece(): Piece {
  return netPiece('marker-13', 'marker', markerNet(), WHITE);
}

/** The finished marker about 0,0, at its real size. */
export function foldedMarker(): Drawing {
  return cutOut(MARKER, MARKER_CORNERS, markerFace());
}
