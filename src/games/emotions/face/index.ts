import {
  apply,
  type Box,
  boxAround,
  chain,
  type Matrix,
  rotation,
  scaling,
  translation,
} from '../../../engine/core/geometry.ts';
import { memoizeWeakly } from '../../../engine/core/list.ts';
import { boxOutline } from '../../../engine/core/path.ts';
import type { Bitmap } from '../../../engine/scene/bitmap.ts';
import { at, clipped, group, reusable, transformed } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { type Face, type Feature, PLAIN_FACE } from '../rules/faces.ts';
import { drawForearms, drawTrunk } from './body.ts';
import { CAST } from './cast.ts';
import { EXTRAS } from './extras.ts';
import { drawBlankHead, drawHead, MOUTH_Y } from './head.ts';
import { LEANS } from './poses.ts';

/** Everything stays within this square, and the shoulders are cut straight along its bottom edge. */
export const FACE_BOX: Box = boxAround([0, 0], 100);
const PHOTO_CORNER = 6;

function headPlace({ lean, tilt }: Face): Matrix {
  return chain(scaling(LEANS[lean].scale), rotation(tilt), translation(...LEANS[lean].head));
}

/** The square of a drawn face's picture in which a feature is best seen. */
export function closeUpOf(face: Face, feature: Feature): Box {
  if (feature === 'body') return boxAround([0, 8], 104);
  const { turn, sway, shoulders } = LEANS[face.lean];
  const place = chain(translation(...turn), headPlace(face), rotation(sway, [0, shoulders]));
  return feature === 'eyes' ? boxAround(apply(place, [0, -3]), 48) : boxAround(apply(place, [0, MOUTH_Y + 1]), 29);
}

/** A child from the chest up, with no background. */
function drawFace(face: Face): Drawing {
  const lean = LEANS[face.lean];
  const head = headPlace(face);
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

const drawPhoto = memoizeWeakly(
  (bitmap: Bitmap): Drawing =>
    reusable(clipped(boxOutline(FACE_BOX, PHOTO_CORNER), { kind: 'image', bitmap, box: FACE_BOX })),
);

/** Whatever has a face to show, such as an emotion of a deck. */
export interface Portrayed {
  readonly face: Face;
  readonly photo?: { readonly bitmap?: Bitmap };
}

/**
 * An emotion's photo, or else its drawn face, within `FACE_BOX`. Every piece and page draws it through this function. A
 * `bare` face is for guessing the feeling, so it has no signs around the head and no tint on the skin.
 */
export function drawPortrait({ face, photo }: Portrayed, { bare = false } = {}): Drawing {
  if (photo) return photo.bitmap ? drawPhoto(photo.bitmap) : group();
  return drawFace(bare ? { ...face, extras: face.extras.filter((name) => EXTRAS[name].onFace) } : face);
}

/** A child with no eyes, brows or mouth, within `FACE_BOX`. The head is shown close up, to leave room for a pencil. */
export function drawBlankFace(look: Face['look']): Drawing {
  const [x, y] = LEANS.upright.head;
  return clipped(
    boxOutline(FACE_BOX),
    at(
      { y: 11, scale: 1.16 },
      at({ x, y }, CAST[look].hair.back),
      drawTrunk({ ...PLAIN_FACE, look }),
      at({ x, y }, drawBlankHead(look)),
    ),
  );
}
