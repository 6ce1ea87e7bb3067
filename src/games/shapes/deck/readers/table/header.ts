import { distance } from 'fastest-levenshtein';
import { best } from '../../../../../engine/core/list.ts';
import { error, Failure, isError, type Problem, warning } from '../../../../../engine/core/problem.ts';
import { fold } from '../../../../../engine/core/strings.ts';
import { allLanguages } from '../../../../../engine/language/built-in.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import { allOf } from '../../../../../engine/language/messages.ts';
import { nearest, quotable } from '../../../../../engine/language/suggest.ts';
import { spellingsOf } from '../../../../../engine/language/vocabulary.ts';
import { type Column, columnWord } from './columns.ts';
import { columnLetters, placeIn, type Row, type Sheet } from './sheet.ts';
import { COLUMN_SPELLINGS, TABLE } from './words.ts';

/** The columns that every shape fills in. */
export const SHAPE_COLUMNS: readonly Column[] = ['shape', 'colour', 'x', 'y', 'size'];
const REQUIRED: readonly Column[] = ['card', 'category', ...SHAPE_COLUMNS];
/** Keys of a card file that would change the picture, but do not fit in a cell. */
const YAML_ONLY = ['repeat', 'ring', 'scale'];

const LONGEST_HEADING = 40;

/** The index of each known column, counted from 0. */
export type Columns = ReadonlyMap<Column, number>;

/** A heading may carry a unit or a mark, as in `Size (0–100)` or `card*`. */
function columnOf(heading: string, languages: DeckLanguages): Column | undefined {
  return heading.length > LONGEST_HEADING ? undefined : columnWord(withoutMarks(heading), languages);
}

function withoutMarks(heading: string): string {
  return heading.replace(/[([].*/s, '').replace(/[*:?°#]/g, '');
}

/** How many of the columns `among` these headings name. */
export function countNamedColumns(
  headings: readonly string[],
  languages: DeckLanguages,
  among: readonly Column[] = REQUIRED,
): number {
  const named = new Set(headings.map((heading) => columnOf(heading, languages)));
  return among.filter((column) => named.has(column)).length;
}

function headingsOf({ cells }: Row): string[] {
  return [...cells.values()].map(({ text }) => text);
}

/** The row that names the columns, below any title and notes. A sheet of notes has none. */
export function headerOf({ rows }: Sheet, languages: DeckLanguages): Row | undefined {
  const likely: Row[] = [];
  for (const row of rows) {
    if (countNamedColumns(headingsOf(row), languages) === REQUIRED.length) return row;
    if (countNamedColumns(headingsOf(row), languages, SHAPE_COLUMNS) >= 3) likely.push(row);
  }
  return likely.length > 0 ? best(likely, (row) => countNamedColumns(headingsOf(row), languages)) : undefined;
}

/** Whether a row among the shapes is a header again, as when two tables are pasted one below the other. */
export function isRepeatedHeader(row: Row, languages: DeckLanguages): boolean {
  const headings = headingsOf(row);
  return !headings.some((heading) => /^\d/.test(heading)) && countNamedColumns(headings, languages, SHAPE_COLUMNS) >= 3;
}

/**
 * Finds the columns, and fails if a required one is missing or any is repeated. A heading that looks like a misspelling
 * of an optional column is reported in `warnings`.
 */
export function columnsOf(sheet: Sheet, header: Row, languages: DeckLanguages, warnings: Problem[]): Columns {
  const columns = new Map<Column, number>();
  const misspelt = new Set<Column | undefined>();
  const problems: Problem[] = [];
  for (const [index, { text }] of header.cells) {
    const place = placeIn(sheet, header, index);
    const heading = quotable(text);
    const column = columnOf(text, languages);
    const earlier = column && columns.get(column);
    if (earlier !== undefined)
      problems.push(error('schema', TABLE.repeatedColumn({ heading, other: columnLetters(earlier) }), place));
    else if (column) columns.set(column, index);
    else if (YAML_ONLY.includes(fold(text)))
      problems.push(warning('unread-column', TABLE.yamlOnly({ heading }), place));
    else {
      const word = intendedHeading(text, languages);
      if (word === undefined) continue;
      const meant = columnWord(word, languages) as Column;
      const needed = REQUIRED.includes(meant) && countNamedColumns(headingsOf(header), languages, [meant]) === 0;
      const advice = TABLE.nearColumn({ heading, word });
      problems.push(needed ? error('schema', advice, place) : warning('unread-column', advice, place));
      misspelt.add(meant);
    }
  }
  const absent = REQUIRED.filter((column) => !columns.has(column) && !misspelt.has(column));
  if (absent.length > 0)
    problems.push(error('schema', TABLE.absentColumns({ columns: allOf(absent) }), placeIn(sheet, header)));
  if (problems.some(isError)) throw new Failure(problems);
  warnings.push(...problems);
  return columns;
}

/**
 * The known heading that this one probably misspells. The test is stricter than that for hints at unknown keys, since
 * "note" and "date" are real headings and not misspellings of "name".
 */
function intendedHeading(heading: string, languages: DeckLanguages): string | undefined {
  const typed = fold(withoutMarks(heading));
  const known = Object.values(COLUMN_SPELLINGS).flatMap((column) => spellingsOf(column, allLanguages(languages)));
  const word = nearest(typed, known);
  if (word === undefined) return undefined;
  const swapped = [...typed].sort().join('') === [...fold(word)].sort().join('');
  return swapped || distance(typed, fold(word)) <= (word.length > 5 ? 2 : 1) ? word : undefined;
}
