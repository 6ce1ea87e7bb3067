// Reads PNG and JPEG files.

/// <reference path="./packages.d.ts" />

import { decode as decodePng } from 'fast-png';
import { Unzlib } from 'fflate';
import decodeJpeg from 'jpeg-js/lib/decoder.js';
import { joinedBytes } from '../core/bytes.ts';
import { LIMITS } from '../core/limits.ts';
import { Failure, fail } from '../core/problem.ts';
import type { SourceFile } from '../deck/source.ts';
import { Bitmap } from '../scene/bitmap.ts';
import { IMAGE } from './image-words.ts';

const MEGAPIXELS = LIMITS.iconPixels / 1e6;

/** By its first bytes, since pictures from the web often have the wrong extension. */
export function imageType(bytes: Uint8Array): 'png' | 'jpeg' | undefined {
  const starts = (...head: number[]): boolean => head.every((byte, index) => bytes[index] === byte);
  return starts(0x89, 0x50, 0x4e, 0x47) ? 'png' : starts(0xff, 0xd8, 0xff) ? 'jpeg' : undefined;
}

/** Upright, and with neither side longer than `most`. */
export function readImage({ name, bytes }: SourceFile, most: number): Bitmap {
  const place = { file: name };
  const tooLarge = (): never => fail('limit', IMAGE.tooLarge({ most: MEGAPIXELS }), place);
  const type = imageType(bytes) ?? fail('schema', IMAGE.otherFormat(), place);
  try {
    if (type === 'png') return fromPng(bytes, tooLarge).within(most);
    const { width, height, data, exifBuffer } = decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: MEGAPIXELS });
    if (width * height === 0) throw new RangeError();
    return upright(new Bitmap(width, height, data).within(most), exifBuffer ? orientationIn(exifBuffer) : 1);
  } catch (thrown) {
    if (thrown instanceof Failure) throw thrown;
    return /limit exceeded/.test(String(thrown)) ? tooLarge() : fail('syntax', IMAGE.damaged(), place);
  }
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** The file with only the chunks that hold its pixels, once they are known to unpack to no more than they should. */
function barePng(bytes: Uint8Array, tooLarge: () => never): Uint8Array {
  const view = viewOf(bytes);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (width * height > LIMITS.iconPixels) tooLarge();
  // fast-png would scramble an interlaced picture of fewer than 8 bits.
  if (width * height === 0 || (view.getUint8(28) === 1 && view.getUint8(24) < 8)) throw new RangeError();
  let room = 8 * (width + 1) * height + 64;
  const counter = new Unzlib(({ length }) => {
    room -= length;
    if (room < 0) throw new RangeError();
  });
  const kept = [bytes.subarray(0, 8)];
  for (let start = 8, type = ''; type !== 'IEND'; ) {
    const end = start + 12 + view.getUint32(start);
    type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'].includes(type)) kept.push(bytes.subarray(start, end));
    for (let at = start + 8; type === 'IDAT' && at < Math.min(end - 4, bytes.length); at += 16384)
      counter.push(bytes.subarray(at, Math.min(at + 16384, end - 4)));
    start = end;
  }
  return joinedBytes(kept);
}

function fromPng(bytes: Uint8Array, tooLarge: () => never): Bitmap {
  const { width, height, data, depth, channels, palette, transparency } = decodePng(barePng(bytes, tooLarge), {
    checkCrc: true,
  });
  const top = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const packed = (pixel: number): number => {
    const bit = (pixel % width) * depth;
    return ((data[Math.floor(pixel / width) * rowBytes + (bit >> 3)] as number) >> (8 - depth - (bit % 8))) & top;
  };
  const sample = (pixel: number, channel: number): number =>
    depth < 8 ? packed(pixel) : (data[pixel * channels + channel] as number);
  const pixels = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (palette && channels === 1) {
      pixels.set(palette[sample(pixel, 0)] ?? [], 4 * pixel);
      continue;
    }
    for (let channel = 0; channel < 3; channel++)
      pixels[4 * pixel + channel] = (sample(pixel, channels < 3 ? 0 : channel) * 255) / top;
    if (channels % 2 === 0) pixels[4 * pixel + 3] = (sample(pixel, channels - 1) * 255) / top;
    else if (transparency?.every((value, channel) => sample(pixel, channel) === value)) pixels[4 * pixel + 3] = 0;
  }
  return new Bitmap(width, height, pixels);
}

/** A phone saves a photo as its sensor lay, and notes in the Exif data how to turn it. */
function orientationIn(exif: Uint8Array): number {
  const view = viewOf(exif.subarray(1));
  if (view.byteLength < 8) return 1;
  const little = view.getUint8(0) === 0x49;
  const table = view.getUint32(4, little);
  const count = table + 2 <= view.byteLength ? view.getUint16(table, little) : 0;
  for (let at = table + 2; at < table + 2 + 12 * count && at + 12 <= view.byteLength; at += 12)
    if (view.getUint16(at, little) === 0x112) return view.getUint16(at + 8, little);
  return 1;
}

function upright(bitmap: Bitmap, orientation: number): Bitmap {
  const swapped = [5, 6, 7, 8].includes(orientation);
  const [backwards, upwards] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [width, height] = swapped ? [bitmap.height, bitmap.width] : [bitmap.width, bitmap.height];
  const data = new Uint8Array(bitmap.data.length);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [column, row] = [pixel % width, Math.floor(pixel / width)];
    const [x, y] = swapped ? [row, column] : [column, row];
    const from = 4 * ((upwards ? bitmap.height - 1 - y : y) * bitmap.width + (backwards ? bitmap.width - 1 - x : x));
    data.set(bitmap.data.subarray(from, from + 4), 4 * pixel);
  }
  return new Bitmap(width, height, data);
}
