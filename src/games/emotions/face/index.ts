import { type Box, boxAround, chain, rotation, scaling, translation } from '../../../engine/core/geometry.ts';
import { boxOutline } from '../../../engine/core/path.ts';
import { clipped, transformed } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import type { Face } from '../rules/faces.ts';
import { drawForearms, drawTrunk } from './body.ts';
import { CAST } from './cast.ts';
import { EXTRAS } from './extras.ts';
import { drawHead } from './head.ts';
import { LEANS } from './poses.ts';

/** Everything stays within this square, and the shoulders are cut straight along its bottom edge. */
export const FACE_BOX: Box = boxAround([0, 0], 100);

/** A child from the chest up, with no background. */
export function drawFace(face: Face): Drawing {
  const lean = LEANS[face.lean];
  const head = chain(scaling(lean.scale), rotation(face.tilt), translation(...lean.head));
  return clipped(
    boxOutline(FACE_BOX),
    transformed(
      rotation(lean.sway, [0, lean.shoulders]),
      transformed(head, CAST[face.look].hair.back),
      drawTrunk(face),
      transformed(head, drawHead(face)),
      drawForearms(face, chain(translation(...lean.turn), head)),
    ),
    face.extras.map((name) => EXTRAS[name].around),
  );
}

/** Whatever has a face to show, such as an emotion of a deck. */
export interface Portrayed {
  readonly face: Face;
}

/**
 * An emotion's picture, within `FACE_BOX`. Every piece and page draws it through this function. A `bare` picture is for
 * guessing the feeling, so it has no signs around the head and no tint on the skin.
 */
export function drawPortrait({ face }: Portrayed, { bare = false } = {}): Drawing {
  return drawFace(bare ? { ...face, extras: face.extras.filter((name) => EXTRAS[name].onFace) } : face);
}
