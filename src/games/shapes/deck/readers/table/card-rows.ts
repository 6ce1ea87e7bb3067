import { collectingProblems, error, Failure, fail, type Problem } from '../../../../../engine/core/problem.ts';
import { fold } from '../../../../../engine/core/strings.ts';
import { type KeyPath, stemOf } from '../../../../../engine/deck/source.ts';
import { READING } from '../../../../../engine/formats/words.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import { quotable } from '../../../../../engine/language/suggest.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import { type Names, shapeWord } from '../../../rules/names.ts';
import { findCategory, type ShapesSettings } from '../../settings.ts';
import { CARD_LIMIT } from '../../words.ts';
import { contentOf, type Draft, type DraftContent, draftOf } from '../yaml/card-reader.ts';
import type { Column } from './columns.ts';
import { SHAPE_COLUMNS } from './header.ts';
import type { TableRecord } from './records.ts';
import { TABLE } from './words.ts';

const ENTRY_COLUMNS: readonly Column[] = [...SHAPE_COLUMNS, 'height', 'rotate', 'mirror', 'part', 'lock'];
/**
 * The marks that mean "yes" in a cell, including the Cyrillic letter that looks like x. Under `mirror`, 0 and 1 can
 * safely mean no and yes, since a mirror line at either x would put the copy off the card.
 */
const TICKED = /^[1x\u0445+✓✔]$/i;

export interface CardRows {
  /** Empty for rows that have no id in them or above them. */
  readonly id: string;
  readonly records: [TableRecord, ...TableRecord[]];
  /** The last row that gave a category, at or above the card's first row. */
  readonly categoryAbove?: TableRecord;
  /** A row of the same table that gives a card the category of the card above it. Such a table does not fill down. */
  readonly repeatedCategory?: TableRecord;
}

/** Whether the row describes a shape. A row may instead only name a card whose shapes follow below. */
export function isShape(record: TableRecord): boolean {
  return SHAPE_COLUMNS.some((column) => record.cell(column));
}

export function categoryRowOf(records: readonly TableRecord[]): TableRecord | undefined {
  return records.find((record) => record.cell('category'));
}

/** The same word for all the spellings and translations of a category. */
export function categoryMeant(typed: string, settings: ShapesSettings): string {
  return findCategory(settings, typed)?.id ?? fold(typed);
}

export function draftFrom(card: CardRows, settings: ShapesSettings): Draft {
  const place = card.records[0].place();
  return draftOf(card.id || stemOf(place.file ?? ''), place, () => {
    const problems = rowProblems(card, settings);
    // Values are checked only if the rows have no problems, so that a wrongly saved cell is not reported twice.
    const content =
      problems.length === 0 ? collectingProblems(problems, () => contentFrom(card, settings.names)) : undefined;
    if (!content) throw new Failure(problems);
    return content;
  });
}

function rowProblems({ id, records, repeatedCategory }: CardRows, settings: ShapesSettings): Problem[] {
  const [first] = records;
  const beyond = records.filter(isShape)[SHAPES_LIMITS.shapes];
  if (beyond) fail('limit', CARD_LIMIT.shapes({ most: SHAPES_LIMITS.shapes }), beyond.place());
  const faults = records.flatMap((record) => record.faults());
  if (faults.length > 0) return faults;
  return [
    ...(id ? [] : [error('schema', READING.absent({ key: 'card' }), first.place('card'))]),
    ...(records.some(isShape) ? [] : [error('schema', TABLE.noShapes(), first.place('shape'))]),
    ...(repeatedCategory && !categoryRowOf(records)
      ? [error('schema', TABLE.noCategory({ row: repeatedCategory.row.line }), first.place('category'))]
      : []),
    ...conflict(records, 'category', (typed) => categoryMeant(typed, settings)),
    ...conflict(records, 'name', fold),
    ...conflict(records, 'artist', fold),
  ];
}

/** An error for the first row that gives the card a different value in `column` than an earlier row did. */
function conflict(records: readonly TableRecord[], column: Column, meaning: (typed: string) => string): Problem[] {
  const typed = (record: TableRecord): string => record.cell(column)?.text ?? '';
  const [first, ...later] = records.filter(typed);
  const other = first && later.find((record) => meaning(typed(record)) !== meaning(typed(first)));
  if (!first || !other) return [];
  const values = { column, value: quotable(typed(other)), earlier: quotable(typed(first)), row: first.row.line };
  return [error('schema', TABLE.conflict(values), other.place(column))];
}

/** Reads the rows as the card file that they stand for. */
function contentFrom({ records, categoryAbove }: CardRows, names: Names): DraftContent {
  const [first] = records;
  const shapes = records.filter(isShape);
  const name = records.find((record) => record.cell('name')) ?? first;
  const artist = records.find((record) => record.cell('artist')) ?? first;
  const category = categoryRowOf(records) ?? categoryAbove ?? first;
  const shapeAt = (path: KeyPath): TableRecord | undefined => shapes[path[1] as number];
  return contentOf(
    {
      value: {
        name: name.cell('name')?.text,
        artist: artist.cell('artist')?.text,
        category: category.cell('category')?.text,
        shapes: shapes.map((record) => entryOf(record, names.languages)),
      },
      placeOf(path) {
        if (path[0] === 'name') return name.place('name');
        if (path[0] === 'artist') return artist.place('artist');
        if (path[0] === 'category') return category.place('category');
        // The place of a whole entry is its colour cell, since that is the cell that `fix` asks the user to change.
        return shapeAt(path)?.place((path[2] ?? 'colour') as Column) ?? first.place();
      },
      spanOf: (path) => shapeAt(path)?.cell(path[2] as Column)?.span,
    },
    names,
  );
}

function entryOf(record: TableRecord, languages: DeckLanguages): Partial<Record<Column, string>> {
  const entry: Partial<Record<Column, string>> = {};
  for (const column of ENTRY_COLUMNS) {
    const text = record.cell(column)?.text;
    if (text !== undefined) entry[column] = asInCardFile(column, text);
  }
  // People fill in the height for every row. For a circle or a square, a height equal to the size is harmless, so drop
  // it.
  if (entry.height === entry.size && shapeWord(entry.shape ?? '', languages) !== 'triangle') delete entry.height;
  return entry;
}

function asInCardFile(column: Column, text: string): string {
  if (column === 'rotate') return text.replace(/\s?°$/, '');
  if (column !== 'mirror' && column !== 'lock') return text;
  if (text === '0') return 'false';
  return TICKED.test(text) ? 'true' : text;
}
