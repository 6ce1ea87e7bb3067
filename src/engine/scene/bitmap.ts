import { toBase64 } from '@exodus/bytes/base64.js';
import { encode } from 'fast-png';
import { assets } from '../assets.ts';
import type { Rgb } from '../core/colour.ts';

/** Pixels in rows from the top left, each as four bytes: red, green, blue and opacity. */
export class Bitmap {
  private digest?: string;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly data: Uint8Array,
  ) {}

  /** Each channel of `change` runs from 0 to 1. */
  recoloured(change: (colour: Rgb) => Rgb): Bitmap {
    const data = this.data.slice();
    const at = (index: number): number => (data[index] as number) / 255;
    for (let index = 0; index < data.length; index += 4) {
      const colour = change([at(index), at(index + 1), at(index + 2)]);
      data.set(
        colour.map((channel) => Math.round(channel * 255)),
        index,
      );
    }
    return new Bitmap(this.width, this.height, data);
  }

  /** With neither side longer than `most`. Colours are averaged by opacity, so that edges get no dark fringe. */
  within(most: number): Bitmap {
    const scale = most / Math.max(this.width, this.height);
    if (scale >= 1) return this;
    const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
    const [width, height] = [scaled(this.width), scaled(this.height)];
    const data = new Uint8Array(4 * width * height);
    const edge = (step: number, from: number, to: number): number => Math.floor((step * from) / to);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        let [red, green, blue, opacity, count] = [0, 0, 0, 0, 0];
        const [left, right] = [edge(column, this.width, width), edge(column + 1, this.width, width)];
        for (let y = edge(row, this.height, height); y < edge(row + 1, this.height, height); y++) {
          for (let index = 4 * (y * this.width + left); index < 4 * (y * this.width + right); index += 4) {
            const weight = this.data[index + 3] as number;
            red += weight * (this.data[index] as number);
            green += weight * (this.data[index + 1] as number);
            blue += weight * (this.data[index + 2] as number);
            opacity += weight;
            count++;
          }
        }
        const pixel = [red / opacity, green / opacity, blue / opacity, opacity / count];
        data.set(opacity > 0 ? pixel.map(Math.round) : [255, 255, 255, 0], 4 * (row * width + column));
      }
    }
    return new Bitmap(width, height, data);
  }

  toDataUrl(): string {
    return `data:image/png;base64,${toBase64(encode(this) as Uint8Array<ArrayBuffer>)}`;
  }

  /** Manifests and keys of caches know a bitmap by its hash. */
  toJSON(): string {
    this.digest ??= assets().sha256(`${this.width} ${toBase64(this.data as Uint8Array<ArrayBuffer>)}`);
    return this.digest;
  }
}
