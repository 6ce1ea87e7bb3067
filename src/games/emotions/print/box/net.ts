import type { Point, Size } from '../../../../engine/core/geometry.ts';
import { recordOf } from '../../../../engine/core/list.ts';
import { type Edge, edge, type Flap, type Net, netOf, notch, notched, tab } from '../../../../engine/print/net.ts';
import { group } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';

/** The size of a box as it stands with its lid at the top. */
export interface TuckBoxSize extends Size {
  readonly depth: number;
}

type Art = (size: Size) => Drawing;

/**
 * What is printed on each kind of panel, in the panel's own coordinates. In those coordinates, the sides and the back
 * are turned by a quarter turn.
 */
export type BoxArt = Readonly<Record<'front' | 'back' | 'side' | 'lid' | 'plain', Art>>;

/** Blank art, for a net that is only measured. */
export const NO_ART: BoxArt = recordOf(['front', 'back', 'side', 'lid', 'plain'], () => () => group());

const TUCK_HEIGHT = 14;
const DUST_FLAP_HEIGHT = 16;
const SEAM = 7;
/** Flaps that go inside are this much narrower at each end. */
const CLEARANCE = 0.6;

/**
 * The net of a tuck box. Its base is two halves that meet in a seam, because with a base in one piece a deep box would
 * not fit on the sheet.
 */
export function tuckBoxNet({ width, height, depth }: TuckBoxSize, art: BoxArt): Net {
  const seam = Math.min(SEAM, depth / 3);
  const dustFlap = (side: string, end: Edge): Flap => ({
    name: `${side} flap ${end}`,
    on: edge(side, end),
    height: Math.min(DUST_FLAP_HEIGHT, width / 2 - 1, (depth + seam) / 2),
    inset: [CLEARANCE, CLEARANCE],
    shape: slopedFlap,
    // The top of the box is at the left end of the left side and the right end of the right side. The flaps at the
    // bottom are glued, so they are left blank.
    art: side === end ? art.plain : undefined,
  });
  return netOf(
    { name: 'front', width, height, shape: withThumbNotch, art: art.front },
    { name: 'left', on: edge('front', 'left'), height: depth, art: art.side },
    { name: 'right', on: edge('front', 'right'), height: depth, art: art.side },
    { name: 'back', on: edge('right', 'bottom'), height: width, art: art.back },
    { name: 'lid', on: edge('back', 'right'), height: depth, art: art.lid },
    {
      name: 'tuck',
      on: edge('lid', 'bottom'),
      height: Math.min(TUCK_HEIGHT, height / 3),
      inset: [CLEARANCE, CLEARANCE],
      shape: slopedFlap,
      art: art.plain,
    },
    { name: 'front base', on: edge('front', 'bottom'), height: (depth - seam) / 2 },
    { name: 'back base', on: edge('back', 'left'), height: (depth + seam) / 2 },
    ...['left', 'right'].flatMap((side) => [dustFlap(side, 'left'), dustFlap(side, 'right')]),
    tab('A', edge('left', 'bottom'), edge('back', 'bottom')),
    { ...tab('B', edge('front base', 'bottom'), edge('back base', 'bottom'), seam), fold: 0 },
  );
}

/** The outline of a flap: straight near the fold so that it grips, and narrower at the end so that it slips in. */
function slopedFlap({ width, height }: Size): Point[] {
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

/** The outline of the front, with a notch at the top through which a thumb opens the lid. */
function withThumbNotch({ width, height }: Size): Point[] {
  return notched({ width, height }, 'top', notch([width / 2, 0], [-width / 7, 0], [0, Math.min(5, height / 16)]));
}
