import {
  type Contents,
  type GuidePart,
  type PageRange,
  type Pdf,
  rangeOf,
  type Section,
  type Stock,
  sheetsOf,
  stockOf,
} from '../../engine/build/contents.ts';
import { laidOut } from '../../engine/build/pdfs.ts';
import { WHITE } from '../../engine/core/colour.ts';
import { boxOf } from '../../engine/core/geometry.ts';
import { groupBy, memoize } from '../../engine/core/list.ts';
import { capitalised } from '../../engine/core/strings.ts';
import type { Text } from '../../engine/language/language.ts';
import { allOf } from '../../engine/language/messages.ts';
import { isDuplex, type PrintOptions, paperName } from '../../engine/print/options.ts';
import { isUsual, type Part } from '../../engine/print/piece.ts';
import { COUNTS, SHEET } from '../../engine/print/words.ts';
import { group, rect } from '../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../engine/scene/flow.ts';
import { GREY, SOFT_INK } from '../../engine/scene/style.ts';
import { type Booklet, bookletPages, rowsOf } from './booklet.ts';
import { cuttingSteps, cuttingWork } from './cutting.ts';
import { START_HERE } from './words.ts';

export interface Guide {
  readonly title: Text;
  readonly booklet: Booklet;
  /** Draws the banner at the top of the page, with this subtitle. */
  banner(subtitle: string): Block;
  /** What the game's printed parts need besides paper, scissors, a ruler and glue. */
  supplies?(isPrinted: (part: string) => boolean): readonly Text[];
  /** How to make the game from the parts that are printed, in order. */
  steps(isPrinted: (part: string) => boolean): readonly string[];
}

const SMALL = { size: 3.3, leading: 1.2 };

/** The page that says what to print on which paper, how many sheets that takes, and what to do next. */
export function startHere(parts: readonly Part[], guide: Guide, options: PrintOptions): GuidePart {
  const footer = `${options.lang.say(guide.title)} · shapedeck`;
  const partListing = (contents: () => Contents): Part => ({
    name: 'start-here',
    title: START_HERE.title,
    form: 'document',
    pages: memoize(() => bookletPages([page(contents(), guide, options)], footer, options)),
  });
  return {
    ...partListing(() => ({ pdfs: parts.filter(isUsual).map((part) => laidOut(part, guide.title, options)) })),
    listing: (contents) => partListing(() => contents),
  };
}

function page(contents: Contents, guide: Guide, options: PrintOptions): Block[] {
  const { lang } = options;
  const { booklet } = guide;
  const { pdfs, joined } = contents;
  const banner = guide.banner(lang.say(START_HERE.title));
  if (pdfs.length === 0) return [banner, booklet.tinted(booklet.body(lang.say(START_HERE.nothing)))];
  const inOrder =
    joined?.sections.flatMap(({ pdf, stock }) => (pdfs.includes(pdf) && stock === stockOf(pdf.part) ? pdf : [])) ??
    pdfs;
  const entries = [...groupBy(inOrder, ({ part }) => part.name).values()].map((partPdfs) =>
    partEntry(partPdfs, contents, booklet, options),
  );
  const isPrinted = (name: string): boolean => pdfs.some(({ part }) => part.name === name);
  const notes = printingNotes(contents, guide.supplies?.(isPrinted) ?? []);
  const steps = [...firstSteps(contents).map((text) => lang.say(text)), ...guide.steps(isPrinted)];
  return [
    banner,
    booklet.tinted(booklet.bullets(notes.map((text) => lang.say(text)))),
    stack(3.5, [
      booklet.heading(lang.say(joined ? START_HERE.inside : START_HERE.print)),
      ...rowsOf(entries, entries.length > 4 ? 3 : 2),
    ]),
    ...(steps.length > 0 ? [stack(3, [booklet.heading(lang.say(START_HERE.make)), booklet.steps(steps)])] : []),
  ];
}

/** The notes on how much paper and cutting the game takes, and on how to set the printer. */
function printingNotes({ pdfs, joined }: Contents, supplies: readonly Text[]): Text[] {
  const sheets = (stock: Stock): number => sheetsOf(stock, pdfs, joined?.sections);
  const paper = allOf([...new Set(pdfs.map(({ options }) => paperName(options.paper)))]);
  const ranges = (['plain', 'card'] as const).flatMap((stock): Text[] => {
    const pages = rangeOf(stock, joined?.sections ?? []);
    return pages ? [START_HERE[`${stock}Pages`]({ pages: pageRangeText(pages) })] : [];
  });
  const flip = joined?.flip && SHEET[joined.flip === 'long' ? 'duplex' : 'duplex-short'];
  const games = Math.max(...pdfs.map(({ copies }) => copies));
  const toCut = pdfs.filter(({ part }) => part.form !== 'document');
  const needsGlue = toCut.some(({ part, options }) => part.form === 'nets' || !isDuplex(options.layout));
  const need = START_HERE[needsGlue ? 'need' : toCut.length > 0 ? 'needNoGlue' : 'needPlain'];
  return [
    need({ card: sheets('card'), plain: sheets('plain'), paper }),
    ...(supplies.length > 0 ? [START_HERE.alsoNeed({ supplies: allOf(supplies) })] : []),
    ...cuttingWork(pdfs),
    ...ranges,
    ...(joined ? [flip ? START_HERE.allBothSides({ flip }) : START_HERE.allOneSided] : []),
    toCut.length > 0 ? START_HERE.actualSize : START_HERE.actualSizeNoBar,
    ...(games > 1 ? [START_HERE.copies({ count: games })] : []),
  ];
}

