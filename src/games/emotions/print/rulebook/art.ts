import { boxAround, type Point } from '../../../../engine/core/geometry.ts';
import type { Piece } from '../../../../engine/print/piece.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { banner } from '../../../common/banner.ts';
import { rowsOf } from '../../../common/booklet.ts';
import { arrow, cardIn } from '../../../common/illustration.ts';
import { PLUM } from '../art/style.ts';
import { faceWallpaper } from '../art/wallpaper.ts';
import type { Context } from './context.ts';
import { showcase } from './samples.ts';

export function emotionsBanner({ kit, lang, pieces }: Context, subtitle: string, height: number): Block {
  const title = lang.say(kit.deck.settings.title);
  const cards = showcase(kit.deck.emotions, 4).map(pieces.emotion);
  return banner(
    lang.fonts,
    { title, subtitle, cards, accent: PLUM, ground: (size) => faceWallpaper(size, 0, 11) },
    height,
  );
}

/** Scales an icon or emblem, which is 100 across and centred on 0,0, to be `size` across and centred on x, y. */
export function sized(art: Drawing, size: number, x = 0, y = 0): Drawing {
  return at({ x, y, scale: size / 100 }, art);
}

/** A picture with text at its right. The picture is `size` wide and centred on 0,0. */
export function beside(art: Drawing, size: number, words: Block, height = size): Block {
  return (width) =>
    columns([figure(boxAround([0, 0], size, height), art), words], {
      gap: 3,
      shares: [size, width - size - 3],
      middle: true,
    })(width);
}

export function grid(cells: readonly Block[], across: number, gap: number): Block {
  return stack(gap, rowsOf(cells, across));
}

/**
 * A fan of cards centred on 0,0. Each is scaled to fit an upright card that is `size` tall, and the first `backs` of
 * them lie face down.
 */
export function fan(cards: readonly Piece[], size: number, pitch: number, backs = 0): Drawing {
  return group(
    cards.map((card, index) => {
      const offset = index - (cards.length - 1) / 2;
      const pose = { x: offset * pitch, y: offset ** 2 * size * 0.02, rotate: offset * 8 };
      return cardIn({ width: size * 0.7, height: size }, card, index < backs ? 'back' : 'front', pose);
    }),
  );
}

/** An arrow in the game's colour. */
export function pointer(...points: Point[]): Drawing {
  return arrow(PLUM, ...points);
}
