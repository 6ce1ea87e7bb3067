import { type Advice, fail } from '../../core/problem.ts';
import { READING } from '../../i18n/reading.ts';
import { TABLE_FILE } from '../../i18n/tables.ts';
import type { CardReader } from '../card-reader.ts';
import { decode } from '../encoding.ts';
import { extensionOf, type SourceFile } from '../source.ts';
import { cardsIn } from './cards.ts';
import type { Sheet } from './sheet.ts';

const ZIP = 'PK\x03\x04';
/** The container of old Office files, and of new ones that have a password. */
const COMPOUND = '\xd0\xcf\x11\xe0';
const HEAD = 512;

/** A reader for tables, given what finds the sheets in one of their formats. */
export function tableReader(sheetsOf: (file: SourceFile) => Sheet[]): CardReader {
  return (file, settings) => {
    const mistaken = disguise(file);
    if (mistaken) fail('syntax', mistaken, { file: file.name, line: 1 });
    return cardsIn(file.name, sheetsOf(file), settings);
  };
}

/** What a file really is, if that is not what its extension says. */
function disguise({ name, bytes }: SourceFile): Advice | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const signature = buffer.toString('latin1', 0, ZIP.length);
  const wantsWorkbook = extensionOf(name) === 'xlsx';
  if (bytes.length === 0) return READING.empty();
  if (signature === COMPOUND)
    return buffer.includes('EncryptedPackage', 0, 'utf16le') ? TABLE_FILE.password() : TABLE_FILE.oldExcel();
  if (signature === ZIP) {
    if (wantsWorkbook) return undefined;
    return buffer.includes('xl/workbook.xml') ? TABLE_FILE.renamedWorkbook() : TABLE_FILE.otherFormat();
  }
  const head = decode(bytes.subarray(0, HEAD)).text;
  if (/^\s*(<(\?xml|!doctype|html|table)|%PDF|\{\\rtf)/i.test(head) || head.includes('\0'))
    return TABLE_FILE.otherFormat();
  return wantsWorkbook ? TABLE_FILE.renamedText() : undefined;
}
