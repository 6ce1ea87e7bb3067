import { fail, type Place } from '../../../../../engine/core/problem.ts';
import type { Span } from '../../../../../engine/deck/source.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import { TABLE_LIMIT } from './words.ts';

/** Why a workbook's cell has no value that can be used. */
export type CellFault = 'date' | 'percent' | 'uncalculated' | 'failed';

export interface Cell {
  /** Without the spaces round it. */
  readonly text: string;
  /** Where it stands in a text file. */
  readonly span?: Span;
  readonly fault?: CellFault;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly line: number;
  /** Only those that hold something, by column from 0. */
  readonly cells: ReadonlyMap<number, Cell>;
  /** How many cells it was split into, where a stray comma can add to them. */
  readonly width?: number;
}

/** A table of any format. Blank rows and cells take no room in it. */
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
