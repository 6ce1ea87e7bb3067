import { strFromU8 } from 'fflate';
import { type Advice, fail } from '../../../../../engine/core/problem.ts';
import { extensionOf, type SourceFile } from '../../../../../engine/deck/source.ts';
import { roughText } from '../../../../../engine/formats/unicode.ts';
import { READING } from '../../../../../engine/formats/words.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import type { CardReader } from '../yaml/card-reader.ts';
import { cardsIn } from './cards.ts';
import type { Sheet } from './sheet.ts';
import { TABLE_FILE } from './words.ts';

const ZIP = 'PK\x03\x04';
/** The first bytes of old Office files, and of new ones that have a password. */
const COMPOUND = '\xd0\xcf\x11\xe0';
/** The name, in UTF-16, of the part that a password locks. */
const ENCRYPTED = [...'EncryptedPackage'].join('\0');
const HEAD_BYTES = 512;

/** Makes a card reader from a function that extracts the sheets of one file format. */
export function tableReader(
  sheetsOf: (file: SourceFile, languages: DeckLanguages) => Sheet[] | Promise<Sheet[]>,
): CardReader {
  return async (file, settings) => {
    const mistaken = wrongFormat(file);
    if (mistaken) fail('syntax', mistaken, { file: file.name, line: 1 });
    return cardsIn(file.name, await sheetsOf(file, settings.languages), settings);
  };
}

/** The message for a file that is empty, or whose real format is not the one that its extension says. */
function wrongFormat({ name, bytes }: SourceFile): Advice | undefined {
  const signature = strFromU8(bytes.subarray(0, ZIP.length), true);
  const contains = (ascii: string): boolean => strFromU8(bytes, true).includes(ascii);
  const wantsWorkbook = extensionOf(name) === 'xlsx';
  if (bytes.length === 0) return READING.empty();
  if (signature === COMPOUND) return contains(ENCRYPTED) ? TABLE_FILE.password() : TABLE_FILE.oldExcel();
  if (signature === ZIP) {
    if (wantsWorkbook) return undefined;
    return contains('xl/workbook.xml') ? TABLE_FILE.renamedWorkbook() : TABLE_FILE.otherFormat();
  }
  const head = roughText(bytes.subarray(0, HEAD_BYTES));
  if (/^\s*(<(\?xml|!doctype|html|table)|%PDF|\{\\rtf)/i.test(head) || (wantsWorkbook && head.includes('\0')))
    return TABLE_FILE.otherFormat();
  return wantsWorkbook ? TABLE_FILE.renamedText() : undefined;
}
