import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const PIXELS_BETWEEN = 6_000_000;

let collect: (() => void) | undefined;
let pixelsSince = 0;

/**
 * Told of each image before it is made. resvg and sharp free their pixels only when the small objects that own them
 * are collected, and V8 sees no need to hurry, so this collects after every few images.
 */
export function makeRoomFor(pixels: number): void {
  pixelsSince += pixels;
  if (pixelsSince < PIXELS_BETWEEN) return;
  pixelsSince = pixels < PIXELS_BETWEEN ? 0 : PIXELS_BETWEEN;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
}
