import { fail, type Place } from '../../../../../engine/core/problem.ts';
import type { Span } from '../../../../../engine/deck/source.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import { TABLE_LIMIT } from './words.ts';

/** Why a workbook's cell has no value that can be used. */
export type CellFault = 'date' | 'percent' | 'uncalculated' | 'failed';

export interface Cell {
  /** The cell's text, trimmed. */
  readonly text: string;
  /** Where the cell is in the file, if that is a text file. */
  readonly span?: Span;
  readonly fault?: CellFault;
}

export interface Row {
  /** The row's number, as a spreadsheet shows it. */
  readonly line: number;
  /** The cells that are not empty, by their column's index from 0. */
  readonly cells: ReadonlyMap<number, Cell>;
  /**
   * The number of fields, empty ones included. It is set only in comma-separated files, where a stray comma can add
   * one.
   */
  readonly width?: number;
}

/** A table from a file of any format. Blank rows and cells are not stored. */
export interface Sheet {
  readonly place: Pick<Place, 'file' | 'sheet'>;
  readonly hidden?: boolean;
  readonly rows: readonly Row[];
}

const LETTERS = 26;
const A = 'A'.charCodeAt(0);

/** A, B, … Z, AA for 0, 1, … 25, 26. */
export function columnLetters(index: number): string {
  const before = index < LETTERS ? '' : columnLetters(Math.floor(index / LETTERS) - 1);
  return before + String.fromCharCode(A + (index % LETTERS));
}

export function columnIndex(letters: string): number {
  return [...letters].reduce((count, letter) => count * LETTERS + letter.charCodeAt(0) - A + 1, 0) - 1;
}

export function placeIn(sheet: Sheet, { line }: Row, column?: number): Place {
  return { ...sheet.place, line, ...(column !== undefined && { column: columnLetters(column) }) };
}

/** Counts a file's cells as they are read, and fails at the limit. */
export function cellCounter(file: string): () => void {
  let count = 0;
  return () => {
    if (++count > SHAPES_LIMITS.cells) fail('limit', TABLE_LIMIT.cells({ most: SHAPES_LIMITS.cells }), { file });
  };
}
