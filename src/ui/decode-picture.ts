import { toBase64 } from '@exodus/bytes/base64.js';
import type { PictureFile, Pixels } from '../engine/assets.ts';

/** `Assets.decodePicture` for a page. A worker cannot read SVG, so it asks its page. */
export async function decodePicture({ bytes, format }: PictureFile, most: number): Promise<Pixels> {
  const content = bytes as Uint8Array<ArrayBuffer>;
  const whole = await createImageBitmap(format === 'svg' ? await svgImage(content) : new Blob([content]));
  const scale = Math.min(1, most / Math.max(whole.width, whole.height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const [width, height] = [scaled(whole.width), scaled(whole.height)];
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(whole, 0, 0, width, height);
  whole.close();
  return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** As an image, an SVG runs no script and opens nothing that it links to. */
async function svgImage(bytes: Uint8Array<ArrayBuffer>): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml;base64,${toBase64(bytes)}`;
  await image.decode();
  return image;
}
