import { type Hex, mix } from '../../../engine/core/colour.ts';
import type { Point } from '../../../engine/core/geometry.ts';
import { at, circle, ellipse, group, path, reusable } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import type { Face } from '../rules/faces.ts';
import { CAST } from './cast.ts';
import { EXTRAS } from './extras.ts';
import { BROWS, drawEyes } from './eyes.ts';
import { MOUTHS, NOSES } from './mouths.ts';
import { outlined, patch, stroke, withMirrorImage } from './pen.ts';
import { LEANS } from './poses.ts';

const HEAD =
  'M-27 -4C-27 -22 -16 -30 0 -30C16 -30 27 -22 27 -4C27 2 28.4 6 27.6 11C25.6 23 13 28.6 0 28.6C-13 28.6 -25.6 23 -27.6 11C-28.4 6 -27 2 -27 -4Z';
export const MOUTH_Y = 16;
const ROSY = '#f4606c';
const TINT = 0.32;

const FRECKLE_SPOTS: readonly Point[] = [
  [15.4, 9],
  [18.6, 10.6],
  [20.4, 8],
];
const FRECKLES = reusable(withMirrorImage(FRECKLE_SPOTS.map((spot) => circle(spot, 0.55, patch('#c9814e')))));

function ear(skin: Hex): Drawing {
  return group(ellipse([28.4, 4], 4.4, 5.2, outlined(skin)), stroke('M29 6Q31.4 3.6 29.4 1.8', 0.7));
}

/** The head with its ears, its nose and the front of its hair, but with no expression. */
export function drawBlankHead(look: Face['look']): Drawing {
  const { skin, hair } = CAST[look];
  return group(withMirrorImage(ear(skin)), path(HEAD, outlined(skin)), hair.front, NOSES.plain);
}

/** The eyes, brows, nose and mouth, with whatever lies on the face. */
export function drawFeatures(face: Face): Drawing {
  return group(
    drawEyes(face),
    BROWS[face.brows],
    NOSES[face.nose],
    at({ y: MOUTH_Y }, MOUTHS[face.mouth]),
    face.extras.map((name) => EXTRAS[name].onFace),
  );
}

/** Draws the head, centred on 0,0, without the hair that hangs behind it. */
export function drawHead(face: Face): Drawing {
  const child = CAST[face.look];
  const extras = face.extras.map((name) => EXTRAS[name]);
  const skin = extras.reduce((colour, { tint }) => (tint ? mix(colour, tint, TINT) : colour), child.skin);
  const [x, y] = LEANS[face.lean].turn;
  return group(
    withMirrorImage(ear(skin)),
    path(HEAD, outlined(skin)),
    at(
      { x, y },
      withMirrorImage(ellipse([18, 10], 4.8, 3.3, patch(mix(skin, ROSY, 0.27)))),
      child.freckles && FRECKLES,
    ),
    child.hair.front,
    at({ x, y }, drawFeatures(face)),
  );
}
