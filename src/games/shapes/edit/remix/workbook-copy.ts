import { groupBy } from '../../../../engine/core/list.ts';
import type { Place } from '../../../../engine/core/problem.ts';
import type { SourceFile } from '../../../../engine/deck/source.ts';
import type { Column } from '../../deck/readers/table/columns.ts';
import { headerOf } from '../../deck/readers/table/header.ts';
import { recordsOf, type TableRecord } from '../../deck/readers/table/records.ts';
import { COLUMN_SPELLINGS } from '../../deck/readers/table/words.ts';
import { workbookSheets } from '../../deck/readers/table/workbook.ts';
import type { Names } from '../../rules/names.ts';
import type { CardEdit } from '../fix/edit.ts';
import { recoloured } from '../fix/patches.ts';

/** A workbook's cards in other colours, as one CSV table, which keeps their ids and their order. */
export async function recolouredAsCsv(file: SourceFile, edits: readonly CardEdit[], names: Names): Promise<string> {
  const keyOf = ({ sheet, line }: Place): string => `${line} ${sheet}`;
  // Where a colour's id is another's name, a card must not mix ids with names, so its other rows get ids too.
  const written = ({ picture, changes }: CardEdit): CardEdit['changes'] =>
    names.hasMisleadingKey
      ? new Map(recoloured(picture, changes).map(({ origin, colour }) => [origin, colour]))
      : changes;
  const colours = new Map(
    edits.flatMap((edit) => [...written(edit)].map(([origin, to]) => [keyOf(origin), names.id(to)])),
  );
  const records = (await workbookSheets(file)).flatMap((sheet) => {
    const header = headerOf(sheet, names.languages);
    return header && !sheet.hidden ? recordsOf(sheet, header, names.languages, []) : [];
  });
  const columns = (Object.keys(COLUMN_SPELLINGS) as Column[]).filter((column) =>
    records.some((record) => record.cell(column)),
  );
  const rowOf = (record: TableRecord): string[] =>
    columns.map(
      (column) => (column === 'colour' && colours.get(keyOf(record.place()))) || (record.cell(column)?.text ?? ''),
    );
  // Each table keeps a header of its own, since one may fill its categories down while another repeats them.
  const rows = [...groupBy(records, (record) => record.columns).values()].flatMap((table) => [
    columns,
    ...table.map(rowOf),
  ]);
  // Excel takes a file for UTF-8 only after a byte order mark.
  return `\ufeff${rows.map((row) => `${row.map(csvField).join(',')}\r\n`).join('')}`;
}

/** Quotes text as a CSV field. Text that a spreadsheet would run as a formula gets a space in front. */
function csvField(text: string): string {
  const inert = /^[-+=@]/.test(text) && Number.isNaN(Number(text)) ? ` ${text}` : text;
  return /^ |[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
