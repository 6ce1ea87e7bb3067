import sharp from 'sharp';
import { JPEG_QUALITY, type Pixels } from '../../engine/assets.ts';

/** `Assets.encodeJpeg` for Node. */
export async function encodeJpeg({ width, height, data }: Pixels): Promise<Uint8Array> {
  const picture = sharp(data, { raw: { width, height, channels: 4 } });
  return new Uint8Array(await picture.jpeg({ quality: JPEG_QUALITY }).toBuffer());
}