/** The steps that come before the game's own: what the layout of the cards requires, and how to cut them out. */
function firstSteps({ pdfs, joined }: Contents): Text[] {
  const cards = pdfs.filter(({ part }) => part.form === 'cards');
  const lacksSide = (side: string): boolean =>
    cards.some(
      ({ part, options: { sides } }) =>
        sides !== 'both' && !cards.some((other) => other.part.name === part.name && other.options.sides === side),
    );
  const fedTwice = cards.filter(({ options }) => options.sides !== 'both' && isDuplex(options.layout));
  // The studio gives one joined file, and only the command writes separate ones.
  const lineUp = joined ? 'lineUp' : 'lineUpByCommand';
  // A cutting machine needs the sheet unfolded, so fronts and backs come out as separate pieces.
  const layouts = cards.map(({ options: { layout, marks } }) =>
    isDuplex(layout) ? lineUp : layout === 'single' ? layout : marks === 'silhouette' ? 'unfolded' : 'fold',
  );
  return [
    ...(lacksSide('backs') ? [START_HERE.noBacks] : []),
    ...(lacksSide('fronts') ? [START_HERE.noFronts] : []),
    ...fedTwice.slice(0, 1).map(({ options }) => START_HERE.feedTwice({ flip: SHEET[options.layout] })),
    ...[...new Set(layouts)].map((key) => START_HERE[key]),
    ...cuttingSteps(pdfs),
  ];
}

function pageRangeText({ first, last }: PageRange): Text {
  return first === last ? START_HERE.page({ n: first }) : START_HERE.pages({ first, last });
}

/**
 * The entry for one part, with its first page in miniature. `partPdfs` has two files if fronts and backs are separate.
 */
function partEntry(
  partPdfs: readonly Pdf[],
  { pdfs: all, joined, outdated }: Contents,
  booklet: Booklet,
  { lang }: PrintOptions,
): Block {
  const pdfs = partPdfs.toSorted((a, b) => Number(a.options.sides === 'backs') - Number(b.options.sides === 'backs'));
  const first = pdfs[0] as Pdf;
  const { part } = first;
  const stock = stockOf(part);
  const sections = joined?.sections.filter(({ pdf }) => pdfs.includes(pdf));
  const sheets = sheetsOf(stock, pdfs, sections);
  const notes = sections ? pageNotes(sections, stock) : sideNotes(pdfs);
  const names = joined ? [capitalised(lang.say(part.title))] : pdfs.map(({ name }) => name);
  const words = stack(0.3, [
    ...names.map((name) =>
      booklet.body(name, { weight: 'bold', fill: booklet.accent, ...(name.length > 20 && SMALL) }),
    ),
    booklet.body(`**${lang.say(COUNTS.sheets({ count: sheets }))}**, ${lang.say(START_HERE[stock])}`, SMALL),
    ...notes.map((note) => booklet.body(lang.say(note), { ...SMALL, fill: SOFT_INK })),
    ...(pdfs.some(({ name }) => outdated?.has(name)) ? [booklet.body(lang.say(START_HERE.outdated), SMALL)] : []),
  ]);
  return columns([miniature(first, all.length > 9 ? 22 : 34), words], { gap: 3, shares: [2, 5], middle: true });
}

function miniature({ part, pages, options }: Pdf, maxHeight: number): Block {
  const frame = pages.at(options.reverse && part.form !== 'cards' ? -1 : 0)?.draw();
  const box = boxOf(frame ?? options.paper);
  const sheet = group(rect(box, { fill: WHITE }), frame?.content, rect(box, { stroke: GREY, width: 2 }));
  return figure(box, sheet, maxHeight);
}

/** The notes that say on which pages of the joined file a part and its instructions are. */
function pageNotes(sections: readonly Section[], stock: Stock): Text[] {
  return [
    ...sections.filter((each) => each.stock === stock).map(pageRangeText),
    ...sections.filter((each) => each.stock !== stock).map(({ first }) => START_HERE.instructions({ n: first })),
  ];
}

/** The notes that say on which sides of the paper a part is printed. */
function sideNotes(pdfs: readonly Pdf[]): Text[] {
  const { part, options, flip } = pdfs[0] as Pdf;
  const isCards = part.form === 'cards';
  const twoSided = options.sides === 'both' ? START_HERE.bothSides({ flip: SHEET[options.layout] }) : START_HERE.twice;
  const reversesBacks = isCards && pdfs.some((pdf) => pdf.options.reverse && pdf.options.sides === 'backs');
  return [
    flip || (isCards && isDuplex(options.layout)) ? twoSided : SHEET.single,
    ...(reversesBacks ? [START_HERE.lastFirst] : []),
  ];
}
