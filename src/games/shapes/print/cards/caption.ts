import { type Box, centreOf } from '../../../../engine/core/geometry.ts';
import { group } from '../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { textWidth } from '../../../../engine/scene/shaping.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, fitText, label, shortened } from '../../../../engine/scene/text.ts';
import { PENCIL_SIGN, sign } from './signs.ts';

/** The smallest text size on a back, in mm. */
export const LEAST_TEXT = 2;
/** The most letters of a card's name that are printed anywhere. */
export const LONGEST_NAME = 80;
const NAME_SIZE = 5.8;
/** The artist's name takes this much from below the card's. A pencil stands before it, so it needs no "by". */
const ARTIST = { height: 2.8, size: 2.6, pencil: 3, letters: 40 };

/** What heads a back. */
export interface Caption {
  readonly name: string;
  readonly artist?: string;
}

interface Label<Words> {
  readonly drawing: Drawing;
  /** What it says, once any text that is too long has been shortened. */
  readonly printed: Words;
}

export function captionLabel(fonts: Fonts, box: Box, caption: Caption, unit: number): Label<Caption> {
  const height = Math.max(LEAST_TEXT, ARTIST.height * unit);
  const above = caption.artist ? { ...box, height: Math.max(LEAST_TEXT * 1.1, box.height - height) } : box;
  const name = nameLabel(fonts, above, caption.name, Math.max(LEAST_TEXT, NAME_SIZE * unit));
  if (!caption.artist) return { drawing: name.drawing, printed: { name: name.printed } };
  const below = { ...box, y: above.y + above.height, height };
  const artist = artistLabel(fonts, below, caption.artist, Math.max(LEAST_TEXT, ARTIST.size * unit));
  return { drawing: group(name.drawing, artist.drawing), printed: { name: name.printed, artist: artist.printed } };
}

/** Draws a pencil and the artist's name, which is shortened in the middle if it is too long for one line. */
function artistLabel(fonts: Fonts, box: Box, artist: string, size: number): Label<string> {
  const pencil = (size * ARTIST.pencil) / ARTIST.size;
  const widthOf = (text: string): number => pencil + textWidth(fonts, text, size, 'regular');
  let printed = artist;
  for (let letters = ARTIST.letters; widthOf(printed) > box.width && letters > 4; letters--)
    printed = shortened(artist, letters);
  const [middle, y] = centreOf(box);
  const left = middle - widthOf(printed) / 2;
  const drawing = group(
    sign(PENCIL_SIGN, left + pencil * 0.35, y, size * 0.85),
    label(fonts, printed, [left + pencil, y], { size, fill: INK }),
  );
  return { drawing, printed };
}

/** Draws the card's name. A long one takes a second line, shrinks while it is readable, and then loses its middle. */
function nameLabel(fonts: Fonts, box: Box, name: string, size: number): Label<string> {
  const style = { ...centredBold(size), leading: 1.05 };
  for (let letters = Math.min(LONGEST_NAME, [...name].length); ; letters--) {
    const printed = shortened(name, letters);
    const { drawing, fits } = fitText(fonts, printed, box, style, LEAST_TEXT);
    if (fits || letters <= 5) return { drawing, printed };
  }
}
