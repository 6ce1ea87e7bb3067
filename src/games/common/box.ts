import { WHITE } from '../../engine/core/colour.ts';
import { boxAround, boxOf, type Size } from '../../engine/core/geometry.ts';
import { range } from '../../engine/core/list.ts';
import { type Net, netOf } from '../../engine/print/net.ts';
import { group, rect } from '../../engine/scene/draw.ts';
import type { Fonts } from '../../engine/scene/fonts.ts';
import type { Drawing } from '../../engine/scene/frame.ts';
import { GREY, INK } from '../../engine/scene/style.ts';
import { centredBold, label } from '../../engine/scene/text.ts';

/** A rounded label, centred on x, y, for a fact on a box such as the number of players. */
export function pill(fonts: Fonts, words: string, x: number, y: number, width: number): Drawing {
  return group(
    rect(boxAround([x, y], width, 7), { fill: INK }, 3.5),
    label(fonts, words, [x, y], centredBold(3.6, WHITE, INK), width - 4),
  );
}

/** A stack of cards: its top, and the two sides that face the viewer. */
export function pile(card: Size, depth: number, picture: Drawing): Net {
  const art = ({ width }: Size): Drawing =>
    group(
      range(Math.floor(depth / 2)).map((row) =>
        rect(boxOf({ width, height: 2 * row + 2 }), { stroke: GREY, width: 0.3 }),
      ),
    );
  return netOf(
    { name: 'top', ...card, art: () => picture },
    { name: 'side', on: { panel: 'top', edge: 'right' }, height: depth, art },
    { name: 'front', on: { panel: 'top', edge: 'bottom' }, height: depth, art },
  );
}
