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
import { rasterise, renderPixels } from '../images/pixels.ts';

/** A background with more pixels than this is not cached, because a deck may have up to nine of them. */
const MOST_GROUND_PIXELS = 2_000_000;

/**
 * Returns a function that rasterises the sides of pieces of one size. Nothing is clipped, since the image's edges do
 * that far more cheaply. A background that many sides share, such as a back's wallpaper, is rasterised only once, which
 * saves a fifth of the time.
 */
export function painter(size: Size, pixels: Size, { bleed, ink }: Finish): (side: Side) => Promise<Sharp> {
  const frame = (art: Drawing): Frame => ({
    ...withBleed(size, bleed),
    content: at({ x: bleed, y: bleed }, inked(art, ink)),
  });
  const groundPixels = memoize((ground: Drawing) => renderPixels(frame(ground), pixels, WHITE));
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
