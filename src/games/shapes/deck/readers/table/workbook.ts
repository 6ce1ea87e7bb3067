import { posix } from 'pathe';
import { fail } from '../../../../../engine/core/problem.ts';
import type { SourceFile } from '../../../../../engine/deck/source.ts';
import type { CardReader } from '../yaml/card-reader.ts';
import { type Archive, openArchive } from './archive.ts';
import { tableReader } from './reader.ts';
import { type CellFault, cellCounter, type Sheet } from './sheet.ts';
import { TABLE_FILE } from './words.ts';
import { rowsOf, textGatherer, type Workbook } from './workbook-rows.ts';

/** The ids of Excel's built-in number formats. A file refers to these by id alone. */
const DATE_FORMATS = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const PERCENT_FORMATS = /^(9|10)$/;
/** The parts of a number format that are shown as they stand, or that set a colour or a language. */
const FORMAT_LITERALS = /"[^"]*"|[\\_*].|\[[^[\]]*\]/g;

interface Link {
  readonly id?: string;
  readonly kind: string;
  readonly part: string;
}

export const readWorkbook: CardReader = tableReader(workbookSheets);

/** The sheets of an xlsx file, in the order of their tabs. */
export async function workbookSheets(file: SourceFile): Promise<Sheet[]> {
  const archive = await openArchive(file);
  const main = linksOf(archive, '').find(({ kind }) => kind === 'officeDocument')?.part ?? 'xl/workbook.xml';
  if (!archive.has(main)) fail('syntax', TABLE_FILE.otherFormat(), { file: file.name });
  const links = linksOf(archive, main);
  const partOf = (kind: string): string | undefined =>
    links.find((link) => link.kind === kind && archive.has(link.part))?.part;
  const workbook: Workbook = {
    archive,
    strings: sharedStrings(archive, partOf('sharedStrings'), cellCounter(file.name)),
    styleFaults: styleFaults(archive, partOf('styles')),
    count: cellCounter(file.name),
  };
  const worksheets = new Map(links.filter(({ kind }) => kind === 'worksheet').map(({ id, part }) => [id, part]));
  const seen = new Set<string>();
  const sheets: Sheet[] = [];
  archive.visit(main, {
    open(name, attribute) {
      const part = name === 'sheet' ? worksheets.get(attribute('id')) : undefined;
      if (part === undefined || seen.has(part.toLowerCase())) return;
      seen.add(part.toLowerCase());
      const place = { file: file.name, sheet: attribute('name') };
      sheets.push({ place, hidden: /hidden/i.test(attribute('state') ?? ''), rows: rowsOf(workbook, part, place) });
    },
  });
  return sheets;
}

/** The parts that `part` refers to. The empty name stands for the file as a whole. */
function linksOf(archive: Archive, part: string): Link[] {
  const folder = posix.dirname(part);
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  const links: Link[] = [];
  if (!archive.has(list)) return links;
  archive.visit(list, {
    open(name, attribute) {
      if (name !== 'Relationship') return;
      const target = posix.resolve('/', folder, attribute('Target') ?? '');
      links.push({ id: attribute('Id'), kind: posix.basename(attribute('Type') ?? ''), part: target.slice(1) });
    },
  });
  return links;
}

function sharedStrings(archive: Archive, part: string | undefined, count: () => void): string[] {
  const strings: string[] = [];
  if (part === undefined) return strings;
  const gatherer = textGatherer();
  archive.visit(part, {
    open: gatherer.open,
    close(name, text) {
      gatherer.close(name, text);
      if (name !== 'si') return;
      count();
      strings.push(gatherer.take());
    },
  });
  return strings;
}

/**
 * For each cell style, the fault of a number in that style: it is shown as a date or a percentage, and not as it is
 * stored.
 */
function styleFaults(archive: Archive, part: string | undefined): (CellFault | undefined)[] {
  const faults: (CellFault | undefined)[] = [];
  if (part === undefined) return faults;
  const formats = new Map<string | undefined, CellFault | undefined>();
  let inCellStyles = false;
  archive.visit(part, {
    open(name, attribute) {
      const id = attribute('numFmtId') ?? '';
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'numFmt') formats.set(id, formatFault(attribute('formatCode') ?? ''));
      if (name === 'xf' && inCellStyles) faults.push(formats.has(id) ? formats.get(id) : builtInFault(id));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return faults;
}

function builtInFault(id: string): CellFault | undefined {
  if (DATE_FORMATS.test(id)) return 'date';
  return PERCENT_FORMATS.test(id) ? 'percent' : undefined;
}

function formatFault(code: string): CellFault | undefined {
  const signs = code.replace(FORMAT_LITERALS, '');
  if (/[dmyhs]/i.test(signs)) return 'date';
  return signs.includes('%') ? 'percent' : undefined;
}
