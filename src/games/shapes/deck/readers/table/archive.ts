import { SaxesParser } from 'saxes';
import { LIMITS } from '../../../../../engine/core/limits.ts';
import { fail } from '../../../../../engine/core/problem.ts';
import type { SourceFile } from '../../../../../engine/deck/source.ts';
import { unicodeText } from '../../../../../engine/formats/unicode.ts';
import { unzipped } from '../../../../../engine/formats/zip.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import { TABLE_FILE, TABLE_LIMIT } from './words.ts';

/** Only the XML files of a workbook are unpacked, and not its pictures or fonts. */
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
  /** Parses one XML file of the workbook without building a tree. Fails if the file is missing or damaged. */
  visit(part: string, visitor: XmlVisitor): void;
}

export async function openArchive({ name: file, bytes }: SourceFile): Promise<Archive> {
  const damaged = (): never => fail('syntax', TABLE_FILE.damaged(), { file });
  const entries = await unzipped(bytes, {
    wanted: (name) => XML_PART.test(name),
    most: SHAPES_LIMITS.unpackedBytes,
    tooLarge: () => fail('limit', TABLE_LIMIT.unpacked({ most: SHAPES_LIMITS.unpackedBytes / 2 ** 20 }), { file }),
    locked: () => fail('syntax', TABLE_FILE.password(), { file }),
    damaged,
  });
  const parts = new Map([...entries].map(([name, content]) => [keyOf(name), content]));
  return {
    has: (part) => parts.has(keyOf(part)),
    visit: (part, visitor) => visitXml(unicodeText(parts.get(keyOf(part)) ?? damaged()) ?? damaged(), visitor, damaged),
  };
}

function keyOf(part: string): string {
  return part.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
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
