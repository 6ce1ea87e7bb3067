import { type Hex, mix, WHITE } from '../../engine/core/colour.ts';
import { boxOf, grow, type Size } from '../../engine/core/geometry.ts';
import { chunks, memoize } from '../../engine/core/list.ts';
import type { Language, Text } from '../../engine/language/language.ts';
import { allOf } from '../../engine/language/messages.ts';
import { marginsOf } from '../../engine/print/margins.ts';
import type { PrintOptions } from '../../engine/print/options.ts';
import { type DocumentPage, isUsual, type Part } from '../../engine/print/piece.ts';
import { at, circle, group, path, straight } from '../../engine/scene/draw.ts';
import { type Block, columns, fillPage, panel, prose, stack, withMark } from '../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../engine/scene/fonts.ts';
import type { Drawing } from '../../engine/scene/frame.ts';
import { textWidth } from '../../engine/scene/shaping.ts';
import { CREAM, ORANGE, SOFT_INK } from '../../engine/scene/style.ts';
import { centredBold, label, type TextStyle } from '../../engine/scene/text.ts';
import { BOOKLET } from './words.ts';

/** The size of running text, about 10.5 pt. */
const BODY_SIZE = 3.7;
/** Pages are designed for a column of this width, which is A4's, and scaled to other papers. */
export const COLUMN_WIDTH = 182;
const LEAST_MARGIN = 13;
const FOOTER_HEIGHT = 7;
const GAP = 5;

/** The typography of a booklet, in its game's colour. In all its texts, `**these words**` are bold. */
export interface Booklet {
  readonly accent: Hex;
  heading(text: string): Block;
  subheading(text: string): Block;
  body(text: string, style?: Partial<TextStyle>): Block;
  caption(text: string): Block;
  bullets(texts: readonly string[]): Block;
  step(number: number, block: Block): Block;
  steps(texts: readonly string[]): Block;
  houseRule(text: string): Block;
  /** A note that explains the mark of a house rule. */
  houseRuleKey(): Block;
  /** Puts a block in a pale panel. */
  tinted(block: Block): Block;
}

const HOUSE = path('M-1.7 1.8V-0.1H-2.3L0-2.2L2.3-0.1H1.7V1.8H0.55V0.4H-0.55V1.8Z', {
  fill: ORANGE,
  stroke: ORANGE,
  width: 0.3,
});

export function bookletOf(accent: Hex, lang: Language): Booklet {
  const body: Booklet['body'] = (text, style) => prose(lang.fonts, text, { size: BODY_SIZE, markup: true, ...style });
  const note = (text: string): Block =>
    panel({ fill: CREAM, wash: true }, 1.8, withMark(HOUSE, 6.2, 2.25, body(text, { size: BODY_SIZE * 0.92 })));
  const step: Booklet['step'] = (number, block) => withMark(numberBadge(number, accent), 7.2, 2.5, block);
  return {
    accent,
    body,
    step,
    heading: (text) => (width) => {
      const size = 6.4;
      const end = textWidth(lang.fonts, text, size, 'bold') + 4;
      const rule =
        end < width - 4 && straight([end, 4], [width - 0.4, 4], { stroke: mix(accent, WHITE, 0.6), width: 0.8 });
      return {
        drawing: group(label(lang.fonts, text, [0, 3.8], { size, weight: 'bold', fill: accent }, width), rule),
        height: 7.6,
      };
    },
    subheading: (text) => prose(lang.fonts, text, { size: 4.6, weight: 'bold', fill: accent, leading: 1.2 }),
    caption: (text) => body(text, { size: BODY_SIZE * 0.9, align: 'centre', leading: 1.25 }),
    bullets: (texts) =>
      stack(
        1.2,
        texts.map((text) => withMark(circle([-1.2, 0], 0.75, { fill: accent }), 4.4, 2.45, body(text))),
      ),
    steps: (texts) =>
      stack(
        1.8,
        texts.map((text, index) => step(index + 1, body(text))),
      ),
    houseRule: (text) => note(`**${lang.say(BOOKLET.houseRule)}.** ${text}`),
    houseRuleKey: () => note(lang.say(BOOKLET.houseRuleKey)),
    tinted: (block) => panel({ fill: mix(accent, WHITE, 0.9), wash: true }, 4, block),
  };
}

/** Arranges cells in rows, with `across` cells of equal width in each. */
export function rowsOf(cells: readonly Block[], across: number): Block[] {
  return chunks(cells, across).map((row) => columns(row, { gap: 4, shares: Array(across).fill(1) }));
}

