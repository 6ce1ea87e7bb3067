import { type Problem, warning } from '../core/problem.ts';
import { FILES } from '../i18n/files.ts';
import { oneOf } from '../i18n/message.ts';
import { type CardReader, readYamlCard } from './card-reader.ts';
import { extensionOf } from './source.ts';

const tables = async (): Promise<CardReader> => (await import('./table/csv.ts')).readCsv;

const YAML_EXTENSIONS = ['yaml', 'yml', 'json'];

/** One reader a format, by extension. A heavy one is loaded only when a deck needs it. */
const READERS = new Map<string, () => Promise<CardReader>>([
  ...YAML_EXTENSIONS.map((extension) => [extension, async () => readYamlCard] as const),
  ['svg', async () => (await import('./svg/card.ts')).readSvgCard],
  ['csv', tables],
  ['tsv', tables],
  ['xlsx', async () => (await import('./table/workbook.ts')).readWorkbook],
]);

/** What someone may well have meant as cards: another spreadsheet or drawing, or Notepad's `cat.yaml.txt`. */
const NEAR_MISS = /\.(csv|tsv|xlsx?|xlsm|ods|numbers|svgz?|ai|(ya?ml|json|csv)\.txt)$/i;

export const CARD_EXTENSIONS = oneOf([...READERS.keys()].map((extension) => `.${extension}`));

export function isCardFile(name: string): boolean {
  return READERS.has(extensionOf(name));
}

export async function readerFor(name: string): Promise<CardReader> {
  return READERS.get(extensionOf(name))?.() ?? readYamlCard;
}

export function passedOver(files: readonly string[]): Problem[] {
  return files
    .filter((file) => NEAR_MISS.test(file) && !isCardFile(file))
    .map((file) => warning('unread-file', FILES.passedOver({ extensions: CARD_EXTENSIONS }), { file, line: 1 }));
}

/** Whether the ids of a file's cards are inside it. Otherwise it is one card, named after the file. */
export function holdsManyCards(name: string): boolean {
  return ['csv', 'tsv', 'xlsx'].includes(extensionOf(name));
}

/** Whether a file is one card in YAML or JSON, which can be read without the deck's settings. */
export function isYamlCard(name: string): boolean {
  return YAML_EXTENSIONS.includes(extensionOf(name));
}
