import { JPEG_QUALITY, type Pixels } from '../engine/assets.ts';

/** `Assets.encodeJpeg` for a page or a worker. */
export async function encodeJpeg({ width, height, data }: Pixels): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY / 100 });
  return new Uint8Array(await jpeg.arrayBuffer());
}
