import sharp from 'sharp';
import type { PictureFile, Pixels } from '../../engine/assets.ts';

/** `Assets.decodePicture` for Node. */
export async function decodePicture({ bytes }: PictureFile, most: number): Promise<Pixels> {
  // Some phones write JPEGs that draw a warning, and that every browser shows.
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: 'error' })
    .resize(most, most, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  // A Buffer's `slice` makes no copy, unlike that of a plain array of bytes.
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}
