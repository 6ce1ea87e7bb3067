import type { Text } from '../language/language.ts';
import { inked } from '../scene/ink.ts';
import { shortened } from '../scene/text.ts';
import { imposeCards } from './cards.ts';
import { imposeNets } from './nets.ts';
import type { PrintOptions } from './options.ts';
import type { Imposed, Part } from './piece.ts';

/** A longer one would shrink the printing instructions beside it. */
const LONGEST_TITLE = 50;

/** Decides where everything goes. No piece is drawn until its page is. */
export function impose(part: Part, deckTitle: Text, options: PrintOptions): Imposed {
  const heading = `${shortened(options.lang.say(deckTitle), LONGEST_TITLE)}: ${options.lang.say(part.title)}`;
  if (part.form === 'cards') return imposeCards(part.pieces(), part.name, heading, options);
  if (part.form === 'nets') return imposeNets(part, part.name, heading, options);
  const pages = part
    .pages()
    .map((frame) => ({ placements: [], draw: () => ({ ...frame, content: inked(frame.content, options.ink) }) }));
  return { pages: options.reverse ? pages.toReversed() : pages, sheets: pages.length, problems: [] };
}

/** Only cards have two sides, so only their files are named after the side. */
export function fileNameOf(part: Part, { sides }: PrintOptions): string {
  return part.form === 'cards' && sides !== 'both' ? `${part.name}-${sides}.pdf` : `${part.name}.pdf`;
}
