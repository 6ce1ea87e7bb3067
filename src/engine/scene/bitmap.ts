import { toBase64 } from '@exodus/bytes/base64.js';
import { encode } from 'fast-png';
import { assets, type Pixels } from '../assets.ts';
import type { Rgb } from '../core/colour.ts';
import type { Box } from '../core/geometry.ts';

/** Pixels, with a record of the file and the changes that they came from. */
export class Bitmap implements Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;

  /** `origin` is the hash of the picture's file, followed by what has been done to the picture since. */
  constructor(
    { width, height, data }: Pixels,
    private readonly origin: string,
  ) {
    this.width = width;
    this.height = height;
    this.data = data;
  }

  /** Each channel of `change` runs from 0 to 1. `name` tells this change from any other, in hashes. */
  recoloured(name: string, change: (colour: Rgb) => Rgb): Bitmap {
    const data = this.data.slice();
    const at = (index: number): number => (data[index] as number) / 255;
    for (let index = 0; index < data.length; index += 4) {
      const colour = change([at(index), at(index + 1), at(index + 2)]);
      data.set(
        colour.map((channel) => Math.round(channel * 255)),
        index,
      );
    }
    return new Bitmap({ width: this.width, height: this.height, data }, `${this.origin} ${name}`);
  }

  /** A copy that is scaled down until neither side is longer than `most`. */
  async within(most: number): Promise<Bitmap> {
    const pixels = await assets().decodePicture({ bytes: encode(this), format: 'png' }, most);
    return new Bitmap(pixels, `${this.origin} within ${most}`);
  }

  /** The largest square in the middle. The rest is dropped, so that no file that is made from it holds those pixels. */
  square(): Bitmap {
    const side = Math.min(this.width, this.height);
    const [left, top] = [(this.width - side) >> 1, (this.height - side) >> 1];
    const data = new Uint8Array(4 * side * side);
    for (let y = 0; y < side; y++) {
      const start = 4 * ((top + y) * this.width + left);
      data.set(this.data.subarray(start, start + 4 * side), 4 * side * y);
    }
    return new Bitmap({ width: side, height: side, data }, `${this.origin} square`);
  }

  /** The box round all the pixels that are not wholly clear, if there are any. */
  visibleBox(): Box | undefined {
    let [left, top, right, bottom] = [this.width, this.height, 0, 0];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.data[4 * (y * this.width + x) + 3] === 0) continue;
        [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
        [top, bottom] = [Math.min(top, y), y + 1];
      }
    }
    return right > left ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
  }

  toDataUrl(): string {
    return `data:image/png;base64,${toBase64(encode(this) as Uint8Array<ArrayBuffer>)}`;
  }

  /** Manifests and caches know a bitmap by its origin, since its pixels differ a little from one decoder to another. */
  toJSON(): string {
    return this.origin;
  }
}
