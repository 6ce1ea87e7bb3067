import { sum } from '../core/list.ts';
import type { PrintOptions } from '../print/options.ts';
import type { Imposed, Part } from '../print/piece.ts';

export type Stock = 'card' | 'plain';

/** A part, laid out as one PDF. */
export interface Pdf extends Imposed {
  readonly name: string;
  readonly part: Part;
  readonly options: PrintOptions;
  /** How many of each card it holds. */
  readonly copies: number;
}

/** Pages count from 1. */
export interface PageRange {
  readonly first: number;
  readonly last: number;
}

/** The pages of a part that go on one kind of paper. */
export interface Section extends PageRange {
  readonly pdf: Pdf;
  readonly stock: Stock;
  readonly sheets: number;
}

/** What there is to print. */
export interface Contents {
  readonly pdfs: readonly Pdf[];
  /** The names of the PDFs that must not be printed, because they no longer match the deck or their other side. */
  readonly outdated?: ReadonlySet<string>;
  /**
   * Set if the PDFs are joined in one file. It gives that file's sections, and how the printer must flip its sheets.
   */
  readonly joined?: { readonly sections: readonly Section[]; readonly flip: Imposed['flip'] };
}

/**
 * A one-page document that says what to print. It lists all the parts of its game, and `listing` makes a version that
 * lists the given PDFs instead.
 */
export type GuidePart = Part & { listing(contents: Contents): Part };

export function isGuide(part: Part): part is GuidePart {
  return 'listing' in part;
}

export function stockOf({ form }: Part): Stock {
  return form === 'document' ? 'plain' : 'card';
}

/** How many sheets of one kind these PDFs take. In a joined file, instructions are a section on plain paper. */
export function sheetsOf(stock: Stock, pdfs: readonly Pdf[], sections?: readonly Section[]): number {
  const stacks = sections ?? pdfs.map((pdf) => ({ pdf, stock: stockOf(pdf.part), sheets: pdf.sheets }));
  return sum(stacks, (each) => (each.stock === stock && !isSecondPass(each.pdf, pdfs) ? each.sheets : 0));
}

/** Whether this PDF holds backs that go on the same sheets as the fronts of another PDF in `pdfs`. */
export function isSecondPass({ part, options }: Pdf, pdfs: readonly Pdf[]): boolean {
  return (
    part.form === 'cards' &&
    options.sides === 'backs' &&
    options.layout !== 'single' &&
    pdfs.some((other) => other.part.name === part.name && other.options.sides === 'fronts')
  );
}

/** All the pages of a joined PDF that go on one kind of paper. They follow each other. */
export function rangeOf(stock: Stock, sections: readonly Section[]): PageRange | undefined {
  const own = sections.filter((section) => section.stock === stock);
  const [first, last] = [own[0]?.first, own.at(-1)?.last];
  return first && last ? { first, last } : undefined;
}
