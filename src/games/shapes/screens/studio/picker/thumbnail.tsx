import type { VNode } from 'preact';
import { grow } from '../../../../../engine/core/geometry.ts';
import { svgAddress } from '../../../../../engine/preview/gallery.ts';
import { LazyImage } from '../../../../../ui/studio/lazy-image.tsx';
import type { Palette } from '../../../deck/colours.ts';
import type { PictureCard } from '../../../deck/deck.ts';
import { CANVAS_BOX } from '../../../picture/picture.ts';
import { pictureIn } from '../../../print/cards/front.ts';

const MARGIN = 5;

/** A card's picture in these colours. It is drawn once it comes near the screen. */
export function Thumbnail({ card, palette }: { card: PictureCard; palette: Palette }): VNode {
  const { width, height } = CANVAS_BOX;
  const draw = async (): Promise<string> => {
    const content = pictureIn(grow(CANVAS_BOX, -MARGIN), card.picture, { palette, patterns: false, ink: 'full' });
    return svgAddress({ width, height, content });
  };
  return <LazyImage drawing={card.id} alt="" width={width} height={height} draw={draw} />;
}
