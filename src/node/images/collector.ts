import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LARGE_PIXELS = 6_000_000;

let collect: (() => void) | undefined;

/**
 * Call this before making an image: it collects garbage if the image is large. resvg and sharp free their pixels only
 * when the small objects that own them are collected. V8 does that soon enough for small images, but not between large
 * ones.
 */
export function makeRoomFor(pixels: number): void {
  if (pixels < LARGE_PIXELS) return;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
}
