import type { Sharp } from 'sharp';
import { WHITE } from '../../engine/core/colour.ts';
import type { Size } from '../../engine/core/geometry.ts';
import { memoize } from '../../engine/core/list.ts';
import { areaOf, withBleed } from '../../engine/export/sizes.ts';
import type { Side } from '../../engine/print/piece.ts';
import type { Finish } from '../../engine/print/place.ts';
import { at } from '../../engine/scene/draw.ts';
import type { Drawing, Frame } from '../../engine/scene/frame.ts';
import { inked } from '../../engine/scene/ink.ts';
import { rasterise, rendered } from '../images/pixels.ts';

/** A larger ground is drawn anew for each card, since a deck has up to nine to keep. */
const MOST_GROUND_PIXELS = 2_000_000;

/**
 * Rasterises the sides of pieces of one size. The image's own edges cut them off, which is far cheaper than a clip.
 * A ground that many sides start with, such as a back's wallpaper, is rasterised once, which saves a fifth of the time.
 */
export function painter(size: Size, pixels: Size, { bleed, ink }: Finish): (side: Side) => Promise<Sharp> {
  const frame = (art: Drawing): Frame => ({
    ...withBleed(size, bleed),
    content: at({ x: bleed, y: bleed }, inked(art, ink)),
  });
  const groundPixels = memoize((ground: Drawing) => rendered(frame(ground), pixels, WHITE));
  return async (side) => {
    const art = side.draw(bleed);
    if (art.kind === 'group' && !art.transform && !art.clip && areaOf(pixels) <= MOST_GROUND_PIXELS) {
      const [ground, ...children] = art.children;
      if (ground?.kind === 'group' && ground.reused)
        return rasterise(frame({ ...art, children }), pixels, await groundPixels(ground));
    }
    return rasterise(frame(art), pixels);
  };
}
