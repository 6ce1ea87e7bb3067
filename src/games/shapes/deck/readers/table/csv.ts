import { CsvError, parse } from 'csv-parse/sync';
import { parseNumber } from '../../../../../engine/core/length.ts';
import { best } from '../../../../../engine/core/list.ts';
import { fail } from '../../../../../engine/core/problem.ts';
import type { SourceFile, Span } from '../../../../../engine/deck/source.ts';
import { decode } from '../../../../../engine/formats/encoding.ts';
import { READING } from '../../../../../engine/formats/words.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import { shapeWord } from '../../../rules/names.ts';
import type { CardReader } from '../yaml/card-reader.ts';
import { countNamedColumns } from './header.ts';
import { tableReader } from './reader.ts';
import { type Cell, cellCounter, type Row, type Sheet } from './sheet.ts';
import { TABLE, TABLE_LIMIT } from './words.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const LINE_ENDS = ['\r\n', '\n', '\r'];
const FILLER = /[\s,;|]/;
/** The header is looked for in this many characters. */
const HEAD_LENGTH = 20_000;

/** Reads a CSV or TSV file, whichever delimiter it was saved with. */
export const readCsv: CardReader = tableReader((file, languages) => [csvSheet(file, languages)]);

export function csvSheet(source: SourceFile, languages: DeckLanguages): Sheet {
  const file = source.name;
  const text = withoutBlankEnd(decode(source).text);
  if (text === '') fail('schema', READING.empty(), { file, line: 1 });
  if (text.split(/\r\n?|\n/, SHAPES_LIMITS.rows + 1).length > SHAPES_LIMITS.rows)
    fail('limit', TABLE_LIMIT.rows({ most: SHAPES_LIMITS.rows }), { file, line: SHAPES_LIMITS.rows + 1 });
  const delimiter = delimiterOf(text, languages);
  countCells(text, delimiter, cellCounter(file));
  const locate = cellFinder(text);
  const rows: Row[] = [];
  let line = 0;
  const addRow = (fields: string[]): null => {
    line++;
    if (withoutBlankEnd(fields[SHAPES_LIMITS.columns] ?? ''))
      fail('limit', TABLE_LIMIT.columns({ most: SHAPES_LIMITS.columns }), { file, line });
    if (fields.some((field) => containsShapeRow(field, delimiter, languages)))
      fail('syntax', TABLE.openQuote(), { file, line });
    const cells = new Map<number, Cell>();
    fields.slice(0, SHAPES_LIMITS.columns).forEach((field, index) => {
      const text = field.trim();
      if (text) cells.set(index, { text, span: locate(text) });
    });
    if (cells.size > 0) rows.push({ line, cells, width: delimiter === ',' ? fields.length : undefined });
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: LINE_ENDS,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      ignore_last_delimiters: SHAPES_LIMITS.columns + 1,
      on_record: addRow,
    });
  } catch (thrown) {
    if (!(thrown instanceof CsvError)) throw thrown;
    fail('syntax', TABLE.openQuote(), { file, line: line + 1 });
  }
  return { place: { file }, rows };
}

/**
 * Whether a field contains a shape's row, which is recognised by a shape's name and three numbers. This happens when
 * two stray quotes, such as ditto marks, turn the rows between them into one cell.
 */
function containsShapeRow(field: string, delimiter: string, languages: DeckLanguages): boolean {
  if (!/[\r\n]/.test(field)) return false;
  const cells = field.split(delimiter, SHAPES_LIMITS.columns).map((cell) => cell.trim());
  return (
    cells.filter((cell) => parseNumber(cell) !== undefined).length >= 3 &&
    cells.some((cell) => shapeWord(cell, languages))
  );
}

/**
 * Removes the blank rows at the end. A spreadsheet saves every row that was ever formatted, as a line of delimiters.
 */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && FILLER.test(text.charAt(end - 1))) end--;
  return end === 0 ? '' : text.slice(0, end + text.slice(end).search(/[\r\n]|$/));
}

/**
 * The delimiter that splits some line into the most known headings. On a tie, one that a `sep=` line names is
 * preferred.
 */
function delimiterOf(text: string, languages: DeckLanguages): string {
  const stated = /^"?sep=([^"\r\n])/i.exec(text)?.[1];
  const lines = text
    .slice(0, HEAD_LENGTH)
    .replaceAll('"', '')
    .split(/[\r\n]+/);
  return best(stated ? [stated, ...DELIMITERS] : DELIMITERS, (delimiter) =>
    Math.max(...lines.map((line) => countNamedColumns(line.split(delimiter), languages))),
  );
}

/**
 * Counts the filled cells without parsing, which is far quicker, so that a table that is too large is refused at once.
 */
function countCells(text: string, delimiter: string, count: () => void): void {
  const escaped = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const filled = new RegExp(`"[^"]*"|[^\\s"${escaped}][^\\r\\n${escaped}]*`, 'g');
  for (const [cell] of text.matchAll(filled)) if (cell !== '""') count();
}

/**
 * Returns a function that finds the span of each cell in `text`, and must be called on the cells in order. It skips
 * over quotes, since they are doubled in the file.
 */
function cellFinder(text: string): (cell: string) => Span {
  let end = 0;
  return (cell) => {
    for (const piece of cell.split('"')) end = text.indexOf(piece, end) + piece.length;
    return { start: end - cell.length, end };
  };
}