/** A number in a disc that is 5 mm across and centred on 0,0. */
export function numberBadge(number: number, fill: Hex): Drawing {
  return group(
    circle([0, 0], 2.5, { fill }),
    label(NUNITO_ONLY, String(number), [0, 0], centredBold(3.4, WHITE, fill), 4),
  );
}

/** A part that is read rather than cut out. Its pages are laid out once, when they are first asked for. */
export function bookletPart(
  name: string,
  title: Text,
  game: Text,
  options: PrintOptions,
  pages: () => readonly (readonly Block[])[],
): Part {
  const footer = footerOf(game, title, options);
  return { name, title, form: 'document', pages: memoize(() => bookletPages(pages(), footer, options)) };
}

/**
 * A booklet that speaks of the `mentioned` parts. `write` makes it for a print that lacks some of them. Until a build
 * says which, it lacks those that a plain build leaves out.
 */
export function mentioning(mentioned: readonly Part[], write: (absent: readonly Part[]) => Part): Part {
  const without = (absent: readonly string[]): Part => write(mentioned.filter(({ name }) => absent.includes(name)));
  return {
    ...write(mentioned.filter((part) => !isUsual(part))),
    mentions: { parts: mentioned.map(({ name }) => name), without },
  };
}

/** The note that a print lacks these parts, which the game needs. It is empty if there are none. */
export function absenceNote(absent: readonly Part[], { body, tinted }: Booklet, lang: Language): Block[] {
  const parts = allOf(absent.map(({ title }) => title));
  return absent.length > 0 ? [tinted(body(lang.say(BOOKLET.absent({ parts }))))] : [];
}

/** A page that is laid out each time that it is drawn, and is not kept. */
export interface StreamedPage {
  blocks(): readonly Block[];
  /** Plain data that decides all of the blocks. */
  key(): unknown;
}

/** A booklet that grows with the deck, such as one with a page for each card. It holds one page at a time. */
export function streamedBookletPart(
  name: string,
  title: Text,
  game: Text,
  options: PrintOptions,
  pages: readonly StreamedPage[],
): Part {
  const footer = footerOf(game, title, options);
  const { size, drawPage } = pageLayout(pages.length, footer, options);
  const documentPage = ({ blocks, key }: StreamedPage, index: number): DocumentPage => ({
    ...size,
    draw: () => drawPage(blocks(), index),
    key: () => [footer, key()],
  });
  return { name, title, form: 'document', pages: () => pages.map(documentPage) };
}

function footerOf(game: Text, title: Text, { lang }: PrintOptions): string {
  return `${lang.say(game)} · ${lang.say(title)}`;
}

/** One page for each list of blocks. They are all laid out at once, and kept. */
export function bookletPages(
  pages: readonly (readonly Block[])[],
  footer: string,
  options: PrintOptions,
): DocumentPage[] {
  const { size, drawPage } = pageLayout(pages.length, footer, options);
  return pages.map(drawPage).map((drawing) => ({ ...size, draw: () => drawing }));
}

/** The size of a booklet's upright pages, and how to draw one, with `footer` and the page's number at the foot. */
function pageLayout(
  count: number,
  footer: string,
  { paper, margin, lang }: PrintOptions,
): { size: Size; drawPage(blocks: readonly Block[], index: number): Drawing } {
  const page: Size = { width: Math.min(paper.width, paper.height), height: Math.max(paper.width, paper.height) };
  const inset = (least: number): number =>
    Math.min(page.width * 0.4, Math.max(least + 1, Math.min(LEAST_MARGIN, page.width / 15)));
  // A page may be printed on the back of a sheet, or turned to suit landscape paper, so opposite margins are made equal.
  const [top, right, bottom, left] = marginsOf(paper.width > paper.height ? Math.max(...marginsOf(margin)) : margin);
  const area = grow(boxOf(page), -inset(Math.max(left, right)), -inset(Math.max(top, bottom)));
  const scale = area.width / COLUMN_WIDTH;
  const small = { size: 2.7 * scale, fill: SOFT_INK };
  const baseline = area.y + area.height - 1.5 * scale;
  const drawPage = (blocks: readonly Block[], index: number): Drawing =>
    group(
      at(
        { x: area.x, y: area.y },
        fillPage(blocks, { width: area.width, height: area.height - FOOTER_HEIGHT * scale }, GAP, scale),
      ),
      label(lang.fonts, footer, [area.x, baseline], small, area.width * 0.75),
      count > 1 &&
        label(lang.fonts, lang.say(BOOKLET.page({ n: index + 1, m: count })), [area.x + area.width, baseline], {
          ...small,
          align: 'right',
        }),
    );
  return { size: page, drawPage };
}
