import { LIMITS } from '../core/limits.ts';
import { range } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import type { Content } from '../files.ts';
import type { Text } from '../language/language.ts';
import { fileNameOf, impose } from '../print/impose.ts';
import type { PrintOptions } from '../print/options.ts';
import type { Page, Part, Piece } from '../print/piece.ts';
import type { PdfSettings } from '../render/pdf.ts';
import type { Frame } from '../scene/frame.ts';
import type { Pdf } from './contents.ts';
import { COPIES } from './words.ts';

/** Called after each page has been drawn. */
export type OnPageDrawn = (done: number, total: number) => void;

/** A file to write. Nothing of it is drawn until its content is read. */
export interface PlannedFile {
  /** The path, relative to the deck's output folder. */
  readonly name: string;
  content(drawn?: OnPageDrawn): Content | Promise<Content>;
  /** Left out for a file that the user need not be told of. */
  readonly counts?: FileCounts;
  /** Set if another file already counts the same sheets, so that totals leave this one out. */
  readonly repeats?: boolean;
}

export interface FileCounts {
  readonly pages: number;
  readonly sheets: number;
  readonly pieces: number;
}

/** For a file that the user is told of, but does not print. */
export const NO_PAGES: FileCounts = { pages: 0, sheets: 0, pieces: 0 };

/** Lays a part out as a PDF. Copies follow each other as whole sets, so the cut cards need no sorting. */
export function laidOut(part: Part, deckTitle: Text, options: PrintOptions, asked = 1): Pdf {
  const copies = part.form === 'cards' ? asked : 1;
  const count = part.form === 'cards' ? copies * part.pieces().length : 0;
  if (copies > 1 && count > LIMITS.cards) fail('limit', COPIES.tooMany({ copies, count, most: LIMITS.cards }));
  const repeated: Part =
    part.form === 'cards' && copies > 1
      ? { ...part, pieces: () => range(copies).flatMap((n) => part.pieces().map((card) => ({ ...card, copy: n + 1 }))) }
      : part;
  return { name: fileNameOf(part, options), part, options, copies, ...impose(repeated, deckTitle, options) };
}

export function piecesOn(pages: readonly Page[]): Piece[] {
  return [...new Set(pages.flatMap(({ placements }) => placements.map(({ piece }) => piece)))];
}

export async function pdfContent(
  pages: readonly Pick<Page, 'draw'>[],
  settings: PdfSettings,
  drawn?: OnPageDrawn,
): Promise<Iterable<Uint8Array>> {
  const { pdfChunks } = await import('../render/pdf.ts');
  function* frames(): Generator<Frame> {
    for (const [index, page] of pages.entries()) {
      yield page.draw();
      drawn?.(index + 1, pages.length);
    }
  }
  return pdfChunks(frames(), settings);
}
