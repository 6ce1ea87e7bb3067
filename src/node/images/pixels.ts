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

/** Renders a frame as RGBA pixels with premultiplied alpha. */
export async function renderPixels(frame: Frame, pixels: Size, background?: Hex): Promise<Buffer> {
  makeRoomFor(pixels.width * pixels.height);
  const content = transformed(scaling(pixels.width / frame.width, pixels.height / frame.height), frame.content);
  const svg = toSvg({ ...pixels, content }, { unit: 'px' });
  // Letters are outlines already, and looking for the system's fonts takes longer than drawing.
  return (await renderAsync(svg, { background, font: { loadSystemFonts: false } })).pixels;
}

/**
 * A frame stretched to exactly this many pixels, ready for sharp to encode. It lies on white, or else on `ground`:
 * an opaque image of the same size from `rendered`.
 */
export async function rasterise(frame: Frame, pixels: Size, ground?: Buffer): Promise<Sharp> {
  const image = await renderPixels(frame, pixels, ground ? undefined : WHITE);
  if (ground) underlay(image, ground);
  return sharp(image, { raw: { ...pixels, channels: 4 } }).removeAlpha();
}

/** Blends `ground` in behind `image`, in place. With sharp's `composite`, an export takes a sixth longer. */
function underlay(image: Buffer, ground: Buffer): void {
  const wholePixels = ({ buffer, byteOffset, length }: Buffer) => new Int32Array(buffer, byteOffset, length / 4);
  const [upper, lower] = [wholePixels(image), wholePixels(ground)];
  for (let pixel = 0; pixel < upper.length; pixel++) {
    if (upper[pixel] === 0) {
      upper[pixel] = lower[pixel] as number;
      continue;
    }
    const alphaAt = 4 * pixel + 3;
    const clear = 255 - (image[alphaAt] as number);
    for (let at = 4 * pixel; clear > 0 && at < alphaAt; at++)
      image[at] = (image[at] as number) + Math.round(((ground[at] as number) * clear) / 255);
  }
}

export function fromRgb(data: Buffer, { width, height }: Size): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** The image as a PNG that says who wrote it, so that a later run may replace it. */
export function markedPng(image: Sharp, dpi?: number): Sharp {
  const marked = (dpi ? image.withDensity(dpi) : image).withExif({ IFD0: { Software: `generator: ${GENERATOR}` } });
  // The default level makes files an eighth smaller, but makes an export take a tenth longer.
  return marked.png({ compressionLevel: 3 });
}
