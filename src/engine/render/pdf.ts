import PDFDocument from 'pdfkit';
import { GENERATOR } from '../core/generator.ts';
import { scaling } from '../core/geometry.ts';
import { MM_PER_POINT } from '../core/length.ts';
import type { Language } from '../language/language.ts';
import { transformed } from '../scene/draw.ts';
import type { Frame } from '../scene/frame.ts';
import { attach, captureOutput } from './pdfkit-internals.ts';

export interface PdfSettings {
  readonly title: string;
  readonly lang: Language;
  /** The edge on which the printer should flip the sheet, if it should. */
  readonly flip?: 'long' | 'short';
  /** The titles of bookmarks, by page number from 1. */
  readonly bookmarks?: ReadonlyMap<number, string>;
}

/** Fixed, so that the same input gives the same bytes. */
const CREATED = new Date(Date.UTC(2026, 0, 1));

/** The bytes of a PDF, a page at a time. A page is drawn only when the one before it has been taken. */
export function* pdfChunks(pages: Iterable<Frame>, settings: PdfSettings): Generator<Uint8Array> {
  const { title, lang, flip, bookmarks } = settings;
  const document = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.7',
    lang: lang.code,
    // No default font: nothing is set in one, and loading it takes time.
    font: '',
    info: { Title: title, Creator: GENERATOR, CreationDate: CREATED },
  });
  const written = captureOutput(document);
  const draw = attach(document, {
    PrintScaling: 'None',
    Duplex: flip === 'long' ? 'DuplexFlipLongEdge' : flip === 'short' ? 'DuplexFlipShortEdge' : 'Simplex',
  });

  let count = 0;
  for (const { width, height, content } of pages) {
    document.addPage({ size: [width / MM_PER_POINT, height / MM_PER_POINT], margin: 0 });
    const bookmark = bookmarks?.get(++count);
    if (bookmark) document.outline.addItem(bookmark);
    draw(transformed(scaling(1 / MM_PER_POINT), content));
    yield* written();
  }
  document.end();
  yield* written();
}
