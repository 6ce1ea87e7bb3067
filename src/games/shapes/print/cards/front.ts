import { WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow, type Size } from '../../../../engine/core/geometry.ts';
import { SHOP_SAFE } from '../../../../engine/print/piece.ts';
import { fitted, group, rect } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { MIST } from '../../../../engine/scene/style.ts';
import { figureOutline } from '../../picture/figure.ts';
import { CANVAS_BOX, type Picture } from '../../picture/picture.ts';
import { PATTERN_PITCH, WHITE_LINE } from '../../picture/white-line.ts';
import { FINGERPRINT, sign } from './signs.ts';
import { type Look, swatch } from './swatch.ts';

/**
 * The height of the band, in mm. Its lowest part is outside the safe area, so it is only made narrower on a very small
 * card.
 */
const BAND = 10;

/** The strip along the bottom of a card that holds the fingerprint. The dispenser's window shows only this. */
export function bandOf({ width, height }: Size): Box {
  const least = Math.min(width, height);
  const depth = Math.max(least / 8, Math.min(BAND, least / 4));
  return { x: 0, y: height - depth, width, height: depth };
}

/** The fingerprint's box, in the part of the band that a print shop's cut cannot reach. */
export function fingerprintBoxOf(card: Size): Box {
  const band = bandOf(card);
  const safe = { ...band, height: band.height - SHOP_SAFE + 0.4 };
  return boxAround(centreOf(safe), safe.height - 1.2);
}

/** The white field above the band. The pale rim round it shows scissors where the card ends. */
function fieldOf(card: Size): Box {
  const band = bandOf(card);
  const rim = Math.min(card.width, card.height) / 40;
  return { x: rim, y: rim, width: card.width - 2 * rim, height: band.y - rim };
}

/** The square that the canvas takes up on a card. */
export function pictureBoxOf(card: Size): Box {
  const field = fieldOf(card);
  const centre = centreOf(field);
  return boxAround(
    centre,
    Math.min(Math.min(field.width, field.height) * 0.955, 2 * (Math.min(...centre) - SHOP_SAFE)),
  );
}

/** The picture alone, as large as fits in `box`. */
export function pictureIn(box: Box, picture: Picture, look: Look): Drawing {
  const shapes = picture.map(({ figure, colour }) =>
    swatch(figureOutline(figure), colour, look, WHITE_LINE, PATTERN_PITCH),
  );
  return fitted(CANVAS_BOX, box, shapes);
}

export function pictureFront(picture: Picture, card: Size, look: Look, bleed: number): Drawing {
  const [field, fingerprint] = [fieldOf(card), fingerprintBoxOf(card)];
  return group(
    rect(grow(boxOf(card), bleed), { fill: MIST, wash: true }),
    rect(field, { fill: WHITE }, 2 * field.x),
    sign(FINGERPRINT, ...centreOf(fingerprint), fingerprint.width),
    pictureIn(pictureBoxOf(card), picture, look),
  );
}
