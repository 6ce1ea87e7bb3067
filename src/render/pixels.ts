import { renderAsync } from '@resvg/resvg-js';
import sharp, { type Sharp } from 'sharp';
import { WHITE } from '../core/colour.ts';
import { GENERATOR } from '../core/generator.ts';
import { type Size, scaling } from '../core/geometry.ts';
import { transformed } from '../scene/draw.ts';
import type { Frame } from '../scene/frame.ts';
import { toSvg } from './svg.ts';

/** A frame on white, stretched to exactly this many pixels, ready for sharp to encode. */
export async function rasterise(frame: Frame, pixels: Size): Promise<Sharp> {
  const content = transformed(scaling(pixels.width / frame.width, pixels.height / frame.height), frame.content);
  const svg = toSvg({ ...pixels, content }, { unit: 'px' });
  // Letters are outlines already, and looking for the system's fonts takes longer than drawing.
  const image = await renderAsync(svg, { background: WHITE, font: { loadSystemFonts: false } });
  return sharp(image.pixels, { raw: { width: image.width, height: image.height, channels: 4 } }).removeAlpha();
}

/** The image as a PNG that says who wrote it, so that a later run may replace it. */
export function markedPng(image: Sharp): Sharp {
  return image.withExif({ IFD0: { Software: `generator: ${GENERATOR}` } }).png();
}
