import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFiumLibrary, type PDFiumPage } from '@hyzyla/pdfium';
import type { Box, Point } from '../../src/engine/core/geometry.ts';
import { memoize } from '../../src/engine/core/list.ts';
import { afterThisFile } from './after-file.ts';
import { scratch } from './files.ts';
import { requireSoundPdf } from './qpdf.ts';

// Every length here is in mm from the page's top left, as in the manifest.

const MM = 25.4 / 72;

let started: Promise<PDFiumLibrary> | undefined;

/** Each test file gets a PDFium of its own, which frees the documents that the last one read. */
function startPdfium() {
  afterThisFile(() => (started = undefined));
  return PDFiumLibrary.init();
}

export type Pixel = [red: number, green: number, blue: number];

export interface Letter {
  letter: string;
  /** The left end of its baseline. */
  origin: Point;
  /** Round its ink. */
  box: Box;
}

export interface PdfPage {
  width: number;
  height: number;
  /** With each run of white space as one space. */
  text: string;
  letters(): Letter[];
  raster(pixelsPerMm?: number): Promise<Raster>;
}

export interface Raster {
  columns: number;
  rows: number;
  /** RGBA, row by row. */
  data: Uint8Array;
  /** Each channel from 0 to 255. Off the page it is white. */
  at(point: Point): Pixel;
  /** The centres of the pixels that pass the test, on the whole page or in a box. */
  find(test: (pixel: Pixel) => boolean, within?: Box): Point[];
  /** The same for the rest of the page, round a box. */
  outside(test: (pixel: Pixel) => boolean, box: Box): Point[];
}

export function isInk(pixel: Pixel) {
  return Math.min(pixel[0], pixel[1], pixel[2]) < 250;
}

/** A test for pixels of about this `#rrggbb`. */
export function isColour(hex: string, tolerance = 12) {
  const [red, green, blue] = Buffer.from(hex.slice(1), 'hex');
  return (pixel: Pixel) =>
    Math.abs(pixel[0] - red) <= tolerance &&
    Math.abs(pixel[1] - green) <= tolerance &&
    Math.abs(pixel[2] - blue) <= tolerance;
}

/** The pages of a PDF, from its path or its bytes, as PDFium reads them. A damaged PDF fails the test. */
export async function readPdf(source: string | Uint8Array): Promise<PdfPage[]> {
  const path = typeof source === 'string' ? source : join(scratch({ 'read.pdf': source }), 'read.pdf');
  requireSoundPdf(path);
  started ??= startPdfium();
  const document = await (await started).loadDocument(readFileSync(path));
  return Array.from({ length: document.getPageCount() }, (_, index) => {
    // Loading a page parses all that is drawn on it, so that waits until something is asked of it, and is done once.
    let loaded: PDFiumPage | undefined;
    const page = () => {
      loaded ??= document.getPage(index);
      return loaded;
    };
    const [width, height] = sizeOf(document, index);
    const text = memoize(() => page().getText().replace(/\s+/g, ' '));
    return {
      width,
      height,
      get text() {
        return text();
      },
      letters: memoize(() => lettersOf(page(), height)),
      async raster(pixelsPerMm = 4) {
        const size = { width: Math.round(width * pixelsPerMm), height: Math.round(height * pixelsPerMm) };
        const rendered = page();
        // Rendering closes the page.
        loaded = undefined;
        const { data } = await rendered.render({ ...size, render: 'bitmap' });
        return rasterOf(data, size.width, size.height, [size.width / width, size.height / height]);
      },
    };
  });
}

/** All the text of a PDF, a line for each page. */
export async function pdfText(source: string | Uint8Array) {
  return (await readPdf(source)).map(({ text }) => text).join('\n');
}

/** Each place where the words stand on one line: the origins of their first and last letters. */
export function findText(page: PdfPage, words: string) {
  const letters = page.letters();
  const wanted = [...words.replace(/\s/g, '')];
  return [...letters.keys()]
    .filter((index) => wanted.every((letter, offset) => letters[index + offset]?.letter === letter))
    .map((index) => ({ start: letters[index].origin, end: letters[index + wanted.length - 1].origin }));
}

function rasterOf(data: Uint8Array, columns: number, rows: number, [across, down]: Point): Raster {
  const pixel = (column: number, row: number): Pixel => {
    if (column < 0 || row < 0 || column >= columns || row >= rows) return [255, 255, 255];
    const start = (row * columns + column) * 4;
    return [data[start], data[start + 1], data[start + 2]];
  };
  return {
    columns,
    rows,
    data,
    at: ([x, y]) => pixel(Math.floor(x * across), Math.floor(y * down)),
    find(test, { x, y, width, height } = { x: 0, y: 0, width: columns / across, height: rows / down }) {
      const found: Point[] = [];
      for (let row = Math.round(y * down); row < Math.round((y + height) * down); row++) {
        for (let column = Math.round(x * across); column < Math.round((x + width) * across); column++) {
          if (test(pixel(column, row))) found.push([(column + 0.5) / across, (row + 0.5) / down]);
        }
      }
      return found;
    },
    outside(test, { x, y, width, height }) {
      const page = { width: columns / across, height: rows / down };
      return [
        { x: 0, y: 0, width: page.width, height: y },
        { x: 0, y: y + height, width: page.width, height: page.height - y - height },
        { x: 0, y, width: x, height },
        { x: x + width, y, width: page.width - x - width, height },
      ].flatMap((strip) => this.find(test, strip));
    },
  };
}

/** The package tells a page's size only once it is loaded. */
function sizeOf({ module: pdfium, documentIdx }, index: number): number[] {
  const out = pdfium.wasmExports.malloc(16);
  pdfium._FPDF_GetPageSizeByIndex(documentIdx, index, out, out + 8);
  const size = [...new Float64Array(pdfium.HEAPU8.buffer, out, 2)].map((points) => points * MM);
  pdfium.wasmExports.free(out);
  return size;
}

/** The package does not wrap the calls that place letters, so these go to PDFium itself. Spaces are left out. */
function lettersOf({ module: pdfium, pageIdx }, pageHeight: number): Letter[] {
  const text = pdfium._FPDFText_LoadPage(pageIdx);
  const out = pdfium.wasmExports.malloc(48);
  const letters: Letter[] = [];
  for (let index = 0; index < pdfium._FPDFText_CountChars(text); index++) {
    const letter = String.fromCodePoint(pdfium._FPDFText_GetUnicode(text, index));
    if (/\s/.test(letter)) continue;
    pdfium._FPDFText_GetCharOrigin(text, index, out, out + 8);
    pdfium._FPDFText_GetCharBox(text, index, out + 16, out + 24, out + 32, out + 40);
    const [x, y, left, right, bottom, top] = new Float64Array(pdfium.HEAPU8.buffer, out, 6).map((each) => each * MM);
    const box = { x: left, y: pageHeight - top, width: right - left, height: top - bottom };
    letters.push({ letter, origin: [x, pageHeight - y], box });
  }
  pdfium.wasmExports.free(out);
  pdfium._FPDFText_ClosePage(text);
  return letters;
}
