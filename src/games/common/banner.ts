import { type Hex, WHITE } from '../../engine/core/colour.ts';
import type { Size } from '../../engine/core/geometry.ts';
import { boxOutline } from '../../engine/core/path.ts';
import type { Piece } from '../../engine/print/piece.ts';
import { clipped, group, rect } from '../../engine/scene/draw.ts';
import type { Block } from '../../engine/scene/flow.ts';
import type { Fonts } from '../../engine/scene/fonts.ts';
import type { Drawing } from '../../engine/scene/frame.ts';
import { centredBold, fitText } from '../../engine/scene/text.ts';
import { cardWithin } from './illustration.ts';

export interface Banner {
  readonly title: string;
  readonly subtitle: string;
  readonly accent: Hex;
  /** The cards of the fan, which has room for three square cards or four upright ones. */
  readonly cards: readonly Piece[];
  ground(size: Size): Drawing;
}

/** A game's name on its wallpaper, beside a fan of real cards. */
export function banner(fonts: Fonts, { title, subtitle, accent, cards, ground }: Banner, height: number): Block {
  return (width) => {
    const box = { x: 0, y: 0, width, height };
    const size = height * 0.7;
    const pitch = (size * 2.58) / cards.length;
    const fan = cards
      .map((card, index) => ({ card, offset: index - (cards.length - 1) / 2 }))
      .sort((a, b) => Math.abs(b.offset) - Math.abs(a.offset))
      .map(({ card, offset }) => {
        const y = height * (0.47 + 0.05 * Math.min(1, offset ** 2));
        return cardWithin(card, 'front', size, width - size * 1.54 + offset * pitch, y, (offset * 27) / cards.length);
      });
    const plate = { x: 6, y: height * 0.18, width: width - size * 3.1 - 8, height: height * 0.64 };
    const textArea = { x: plate.x + 3, width: plate.width - 6 };
    return {
      height,
      drawing: group(
        clipped(boxOutline(box, 5), ground(box)),
        rect(plate, { fill: WHITE }, 4),
        fitText(
          fonts,
          title,
          { ...textArea, y: plate.y + plate.height * 0.06, height: plate.height * 0.52 },
          { ...centredBold(15, accent), leading: 1.05 },
        ).drawing,
        fitText(
          fonts,
          subtitle,
          { ...textArea, y: plate.y + plate.height * 0.6, height: plate.height * 0.32 },
          { ...centredBold(5), leading: 1.15 },
        ).drawing,
        fan,
      ),
    };
  };
}
