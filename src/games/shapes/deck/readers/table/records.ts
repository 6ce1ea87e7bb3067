import { best, groupBy } from '../../../../../engine/core/list.ts';
import { error, type Place, type Problem } from '../../../../../engine/core/problem.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import { quotable } from '../../../../../engine/language/suggest.ts';
import { otherWord } from '../../../rules/names.ts';
import type { Column } from './columns.ts';
import { type Columns, columnsOf, isRepeatedHeader } from './header.ts';
import { type Cell, placeIn, type Row, type Sheet } from './sheet.ts';
import { CELL_FAULTS, TABLE } from './words.ts';

const NUMERIC: readonly Column[] = ['x', 'y', 'size', 'height', 'rotate', 'mirror'];
/** What a spreadsheet makes of 12.5 where decimals take a comma: 12.V, 12-May or 12.05.2026. */
const SAVED_DATE = /^(\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}|\d{1,2}[./-] ?\p{L}{1,4}\.?|\p{L}{1,4}[./-]\d{2})$/u;

const DASH = /^[-–—]$/;

/** A row below the header, read by the names of its columns. */
export class TableRecord {
  constructor(
    readonly sheet: Sheet,
    readonly row: Row,
    /** The nearest row of headings above it. */
    readonly header: Row,
    readonly columns: Columns,
    /** Whether a stray comma has pushed its cells out of their columns. */
    readonly shifted: boolean,
  ) {}

  /** The cell in this column, or undefined if it is empty or holds only a dash. */
  cell(column: Column): Cell | undefined {
    const cell = this.row.cells.get(this.columns.get(column) ?? -1);
    return cell && DASH.test(cell.text) ? undefined : cell;
  }

  place(column?: Column): Place {
    return placeIn(this.sheet, this.row, column && this.columns.get(column));
  }

  /** Errors that come from how the table was saved, such as shifted cells or numbers that were turned into dates. */
  faults(): Problem[] {
    if (this.shifted) return [error('syntax', TABLE.tooManyCells(), this.place())];
    return [...this.columns.keys()].flatMap((column) => {
      const cell = this.cell(column);
      if (!cell) return [];
      const fault = cell.fault ?? (NUMERIC.includes(column) && SAVED_DATE.test(cell.text) ? 'date' : undefined);
      return fault
        ? error('schema', CELL_FAULTS[fault]({ column, value: quotable(cell.text) }), this.place(column))
        : [];
    });
  }
}

/** The rows below `header` that hold something in a known column. */
export function recordsOf(sheet: Sheet, header: Row, languages: DeckLanguages, warnings: Problem[]): TableRecord[] {
  const body = sheet.rows.slice(sheet.rows.indexOf(header));
  // Some programs end every row but the header with a comma.
  const [usualWidth = 0] = best([...groupBy(body, ({ width }) => width)], ([, rows]) => rows.length);
  const records: TableRecord[] = [];
  let columns: Columns = new Map();
  let headings = header;
  for (const row of body) {
    if (row === header || isRepeatedHeader(row, languages)) {
      columns = columnsOf(sheet, row, languages, warnings);
      headings = row;
    } else if ([...columns.values()].some((index) => row.cells.has(index))) {
      const headerWidth = headings.width ?? Infinity;
      const shifted =
        (row.width ?? 0) > Math.max(headerWidth, usualWidth) || Math.max(...row.cells.keys()) >= headerWidth;
      const record = new TableRecord(sheet, row, headings, columns, shifted);
      if (!isTotal(record, languages)) records.push(record);
    }
  }
  return records;
}

/** Whether this is the row of totals that a spreadsheet offers to put below a table. */
function isTotal(record: TableRecord, languages: DeckLanguages): boolean {
  const [label] = record.row.cells.values();
  return (
    otherWord(label?.text.replace(/:$/, '') ?? '', languages) === 'total' &&
    !record.cell('shape') &&
    !record.cell('colour')
  );
}
