import sharp from 'sharp';
import type { PictureFile, Pixels } from '../../engine/assets.ts';

/** `Assets.decodePicture` for Node. */
export async function decodePicture({ bytes }: PictureFile, most: number): Promise<Pixels> {
  // Warnings are tolerated, because some phones write JPEGs that cause one and that every browser still shows.
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: 'error' })
    .resize(most, most, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  // The data is returned as a plain Uint8Array, because callers expect `slice` to copy, and a Buffer's does not.
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}
