import { BLACK, type Hex, lightness, luminance, mix, type Rgb, WHITE } from '../core/colour.ts';
import { averageScale } from '../core/geometry.ts';
import type { Ink } from '../print/options.ts';
import type { Drawing, Group, Image, Paint } from './frame.ts';

const SAVER_LIGHTENING = 0.7;
const DARK_LUMINANCE = 0.06;
/** In mm. */
const MONO_LINE = 0.22;

const reusedGroups = { saver: new WeakMap<Group, Drawing>(), mono: new WeakMap<Group, Drawing>() };

/**
 * Artwork is drawn once, in full colour, and this adapts it to the ink. Saver lightens washes. Mono leaves them
 * out, keeps what is dark as black, and turns every other fill into a white shape with a black outline.
 */
export function inked(drawing: Drawing, ink: Ink, scale = 1): Drawing {
  if (ink === 'full') return drawing;
  if (drawing.kind === 'path')
    return { ...drawing, paint: ink === 'mono' ? mono(drawing.paint, scale) : saver(drawing.paint) };
  if (drawing.kind === 'run')
    return ink === 'mono' ? { ...drawing, fill: drawing.on && isDark(drawing.on) ? WHITE : BLACK } : drawing;
  if (drawing.kind === 'image') return inkedImage(drawing, ink);
  const known = drawing.reused && reusedGroups[ink].get(drawing);
  if (known) return known;
  const inner = drawing.transform ? scale * averageScale(drawing.transform) : scale;
  const adapted = { ...drawing, children: drawing.children.map((child) => inked(child, ink, inner)) };
  if (drawing.reused) reusedGroups[ink].set(drawing, adapted);
  return adapted;
}

/** In mono, a photograph would not survive as black and white, so it is grey. */
function inkedImage(image: Image, ink: 'saver' | 'mono'): Drawing {
  if (ink === 'mono' && image.wash) return { kind: 'group', children: [] };
  if (ink === 'saver' && !image.wash) return image;
  const bitmap = image.bitmap.recoloured(ink, (colour) => {
    const grey = lightness(colour);
    return colour.map((channel) =>
      ink === 'mono' ? grey : channel + (1 - channel) * SAVER_LIGHTENING,
    ) as unknown as Rgb;
  });
  return { ...image, bitmap };
}

function isDark(colour: Hex): boolean {
  return luminance(colour) < DARK_LUMINANCE;
}

function saver(paint: Paint): Paint {
  const lighter = (colour: Hex | undefined): Hex | undefined => colour && mix(colour, WHITE, SAVER_LIGHTENING);
  return paint.wash ? { ...paint, fill: lighter(paint.fill), stroke: lighter(paint.stroke) } : paint;
}

function mono(paint: Paint, scale: number): Paint {
  const { fill, stroke } = paint;
  if (paint.wash || paint.seamless) return { ...paint, fill: fill && WHITE, stroke: undefined };
  const plain = {
    ...paint,
    fill: fill && (isDark(fill) ? BLACK : WHITE),
    stroke: stroke && (stroke === WHITE ? WHITE : BLACK),
  };
  const vanishes = fill !== undefined && fill !== WHITE && !isDark(fill) && plain.stroke !== BLACK;
  return vanishes ? { ...plain, stroke: BLACK, width: MONO_LINE / scale, dash: undefined } : plain;
}
