import { type Problem, warning } from '../../../../engine/core/problem.ts';
import { extensionOf } from '../../../../engine/deck/source.ts';
import { oneOf } from '../../../../engine/language/messages.ts';
import { CARD_FILE } from '../words.ts';
import type { CardReader } from './yaml/card-reader.ts';

const tables = async (): Promise<CardReader> => (await import('./table/csv.ts')).readCsv;

const yaml = async (): Promise<CardReader> => (await import('./yaml/card-reader.ts')).readYamlCard;

/** One reader a format, by extension. A heavy one is loaded only when a deck needs it. */
const READERS = new Map<string, () => Promise<CardReader>>([
  ['yaml', yaml],
  ['yml', yaml],
  ['json', yaml],
  ['svg', async () => (await import('./svg/card.ts')).readSvgCard],
  ['csv', tables],
  ['tsv', tables],
  ['xlsx', async () => (await import('./table/workbook.ts')).readWorkbook],
]);

/** What someone may well have meant as cards: another spreadsheet or drawing, or Notepad's `cat.yaml.txt`. */
const NEAR_MISS = /\.(csv|tsv|xlsx?|xlsm|ods|numbers|svgz?|ai|(ya?ml|json|csv)\.txt)$/i;

export const CARD_EXTENSIONS: readonly string[] = [...READERS.keys()];

export function isCardFile(name: string): boolean {
  return READERS.has(extensionOf(name));
}

export async function readerFor(name: string): Promise<CardReader> {
  return (READERS.get(extensionOf(name)) ?? yaml)();
}

export function passedOver(files: readonly string[]): Problem[] {
  const extensions = oneOf(CARD_EXTENSIONS.map((extension) => `.${extension}`));
  return files
    .filter((file) => NEAR_MISS.test(file) && !isCardFile(file))
    .map((file) => warning('unread-file', CARD_FILE.passedOver({ extensions }), { file, line: 1 }));
}

/** Whether the ids of a file's cards are inside it. Otherwise it is one card, named after the file. */
export function holdsManyCards(name: string): boolean {
  return ['csv', 'tsv', 'xlsx'].includes(extensionOf(name));
}
