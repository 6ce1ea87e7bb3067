import { chunks } from '../core/list.ts';
import type { Text } from '../language/language.ts';
import { group } from '../scene/draw.ts';
import { inked } from '../scene/ink.ts';
import { shortened } from '../scene/text.ts';
import { imposeCards } from './cards.ts';
import { imposeNets } from './nets.ts';
import type { PrintOptions } from './options.ts';
import type { Imposed, Part } from './piece.ts';
import { SHEET } from './words.ts';

/** In letters. A longer title would shrink the printing instructions beside it. */
const LONGEST_TITLE = 50;

/** Decides where everything goes. No piece is drawn until its page is. */
export function impose(part: Part, deckTitle: Text, options: PrintOptions): Imposed {
  const heading = options.lang.say(
    SHEET.labelled({ label: shortened(options.lang.say(deckTitle), LONGEST_TITLE), text: part.title }),
  );
  if (part.form === 'cards') return imposeCards(part.pieces(), part.name, heading, options);
  if (part.form === 'nets') return imposeNets(part, part.name, heading, options);
  const pages = part.pages().map(({ width, height, draw }) => ({
    placements: [],
    draw: () => ({ width, height, content: inked(draw(), options.ink) }),
  }));
  // A booklet is printed on both sides only with a flip on the long edge. A flip on the short edge would turn every
  // other page upside down.
  const isPaired = part.twoSided && options.layout === 'duplex' && options.sides === 'both' && pages.length > 1;
  const sheets = chunks(pages, isPaired ? 2 : 1);
  const [last] = pages.slice(-1);
  // A last sheet that is printed first needs its empty back, or every later page would land on the wrong side.
  if (isPaired && options.reverse && last && pages.length % 2 === 1)
    sheets.at(-1)?.push({ ...last, draw: () => ({ ...last.draw(), content: group() }) });
  return {
    pages: (options.reverse ? sheets.toReversed() : sheets).flat(),
    sheets: sheets.length,
    flip: isPaired ? 'long' : undefined,
    problems: [],
  };
}

/** Only cards have two sides, so only their files are named after the side. */
export function fileNameOf(part: Part, { sides }: PrintOptions): string {
  return part.form === 'cards' && sides !== 'both' ? `${part.name}-${sides}.pdf` : `${part.name}.pdf`;
}
