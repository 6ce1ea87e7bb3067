import type { Point, Size } from '../../../../engine/core/geometry.ts';
import { recordOf } from '../../../../engine/core/list.ts';
import { type Edge, edge, type Flap, type Net, netOf, notch, notched, tab } from '../../../../engine/print/net.ts';
import { group } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';

/** A box that stands with its lid up. */
export interface TuckBoxSize extends Size {
  readonly depth: number;
}

type Art = (size: Size) => Drawing;

/** What is printed on each kind of panel, in its own coordinates. The sides and the back lie on their side in those. */
export type BoxArt = Readonly<Record<'front' | 'back' | 'side' | 'lid' | 'plain', Art>>;

/** For a net that is only measured. */
export const NO_ART: BoxArt = recordOf(['front', 'back', 'side', 'lid', 'plain'], () => () => group());

const TUCK = 14;
const DUST = 16;
const SEAM = 7;
/** Flaps that go inside are this much narrower at each end. */
const EASE = 0.6;

/** The base is two halves that meet in a seam: with a whole one, a deep box would not fit on the sheet. */
export function tuckBoxNet({ width, height, depth }: TuckBoxSize, art: BoxArt): Net {
  const seam = Math.min(SEAM, depth / 3);
  const dust = (side: string, end: Edge): Flap => ({
    name: `${side} flap ${end}`,
    on: edge(side, end),
    height: Math.min(DUST, width / 2 - 1, (depth + seam) / 2),
    inset: [EASE, EASE],
    shape: sloped,
    // The top of the box is the left end of the left side, and the right end of the right. Those at the bottom are glued.
    art: side === end ? art.plain : undefined,
  });
  return netOf(
    { name: 'front', width, height, shape: thumbed, art: art.front },
    { name: 'left', on: edge('front', 'left'), height: depth, art: art.side },
    { name: 'right', on: edge('front', 'right'), height: depth, art: art.side },
    { name: 'back', on: edge('right', 'bottom'), height: width, art: art.back },
    { name: 'lid', on: edge('back', 'right'), height: depth, art: art.lid },
    {
      name: 'tuck',
      on: edge('lid', 'bottom'),
      height: Math.min(TUCK, height / 3),
      inset: [EASE, EASE],
      shape: sloped,
      art: art.plain,
    },
    { name: 'front base', on: edge('front', 'bottom'), height: (depth - seam) / 2 },
    { name: 'back base', on: edge('back', 'left'), height: (depth + seam) / 2 },
    ...['left', 'right'].flatMap((side) => [dust(side, 'left'), dust(side, 'right')]),
    tab('A', edge('left', 'bottom'), edge('back', 'bottom')),
    { ...tab('B', edge('front base', 'bottom'), edge('back base', 'bottom'), seam), fold: 0 },
  );
}

/** Straight at first, to grip, then narrowing, to slip in. */
function sloped({ width, height }: Size): Point[] {
  const slope = Math.min(4, width / 4);
  return [
    [0, 0],
    [width, 0],
    [width, height * 0.4],
    [width - slope, height],
    [slope, height],
    [0, height * 0.4],
  ];
}

/** With a notch at the top, through which a thumb opens the lid. */
function thumbed({ width, height }: Size): Point[] {
  return notched({ width, height }, 'top', notch([width / 2, 0], [-width / 7, 0], [0, Math.min(5, height / 16)]));
}
