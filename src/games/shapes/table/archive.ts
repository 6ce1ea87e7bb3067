import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { joinedBytes } from '../../../engine/core/bytes.ts';
import { LIMITS } from '../../../engine/core/limits.ts';
import { Failure, fail } from '../../../engine/core/problem.ts';
import type { SourceFile } from '../../../engine/deck/source.ts';
import { decode } from '../../../engine/formats/encoding.ts';
import { TABLE_FILE, TABLE_LIMIT } from './words.ts';

/** Deflate packs about 1,000 to 1 at best, so one step cannot go far past the limit. */
const STEP = 4096;
/** Pictures, fonts and the like stay packed. */
const XML_PART = /\.(xml|rels)$/i;
const MOST_DEPTH = 4 * LIMITS.nesting;

/** Element and attribute names come without their prefixes, which differ between programs. */
export interface XmlVisitor {
  open?(name: string, attribute: (name: string) => string | undefined): void;
  /** `text` is what stood right before the closing tag. */
  close?(name: string, text: string): void;
}

/** The XML files inside a workbook. */
export interface Archive {
  has(part: string): boolean;
  /** Goes through a part without building its tree. Fails if it is absent or damaged. */
  visit(part: string, visitor: XmlVisitor): void;
}

export function openArchive({ name: file, bytes }: SourceFile): Archive {
  const damaged = (): never => fail('syntax', TABLE_FILE.damaged(), { file });
  let parts: Map<string, Uint8Array[]>;
  try {
    parts = unpack(bytes, () =>
      fail('limit', TABLE_LIMIT.unpacked({ most: LIMITS.unpackedBytes / 2 ** 20 }), { file }),
    );
  } catch (thrown) {
    if (thrown instanceof Failure) throw thrown;
    return damaged();
  }
  return {
    has: (part) => parts.has(keyOf(part)),
    visit: (part, visitor) => visitXml(decode(joinedBytes(parts.get(keyOf(part)) ?? damaged())).text, visitor, damaged),
  };
}

function keyOf(part: string): string {
  return part.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
}

/** A zip that owns up to being too large is refused unopened. It may lie, so what comes out is counted too. */
function unpack(bytes: Uint8Array, tooLarge: () => never): Map<string, Uint8Array[]> {
  let stated = 0;
  let count = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (XML_PART.test(name)) stated += originalSize;
      if (stated > LIMITS.unpackedBytes || ++count > LIMITS.values) tooLarge();
      return false;
    },
  });
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const zip = new Unzip((entry) => {
    if (!XML_PART.test(entry.name)) return;
    const pieces: Uint8Array[] = [];
    parts.set(keyOf(entry.name), pieces);
    entry.ondata = (fault, piece) => {
      if (fault) throw fault;
      unpacked += piece.length;
      if (unpacked > LIMITS.unpackedBytes) tooLarge();
      pieces.push(piece);
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}

function visitXml(xml: string, { open, close }: XmlVisitor, damaged: () => never): void {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const parser = new SaxesParser({ xmlns: false, position: false });
  let text = '';
  let depth = 0;
  const gather = (more: string): void => {
    text += more;
  };
  parser.on('error', damaged);
  parser.on('text', gather);
  parser.on('cdata', gather);
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MOST_DEPTH) damaged();
    text = '';
    open?.(local(name), (wanted) => {
      for (const key in attributes) if (local(key) === wanted) return attributes[key];
      return undefined;
    });
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    close?.(local(name), text);
    text = '';
  });
  parser.write(xml).close();
}
