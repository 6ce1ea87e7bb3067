import { fail } from '../core/problem.ts';
import { capitalised, fold } from '../core/strings.ts';
import type { Deck } from '../game.ts';
import type { Text } from '../language/language.ts';
import type { Sides } from '../print/options.ts';
import type { Page, Part } from '../print/piece.ts';
import { group } from '../scene/draw.ts';
import type { Frame } from '../scene/frame.ts';
import { isGuide, type Pdf, type Section, type Stock, sheetsOf, stockOf } from './contents.ts';
import { laidOut, type OnPageDrawn, pdfContent } from './pdfs.ts';
import { ONE_FILE } from './words.ts';

/** A page of the joined PDF. */
export interface JoinedPage {
  /** The name of its part, and the words of its bookmark. */
  readonly part: string;
  readonly title: Text;
  readonly stock: Stock;
  /** A `blank` is the empty back of a one-sided sheet. */
  readonly side: 'front' | 'back' | 'blank';
  draw(): Frame;
}

/** Every sheet of a build in one PDF: first those for plain paper, then those for card. */
export interface OneFile {
  readonly name: string;
  readonly pages: readonly JoinedPage[];
  readonly sheets: Readonly<Record<Stock, number>>;
  readonly sections: readonly Section[];
  /** The printer's flip setting for the whole file. It is left out for one-sided printing. */
  readonly flip?: 'long' | 'short';
  /** Each page is drawn when its bytes are taken. */
  content(drawn?: OnPageDrawn): Promise<Iterable<Uint8Array>>;
}

/** The joined PDF is named after the deck, with `-all` added if a part has the same name. */
export function oneFileName({ source }: Deck, parts: readonly Part[]): string {
  const stem = fold(source.name).replace(/-(fronts|backs)$/, '');
  return `${source.name}${parts.some(({ name }) => name === stem) ? '-all' : ''}.pdf`;
}

/** Whether one setting of the printer suits all the cards. */
export function canJoin(pdfs: readonly Pdf[]): boolean {
  return new Set(pdfs.filter(({ part }) => part.form === 'cards').map(({ flip }) => flip)).size <= 1;
}

export function joinPdfs(name: string, pdfs: readonly Pdf[], deckTitle: Text): OneFile {
  if (!canJoin(pdfs)) fail('usage', ONE_FILE.mixedLayouts());
  // The cards decide the flip edge, if there are any. A booklet can be printed either way.
  const flip = (pdfs.find(({ part }) => part.form === 'cards') ?? pdfs.find((pdf) => pdf.flip))?.flip;
  const guides = pdfs.filter(({ part }) => isGuide(part));
  const others = pdfs.filter(({ part }) => !isGuide(part));
  const ofForm = (form: Part['form']): Pdf[] => others.filter(({ part }) => part.form === form);
  const withSides = (side: Sides): Pdf[] => {
    const some = ofForm('cards').filter(({ options }) => options.sides === side);
    // A stack that goes through the printer again, last sheet first, starts with the last part.
    return some[0]?.options.reverse ? some.toReversed() : some;
  };
  const cards = (['both', 'fronts', 'backs'] as const).flatMap(withSides);

  let count = 0;
  const sections = [
    ...[...guides, ...ofForm('document'), ...ofForm('nets')].map((pdf) => ({ pdf, stock: 'plain' as const })),
    ...[...cards, ...ofForm('nets')].map((pdf) => ({ pdf, stock: 'card' as const })),
  ].flatMap(({ pdf, stock }): Section | [] => {
    const pages = pagesFor(stock, pdf).length;
    const sheets = flip && pdf.flip ? Math.ceil(pages / 2) : pages;
    const first = count + 1;
    count += flip ? 2 * sheets : sheets;
    return pages > 0 ? { pdf, stock, sheets, first, last: count } : [];
  });

  const contents = { pdfs: others, joined: { sections, flip } };
  const pages = sections.flatMap((section) => {
    const { pdf, stock } = section;
    const { part, options } = pdf;
    const shown = isGuide(part) ? laidOut(part.listing(contents), deckTitle, options) : pdf;
    const about = { part: part.name, title: titleOf(section), stock };
    // A blank back takes the size of its front. Only a document's page can differ from the paper in orientation.
    const { width, height } = (shown.part.form === 'document' && shown.part.pages()[0]) || options.paper;
    const blank = (): Frame => ({ width, height, content: group() });
    return pagesFor(stock, shown).flatMap(({ draw }, index, all): JoinedPage[] => {
      const isBack = flip && pdf.flip ? index % 2 === 1 : part.form === 'cards' && options.sides === 'backs';
      const page = { ...about, side: isBack ? 'back' : 'front', draw } as const;
      const endsSheet = !pdf.flip || (!isBack && index === all.length - 1);
      return flip && endsSheet ? [page, { ...about, side: 'blank', draw: blank }] : [page];
    });
  });

  const { lang } = (pdfs[0] as Pdf).options;
  const bookmarks = new Map(sections.map((each) => [each.first, capitalised(lang.say(titleOf(each)))]));
  return {
    name,
    pages,
    sheets: { card: sheetsOf('card', pdfs, sections), plain: sheetsOf('plain', pdfs, sections) },
    sections,
    flip,
    content: (drawn) => pdfContent(pages, { title: lang.say(deckTitle), lang, flip, bookmarks }, drawn),
  };
}

/**
 * The pages of a PDF that go on this stock. In a PDF of nets, a page without pieces holds the instructions, and goes on
 * plain paper.
 */
function pagesFor(stock: Stock, { part, pages }: Pdf): Page[] {
  return pages.filter(({ placements }) => (placements.length === 0 ? 'plain' : stockOf(part)) === stock);
}

function titleOf({ pdf: { part }, stock }: Section): Text {
  return stock === stockOf(part) ? part.title : ONE_FILE.instructions({ part: part.title });
}
