// Reads picture files. `Assets.decodePicture` decodes them, and this file turns its failures into clear messages.

import { imageDimensionsFromData } from 'image-dimensions';
import { assets, type PictureFile } from '../assets.ts';
import { LIMITS } from '../core/limits.ts';
import { fail, type Place } from '../core/problem.ts';
import type { SourceFile } from '../deck/source.ts';
import { Bitmap } from '../scene/bitmap.ts';
import { IMAGE } from './image-words.ts';

/**
 * Whether these bytes are a bitmap image. The extension is not used, since pictures from the web often have the wrong
 * one.
 */
export function isImage(bytes: Uint8Array): boolean {
  return imageDimensionsFromData(bytes) !== undefined;
}

/** The format of a bitmap image. Fails on any other file, and on an image that is too large to decode. */
export function checkedFormat(bytes: Uint8Array, place: Place): string {
  const { type, width, height } = imageDimensionsFromData(bytes) ?? fail('schema', IMAGE.otherFormat(), place);
  if (width * height > LIMITS.picturePixels) fail('limit', IMAGE.tooLarge({ most: LIMITS.picturePixels / 1e6 }), place);
  return type;
}

/** Decodes a user's photo or other bitmap: upright, in sRGB, and with neither side longer than `most`. */
export async function readImage({ name, bytes }: SourceFile, most: number): Promise<Bitmap> {
  return decodeImage(name, { bytes, format: checkedFormat(bytes, { file: name }) }, most);
}

/** As `readImage`, but gives the square in the middle of the picture, which is at most `side` pixels across. */
export async function readSquareImage(file: SourceFile, side: number): Promise<Bitmap> {
  const { width = 1, height = 1 } = imageDimensionsFromData(file.bytes) ?? {};
  const elongation = Math.max(width, height) / Math.min(width, height);
  return (await readImage(file, Math.round(side * elongation))).square();
}

/** As `readImage`, for a picture that has been checked already. `file` is its name in a message. */
export async function decodeImage(file: string, picture: PictureFile, most: number): Promise<Bitmap> {
  const pixels = await assets()
    .decodePicture(picture, most)
    .catch(() =>
      picture.format === 'heic' ? fail('schema', IMAGE.heic(), { file }) : fail('syntax', IMAGE.damaged(), { file }),
    );
  return new Bitmap(pixels, `${assets().sha256(picture.bytes)} within ${most}`);
}
