// What a table holds of each card beyond its picture, for taking a card out of its table.

import { collectingProblems } from '../../../../../engine/core/problem.ts';
import { extensionOf, type SourceFile, type Span } from '../../../../../engine/deck/source.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import { rowsByCard } from './cards.ts';
import { csvSheet } from './csv.ts';
import { headerOf } from './header.ts';
import type { TableRecord } from './records.ts';
import { columnLetters } from './sheet.ts';
import { workbookSheets } from './workbook.ts';

export interface OwnRow {
  /** From the start of its first cell to the end of its last. Only a row of a text file has it. */
  readonly span?: Span;
  readonly part?: string;
  /** The cells in the user's own columns, which are not read. A column with no heading goes by its letter. */
  readonly ownCells: readonly (readonly [heading: string, text: string])[];
}

/** The rows of each card of a table, by the card's id. */
export async function rowsOfCards(file: SourceFile, languages: DeckLanguages): Promise<Map<string, OwnRow[]>> {
  const sheets = extensionOf(file.name) === 'xlsx' ? await workbookSheets(file) : [csvSheet(file, languages)];
  const cards = sheets.flatMap((sheet) => {
    const header = !sheet.hidden && headerOf(sheet, languages);
    return (header && collectingProblems([], () => rowsByCard(sheet, header, languages, []))) || [];
  });
  return new Map(cards.map(({ id, records }) => [id, records.map(ownRow)]));
}

function ownRow(record: TableRecord): OwnRow {
  const { row, header, columns } = record;
  const cells = [...row.cells];
  const [first, last] = [cells[0]?.[1].span, cells.at(-1)?.[1].span];
  const read = new Set(columns.values());
  return {
    span: first && last && { start: first.start, end: last.end },
    part: record.cell('part')?.text,
    ownCells: cells
      .filter(([index]) => !read.has(index))
      .map(([index, { text }]) => [header.cells.get(index)?.text ?? columnLetters(index), text]),
  };
}
