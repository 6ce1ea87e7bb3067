import { renderAsync } from '@resvg/resvg-js';
import sharp, { type Sharp } from 'sharp';
import { type Hex, WHITE } from '../../engine/core/colour.ts';
import { GENERATOR } from '../../engine/core/generator.ts';
import { type Size, scaling } from '../../engine/core/geometry.ts';
import { toSvg } from '../../engine/render/svg.ts';
import { transformed } from '../../engine/scene/draw.ts';
import type { Frame } from '../../engine/scene/frame.ts';
import { makeRoomFor } from './collector.ts';

// No image is read twice, so the cache would only hold on to memory.
sharp.cache(false);

/** RGBA, with the alpha multiplied in. */
async function rendered(frame: Frame, pixels: Size, background?: Hex): Promise<Buffer> {
  makeRoomFor(pixels.width * pixels.height);
  const content = transformed(scaling(pixels.width / frame.width, pixels.height / frame.height), frame.content);
  const svg = toSvg({ ...pixels, content }, { unit: 'px' });
  // Letters are outlines already, and looking for the system's fonts takes longer than drawing.
  return (await renderAsync(svg, { background, font: { loadSystemFonts: false } })).pixels;
}

/** A frame on white, stretched to exactly this many pixels, ready for sharp to encode. */
export async function rasterise(frame: Frame, pixels: Size): Promise<Sharp> {
  return sharp(await rendered(frame, pixels, WHITE), { raw: { ...pixels, channels: 4 } }).removeAlpha();
}

/** As `rasterise`, but on the RGB pixels of an image of the same size. */
export async function rasteriseOver(ground: Buffer, frame: Frame, pixels: Size): Promise<Sharp> {
  const raw = { ...pixels, channels: 4 } as const;
  return fromRgb(ground, pixels)
    .composite([{ input: await rendered(frame, pixels), raw, premultiplied: true }])
    .removeAlpha();
}

export function fromRgb(data: Buffer, { width, height }: Size): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** The image as a PNG that says who wrote it, so that a later run may replace it. */
export function markedPng(image: Sharp, dpi?: number): Sharp {
  return (dpi ? image.withDensity(dpi) : image).withExif({ IFD0: { Software: `generator: ${GENERATOR}` } }).png();
}
