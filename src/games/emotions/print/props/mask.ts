import { WHITE } from '../../../../engine/core/colour.ts';
import { boxOf, type Point, type Size, translation } from '../../../../engine/core/geometry.ts';
import { flatten, transformOutline } from '../../../../engine/core/path.ts';
import { parsePathData } from '../../../../engine/core/path-data.ts';
import { edge, type Flap, type Net, netOf, tapered } from '../../../../engine/print/net.ts';
import { at, circle, ellipse, group, path, rect } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK, ORANGE } from '../../../../engine/scene/style.ts';
import { withMirrorImage } from '../../face/pen.ts';
import { PLUM } from '../art/style.ts';
import { hole, symmetrical } from './outlines.ts';

export const MASK: Size = { width: 156, height: 192 };
/** The point midway between the eyes, which is the origin of the face's drawing. */
export const BRIDGE: Point = [MASK.width / 2, 88];
/**
 * The eye holes, with `x` measured from `BRIDGE`. They are wide, so that a child's more closely set eyes see through
 * them too.
 */
export const EYE = { x: 30, rx: 12, ry: 10 };
/** A flap doubles the paper round each string hole, which lies `hole` from the edge. */
export const FLAP = { width: 28, depth: 17, hole: 9 };

const SKIN = '#ffd95e';
const BLUSH = '#ffab70';
const TONGUE = '#f2799f';
const IRIS = '#35bcd4';
const PEN = { stroke: INK, width: 1.8 };
/** The right half of the outline, from the top tuft to the chin. It is straight where the flap is attached. */
const RIGHT_HALF = 'M0-88L12-73L31-84L36-67L58-72L57-54L76-50L71-31L78-14V14C78 70 50 104 0 104';
export const NOSE = 'M-8 4C-9 18-20 22-20 32C-20 46 20 46 20 32C20 22 9 18 8 4';

function hair(): Drawing {
  return path('M-90-100H90V-22L68-27L62-43L47-42L38-56L20-50L8-60L-8-50L-22-58L-36-47L-52-49L-60-34L-90-20Z', {
    ...PEN,
    fill: PLUM,
  });
}

/** One eye pops under a raised brow, and the other squints. */
function eyes(): Drawing {
  return group(
    ellipse([-EYE.x, -3], 21, 24, { ...PEN, fill: WHITE }),
    path('M10 4C8-12 18-17 30-16C44-17 53-10 52 3C48 20 14 21 10 4Z', { ...PEN, fill: WHITE }),
    withMirrorImage(ellipse([EYE.x, 0], EYE.rx + 2.6, EYE.ry + 2.6, { ...PEN, width: 0.9, fill: IRIS })),
    path('M-55-26C-50-46-22-50-10-33C-24-39-42-37-55-26Z', { ...PEN, fill: INK }),
    path('M10-24C24-35 46-33 58-17C44-24 26-25 10-24Z', { ...PEN, fill: INK }),
    path('M20 22Q33 26 46 19', { ...PEN, width: 1.2 }),
  );
}

function cheeks(): Drawing {
  const freckles: Point[] = [
    [49, 30],
    [58, 28],
    [55, 36],
  ];
  return withMirrorImage(
    ellipse([54, 32], 14, 10, { fill: BLUSH, wash: true }),
    ...freckles.map((spot) => circle(spot, 1.1, { fill: INK })),
  );
}

function mouth(): Drawing {
  return group(
    path('M-44 53C-20 60 20 58 46 47C44 74 20 84-2 84C-22 84-40 74-44 53Z', { ...PEN, fill: INK }),
    path('M-16 57V66Q-9 68-3 67V57ZM1 57V67Q8 68 14 65V55.5Z', { ...PEN, width: 1, fill: WHITE }),
    path('M-8 75C0 69 8 72 11 73C16 68 25 67 30 69C37 82 33 94 20 96C6 98-4 90-8 75Z', { ...PEN, fill: TONGUE }),
    path('M11 73Q15 80 16 87M-49 57Q-48 51-42 48M42 43Q49 44 52 50', PEN),
  );
}

/** The nose has no outline of its own, so that the only line round it is the one to cut along. */
function nose(): Drawing {
  return group(path(NOSE, { fill: ORANGE, wash: true }), ellipse([-7, 28], 5, 3.2, { fill: WHITE, wash: true }));
}

export function maskNet(): Net {
  const skin = (size: Size): Drawing => rect(boxOf(size), { fill: SKIN, wash: true });
  const [x, y] = BRIDGE;
  const [above, below] = [y - FLAP.width / 2, MASK.height - y - FLAP.width / 2];
  const flap = (side: 'left' | 'right', inset: Flap['inset']): Flap => ({
    name: side,
    on: edge('face', side),
    height: FLAP.depth,
    inset,
    fold: 180,
    shape: (size) => tapered(size, 4),
    windows: ({ width }) => [hole([width / 2, FLAP.hole])],
    art: skin,
  });
  return netOf(
    {
      name: 'face',
      ...MASK,
      shape: () => symmetrical(flatten(parsePathData(RIGHT_HALF), 36).flat(), BRIDGE),
      windows: () => [
        ...[-EYE.x, EYE.x].map((offset) => hole([x + offset, y], EYE.rx, EYE.ry)),
        ...[FLAP.hole, MASK.width - FLAP.hole].map((across) => hole([across, y])),
      ],
      liftUps: () => flatten(transformOutline(parsePathData(NOSE), translation(x, y))),
      art: (size) => group(skin(size), at({ x, y }, hair(), cheeks(), eyes(), mouth(), nose())),
    },
    flap('left', [above, below]),
    flap('right', [below, above]),
  );
}
