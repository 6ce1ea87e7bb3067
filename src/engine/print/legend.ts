import { BLACK } from '../core/colour.ts';
import type { Box } from '../core/geometry.ts';
import { range } from '../core/list.ts';
import type { Language, Text } from '../language/language.ts';
import { joined } from '../language/messages.ts';
import { at, straight } from '../scene/draw.ts';
import type { Drawing } from '../scene/frame.ts';
import { fitText, label } from '../scene/text.ts';
import type { Layout } from './options.ts';
import { SHEET } from './words.ts';

export const LEGEND_DEPTH = 5;
/** If the cards leave less than `LEGEND_DEPTH`, the legend is set smaller, down to this depth. */
export const LEAST_LEGEND_DEPTH = 3;
const BAR = 50;
/** The width of the scale bar with its label. */
const BAR_ROOM = 62;

export interface Caption {
  /** What is on the sheet. */
  readonly heading: string;
  readonly sheet: number;
  readonly sheets: number;
  /** Which tile of a large piece the sheet holds. */
  readonly tile?: Text;
  readonly side?: 'fronts' | 'backs';
  readonly layout: Layout;
  readonly lang: Language;
}

/** The strip along the bottom of an area, where the legend goes. */
export function legendStrip(area: Box): Box {
  return { ...area, y: area.y + area.height - LEGEND_DEPTH, height: LEGEND_DEPTH };
}

/** What the sheet is and how to print it, with a scale bar. In a tall box it runs down the page. */
export function legend(box: Box, { heading, sheet, sheets, tile, side, layout, lang }: Caption): Drawing {
  const tall = box.height > box.width;
  const [length, depth] = tall ? [box.height, box.width] : [box.width, box.height];
  const number = SHEET.number({ n: sheet, m: sheets });
  const words = lang.say(joined('  ·  ', [heading, number, tile, side && SHEET[side], SHEET.scale, SHEET[layout]]));
  const hasBar = length >= BAR_ROOM + 15;
  const room = { x: 0.3, y: 0.8, width: length - (hasBar ? BAR_ROOM : 0) - 0.6, height: depth - 1 };
  return at(
    { x: tall ? box.x + box.width : box.x, y: box.y, rotate: tall ? 90 : 0 },
    fitText(lang.fonts, words, room, { size: 2.5, leading: 1.1 }).drawing,
    hasBar && at({ x: length - BAR - 0.3, y: depth / 2 + 1.3 }, scaleBar(lang)),
  );
}

function scaleBar(lang: Language): Drawing[] {
  const paint = { stroke: BLACK, width: 0.2, butt: true };
  return [
    label(lang.fonts, lang.say(SHEET.bar), [-1.5, -1], { size: 2.5, align: 'right' }),
    straight([0, 0], [BAR, 0], paint),
    ...range(BAR / 10 + 1).map((tick) => straight([tick * 10, 0.1], [tick * 10, tick % 5 === 0 ? -2.2 : -1.2], paint)),
  ];
}
