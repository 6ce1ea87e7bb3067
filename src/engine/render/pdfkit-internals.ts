import type { Font, Glyph } from 'fontkit';
import { assets } from '../assets.ts';
import { joinedBytes } from '../core/bytes.ts';
import { GENERATOR } from '../core/generator.ts';
import { memoize } from '../core/list.ts';
import type { Bitmap } from '../scene/bitmap.ts';
import type { Drawing, Group } from '../scene/frame.ts';
import { contentOf } from './pdf-content.ts';

// Everything that relies on pdfkit's internals is in this file, and package.json pins its version.

interface Reference {
  data: Record<string, unknown>;
  compress: boolean;
  buffer: Uint8Array[];
  write(content: Uint8Array): void;
  end(): void;
}

interface EmbeddedFont {
  readonly id: string;
  readonly name: string;
  ref(): Reference;
  /** From the font's units to thousandths of the em. */
  readonly scale: number;
  readonly subset: { includeGlyph(id: number): number };
  readonly widths: number[];
  readonly unicode: number[][];
}

interface Internals {
  _root: Reference;
  _font: EmbeddedFont;
  _fontFamilies: Record<string, EmbeddedFont>;
  _buffer?: Uint8Array[];
  read(): Uint8Array | null;
  push(chunk: Uint8Array | null): unknown;
  _write(line: string): void;
  ref(data: Record<string, unknown>): Reference;
  font(source: Font, family: string): void;
  page: { fonts: Record<string, Reference>; xobjects: Record<string, Reference>; content: Reference };
}

/** The bounding box of every form XObject. It only has to be large enough to clip nothing. */
const FORM_BOUNDS = [-5000, -5000, 5000, 5000];

/**
 * Returns a function that removes and returns the bytes written so far. It is needed because pdfkit's stream for
 * browsers cannot be read synchronously.
 */
export function captureOutput(document: PDFKit.PDFDocument): () => Uint8Array[] {
  const pdf = document as unknown as Internals;
  // The header was written by the constructor. Node's stream holds it in one way, and the browser's in another.
  const chunks = pdf._buffer?.splice(0) ?? drained(pdf);
  pdf.push = (chunk) => chunk && chunks.push(chunk);
  return () => (chunks.length > 0 ? [joinedBytes(chunks.splice(0))] : []);
}

/** All that a Node stream holds. From Node 26, one call of `read` gives only one chunk. */
function drained(stream: Pick<Internals, 'read'>): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (let chunk = stream.read(); chunk; chunk = stream.read()) chunks.push(chunk);
  return chunks;
}

/** Marks the file as ours, sets how it prints, and gives the function that draws on the current page. */
export function attach(document: PDFKit.PDFDocument, preferences: Record<string, unknown>): (drawing: Drawing) => void {
  const pdf = document as unknown as Internals;
  pdf._write(`%generator: ${GENERATOR}`);
  pdf._root.data.ViewerPreferences = pdf.ref(preferences);

  let fontCount = 0;
  const embedded = memoize((font: Font): EmbeddedFont => {
    pdf.font(font, `font ${++fontCount}`);
    // pdfkit also caches a font under the font's own name, and would then treat two weights of a variable font as one.
    delete pdf._fontFamilies[pdf._font.name];
    return pdf._font;
  });
  const forms = new WeakMap<Group, { name: string; reference: Reference }>();
  let formCount = 0;
  const imageOf = memoize(({ width, height, data }: Bitmap) => {
    const layer = (ColorSpace: string, samples: Uint8Array, more = {}): Reference => {
      const size = { Width: width, Height: height, BitsPerComponent: 8 };
      const reference = pdf.ref({ Type: 'XObject', Subtype: 'Image', ...size, ColorSpace, ...more });
      writeCompressed(reference, samples);
      reference.end();
      return reference;
    };
    const opacity = data.filter((_, index) => index % 4 === 3);
    const mask = opacity.some((value) => value < 255) ? { SMask: layer('DeviceGray', opacity) } : {};
    const colours = data.filter((_, index) => index % 4 < 3);
    return { name: `X${++formCount}`, reference: layer('DeviceRGB', colours, mask) };
  });

  function stream(
    drawings: readonly Drawing[],
    fonts: Record<string, Reference>,
    xobjects: Record<string, Reference>,
  ): Uint8Array {
    const content = contentOf(drawings, {
      glyph({ font: source, glyph }) {
        const font = embedded(source);
        fonts[font.id] = font.ref();
        return { font: font.id, code: codeOf(font, glyph), width: glyph.advanceWidth * font.scale };
      },
      form(group) {
        const { name, reference } = forms.get(group) ?? addForm(group);
        xobjects[name] = reference;
        return name;
      },
      image(bitmap) {
        const { name, reference } = imageOf(bitmap);
        xobjects[name] = reference;
        return name;
      },
    });
    return new TextEncoder().encode(content);
  }

  function addForm(group: Group): { name: string; reference: Reference } {
    const Resources = { Font: {}, XObject: {} };
    const content = stream(group.children, Resources.Font, Resources.XObject);
    const form = {
      name: `X${++formCount}`,
      reference: pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: FORM_BOUNDS, Resources }),
    };
    writeCompressed(form.reference, content);
    form.reference.end();
    forms.set(group, form);
    return form;
  }

  return (drawing) => writeCompressed(pdf.page.content, stream([drawing], pdf.page.fonts, pdf.page.xobjects));
}

/**
 * Writes the rest of a stream and compresses it with `Assets.deflate`, which is faster than pdfkit's own compression.
 */
function writeCompressed(reference: Reference, content: Uint8Array): void {
  const packed = assets().deflate(joinedBytes([...reference.buffer, content]));
  Object.assign(reference, { compress: false, buffer: [] });
  reference.data.Filter = 'FlateDecode';
  reference.write(packed);
}

/** Adds a glyph to the part of its font that the PDF will hold, and gives its code there. */
function codeOf(font: EmbeddedFont, glyph: Glyph): string {
  const code = font.subset.includeGlyph(glyph.id);
  font.widths[code] ??= glyph.advanceWidth * font.scale;
  font.unicode[code] ??= glyph.codePoints;
  return code.toString(16).padStart(4, '0');
}
