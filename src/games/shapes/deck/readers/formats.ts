import { type Problem, warning } from '../../../../engine/core/problem.ts';
import { extensionOf, type SourceFile } from '../../../../engine/deck/source.ts';
import { oneOf } from '../../../../engine/language/messages.ts';
import type { ShapesSettings } from '../settings.ts';
import { CARD_FILE } from '../words.ts';
import type { CardReader, Draft } from './yaml/card-reader.ts';

const tables = async (): Promise<CardReader> => (await import('./table/csv.ts')).readCsv;

const yaml = async (): Promise<CardReader> => (await import('./yaml/card-reader.ts')).readYamlCard;

/**
 * The reader for each file extension. Readers are imported only when a deck needs them, since some are slow to load.
 */
const READERS = new Map<string, () => Promise<CardReader>>([
  ['yaml', yaml],
  ['yml', yaml],
  ['json', yaml],
  ['svg', async () => (await import('./svg/card.ts')).readSvgCard],
  ['csv', tables],
  ['tsv', tables],
  ['xlsx', async () => (await import('./table/workbook.ts')).readWorkbook],
]);

/** Files that may have been meant as cards: other formats of spreadsheets and drawings, or Notepad's `cat.yaml.txt`. */
const NEAR_MISS =
  /\.(xl[st][xmb]?|f?o[dt][sgp]|numbers|gnumeric|gsheet|gdraw|svgz|ai|eps|cdr|afdesign|fig|drawio|excalidraw|(ya?ml|json|[ct]sv)\.txt)$/i;
/** In a deck with no cards, this many of its other files are named, whatever they are. */
const MOST_SUSPECTS = 5;

export const CARD_EXTENSIONS: readonly string[] = [...READERS.keys()];

export function isCardFile(name: string): boolean {
  return READERS.has(extensionOf(name));
}

/** The cards in a file of any format. It fails only when the file as a whole cannot be read. */
export async function readCards(file: SourceFile, settings: ShapesSettings): Promise<Draft[]> {
  const read = await (READERS.get(extensionOf(file.name)) ?? yaml)();
  return read(file, settings);
}

/** A warning for each file that may have been meant to hold cards, and is in a format that is not read. */
export function unreadFileProblems(files: readonly string[]): Problem[] {
  const suspects = files.some(isCardFile) ? [] : files.slice(0, MOST_SUSPECTS);
  const extensions = oneOf(CARD_EXTENSIONS.map((extension) => `.${extension}`));
  return files
    .filter((file) => (NEAR_MISS.test(file) && !isCardFile(file)) || suspects.includes(file))
    .map((file) => warning('unread-file', CARD_FILE.passedOver({ extensions }), { file, line: 1 }));
}

/** Whether the file is a table, which gives its cards' ids itself. Any other file is one card, named after the file. */
export function holdsManyCards(name: string): boolean {
  return ['csv', 'tsv', 'xlsx'].includes(extensionOf(name));
}
