import { type Hex, lightness, luminance, mix, toRgb, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround, clamp } from '../../../../engine/core/geometry.ts';
import { boxOutline } from '../../../../engine/core/path.ts';
import { clipped, path, rect, reusable } from '../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import type { Drawing, Image } from '../../../../engine/scene/frame.ts';
import { CREAM, INK, MINT, TEAL } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { ICON_BOX, type Icon, type PixelIcon } from '../../deck/icon.ts';

/**
 * A category's illustration, centred on 0,0 and 100 across. `full` is in its own colours, and `toned` is in shades of
 * the background.
 */
export interface Emblem {
  readonly full: Drawing;
  readonly toned: Drawing;
}

const SHADE = mix(MINT, TEAL, 0.5);
const LIGHT = mix(MINT, WHITE, 0.62);

/** A category with no icon gets its name, or the start of a long one. */
export function emblemOf(fonts: Fonts, icon: Icon | undefined, name: string): Emblem {
  if (!icon) {
    const [word = ''] = name.split(' ');
    const short = [...word].length > 9 ? `${[...word].slice(0, 7).join('')}.` : word;
    const letters = (fill: Hex): Drawing => label(fonts, short, [0, 0], centredBold(46, fill), 76);
    const plate = { x: -46, y: -34, width: 92, height: 68 };
    return {
      full: reusable(rect(plate, { fill: CREAM, stroke: INK, width: 3.5 }, 16), letters(INK)),
      toned: reusable(rect(plate, { fill: LIGHT, wash: true }, 16), letters(SHADE)),
    };
  }
  if ('bitmap' in icon) return pixelEmblem(icon);
  const tone = (colour: Hex | undefined): Hex | undefined =>
    colour && mix(SHADE, LIGHT, clamp(luminance(colour) * 2.4 - 0.1, 0, 1));
  return {
    full: reusable(icon.map(({ outline, paint }) => path(outline, paint))),
    toned: reusable(
      icon.map(({ outline, paint }) =>
        path(outline, { ...paint, fill: tone(paint.fill), stroke: tone(paint.stroke), wash: true }),
      ),
    ),
  };
}

function pixelEmblem({ bitmap, small, rounded }: PixelIcon): Emblem {
  const scale = ICON_BOX.width / Math.max(bitmap.width, bitmap.height);
  const box = boxAround([0, 0], bitmap.width * scale, bitmap.height * scale);
  const framed = (image: Image): Drawing =>
    reusable(rounded ? clipped(boxOutline(box, Math.min(box.width, box.height) / 12), image) : image);
  const toned = small.recoloured('toned', (colour) => toRgb(mix(SHADE, LIGHT, lightness(colour))));
  return {
    full: framed({ kind: 'image', bitmap, box }),
    toned: framed({ kind: 'image', bitmap: toned, box, wash: true }),
  };
}
