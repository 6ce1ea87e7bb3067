// What the games' tasters share. A taster is a small game on a few sheets of plain paper, printed on one side.

import { type Box, boxOf, clamp, grow, type Size } from '../../engine/core/geometry.ts';
import { memoize, range } from '../../engine/core/list.ts';
import type { Text } from '../../engine/language/language.ts';
import { insideMargins, marginsOf } from '../../engine/print/margins.ts';
import type { PrintOptions } from '../../engine/print/options.ts';
import { type DocumentPage, type Part, type Piece, TASTER_PART } from '../../engine/print/piece.ts';
import { at, circle, fitted, group, path, straight } from '../../engine/scene/draw.ts';
import type { Block } from '../../engine/scene/flow.ts';
import type { Drawing } from '../../engine/scene/frame.ts';
import { inked } from '../../engine/scene/ink.ts';
import { GREY, SOFT_INK } from '../../engine/scene/style.ts';
import { bookletPages } from './booklet.ts';
import { TASTER } from './words.ts';

/** The least space between a card's artwork and a cut. */
const CUT_CLEARANCE = 2.5;
/** The margin that an outer card has room for. A wider one makes the outer cards larger than the others. */
const USUAL_MARGIN = 7;
/** The height of a block that fills a booklet's page. */
export const WHOLE_PAGE = 262;

const BLADES = { stroke: SOFT_INK, width: 0.35 };
/** Scissors that point down, with their tips at y = 5.4. */
const SCISSORS = group(
  [-1.2, 1.2].map((x) => circle([x, 1.1], 0.8, BLADES)),
  path('M-0.8 1.8L1.2 5.4M0.8 1.8L-1.2 5.4', BLADES),
);

export interface CardGrid {
  readonly across: number;
  readonly down: number;
}

export interface TasterSheets {
  /** The sheets that stay whole, each as its blocks. */
  readonly whole: readonly (readonly Block[])[];
  /** The sheets that are cut up, each as its cards. */
  readonly cut: readonly (readonly Piece[])[];
}

/** `sheets` is called only when the taster is printed. */
export function tasterPart(game: Text, grid: CardGrid, options: PrintOptions, sheets: () => TasterSheets): Part {
  const footer = `${options.lang.say(game)} · ${options.lang.say(TASTER.title)}`;
  const pages = (): DocumentPage[] => {
    const { whole, cut } = sheets();
    return [
      // The sheets get no page numbers, since those that are cut up have no room for one.
      ...whole.flatMap((blocks) => bookletPages([blocks], footer, options)),
      ...cut.map((cards) => sheetOfCards(cards, grid, options)),
    ];
  };
  return { name: TASTER_PART, title: TASTER.title, form: 'document', optional: true, pages: memoize(pages) };
}

/** A card with a blank back. `draw` fills the whole of `size`, and the paper round it serves as the card's border. */
export function tasterCard(id: string, size: Size, draw: () => Drawing): Piece {
  return { id, kind: TASTER_PART, ...size, front: { draw } };
}

/** The same card with a white border, as it looks once it is cut out. */
export function withBorder(card: Piece): Piece {
  const size = grow(boxOf(card), 2 * CUT_CLEARANCE);
  return tasterCard(card.id, { width: size.width, height: size.height }, () =>
    at({ x: -size.x, y: -size.y }, card.front.draw(0)),
  );
}

/** The block with its backgrounds as light as `--ink saver` makes them. */
export function lightOnInk(block: Block): Block {
  return (width) => {
    const { drawing, height } = block(width);
    return { drawing: inked(drawing, 'saver'), height };
  };
}

/** The cuts divide the whole sheet into equal cards, so its edges need no trimming. */
function sheetOfCards(cards: readonly Piece[], { across, down }: CardGrid, options: PrintOptions): DocumentPage {
  const { paper, margin } = options;
  const page = { width: Math.min(paper.width, paper.height), height: Math.max(paper.width, paper.height) };
  // An upright page may be turned either way to suit landscape paper, so it then has the widest margin all round.
  const margins = paper.width > paper.height ? Math.max(...marginsOf(margin)) : margin;
  const printable = grow(insideMargins(page, margins, [USUAL_MARGIN, USUAL_MARGIN]), -0.2);
  const block = grow(printable, USUAL_MARGIN + 0.2);
  const cell = { width: block.width / across, height: block.height / down };
  const border = USUAL_MARGIN + CUT_CLEARANCE;
  const art = { width: Math.max(1, cell.width - border), height: Math.max(1, cell.height - border) };
  const [right, bottom] = [printable.x + printable.width, printable.y + printable.height];

  // Artwork lies in the middle of its card, unless that would put it in the printer's margin.
  const artBox = (index: number): Box => ({
    ...art,
    x: clamp(block.x + (index % across) * cell.width + border / 2, printable.x, right - art.width),
    y: clamp(block.y + Math.floor(index / across) * cell.height + border / 2, printable.y, bottom - art.height),
  });
  const xs = range(Math.min(across - 1, cards.length)).map((n) => block.x + (n + 1) * cell.width);
  const ys = range(Math.min(down - 1, Math.ceil(cards.length / across))).map((n) => block.y + (n + 1) * cell.height);
  const line = { stroke: GREY, width: 0.25, butt: true };
  const draw = (): Drawing =>
    group(
      xs.map((x) => [at({ x, y: printable.y }, SCISSORS), straight([x, printable.y + 5], [x, bottom], line)]),
      ys.map((y) => [
        at({ x: printable.x, y, rotate: -90 }, SCISSORS),
        straight([printable.x + 5, y], [right, y], line),
      ]),
      cards.map((card, index) => fitted(boxOf(card), artBox(index), card.front.draw(0))),
    );
  return { ...page, draw };
}
