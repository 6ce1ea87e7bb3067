import { WHITE } from '../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow, type Size } from '../../../engine/core/geometry.ts';
import { ellipseOutline, type Outline, polygonOutline } from '../../../engine/core/path.ts';
import { fitted, group, rect } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { MIST } from '../../../engine/scene/style.ts';
import type { Figure } from '../picture/figure.ts';
import { CANVAS, type Picture } from '../picture/picture.ts';
import { FINGERPRINT, sign } from './signs.ts';
import { type Look, swatch } from './swatch.ts';

/** In canvas units. */
const WHITE_LINE = 0.6;
const PATTERN_PITCH = 1.7;

/** The strip along the bottom of a card that holds the fingerprint. The dispenser's window shows only this. */
export function bandOf({ width, height }: Size): Box {
  const depth = Math.min(width, height) / 8;
  return { x: 0, y: height - depth, width, height: depth };
}

/** The white field above the band. The pale rim round it shows scissors where the card ends. */
function fieldOf(card: Size): Box {
  const band = bandOf(card);
  const rim = band.height / 5;
  return { x: rim, y: rim, width: card.width - 2 * rim, height: band.y - rim };
}

/** The square that the canvas takes up on a card. */
export function pictureBoxOf(card: Size): Box {
  const field = fieldOf(card);
  return boxAround(centreOf(field), Math.min(field.width, field.height) * 0.955);
}

export function figureOutline(figure: Figure): Outline {
  return figure.kind === 'circle' ? ellipseOutline(figure.centre, figure.radius) : polygonOutline(figure.corners);
}

/** The picture alone, as large as fits in `box`. */
export function pictureIn(box: Box, picture: Picture, look: Look): Drawing {
  const shapes = picture.map(({ figure, colour }) =>
    swatch(figureOutline(figure), colour, look, WHITE_LINE, PATTERN_PITCH),
  );
  return fitted({ x: 0, y: 0, width: CANVAS, height: CANVAS }, box, shapes);
}

export function pictureFront(picture: Picture, card: Size, look: Look, bleed: number): Drawing {
  const band = bandOf(card);
  return group(
    rect(grow(boxOf(card), bleed), { fill: MIST, wash: true }),
    rect(fieldOf(card), { fill: WHITE }, band.height * 0.4),
    sign(FINGERPRINT, ...centreOf(band), band.height * 0.72),
    pictureIn(pictureBoxOf(card), picture, look),
  );
}
