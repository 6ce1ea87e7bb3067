import { fail, type Place } from '../../../../../engine/core/problem.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import type { Archive, XmlVisitor } from './archive.ts';
import { type Cell, type CellFault, columnIndex, columnLetters, type Row, type Sheet } from './sheet.ts';
import { TABLE_LIMIT } from './words.ts';

/** Numbers are rounded to the significant digits that a spreadsheet shows, so that 0.1 + 0.2 is read as 0.3. */
const DIGITS = 15;

/** What the sheets of a workbook share. */
export interface Workbook {
  readonly archive: Archive;
  readonly strings: readonly string[];
  readonly styleFaults: readonly (CellFault | undefined)[];
  /** Counts a cell towards the file's limit. */
  count(): void;
}

interface StoredCell {
  readonly type?: string;
  readonly style?: number;
  formula?: boolean;
  value?: string;
}

interface Address {
  readonly line: number;
  readonly column: number;
}

type Grid = Map<number, Map<number, Cell>>;

export function rowsOf(workbook: Workbook, part: string, place: Sheet['place']): Row[] {
  const grid: Grid = new Map();
  const gatherer = textGatherer();
  let at: Address = { line: 0, column: -1 };
  let stored: StoredCell = {};
  const put = (cell: Cell): void => {
    const where = (): Place => ({ ...place, line: at.line, column: columnLetters(at.column) });
    if (at.line > SHAPES_LIMITS.rows) fail('limit', TABLE_LIMIT.rows({ most: SHAPES_LIMITS.rows }), where());
    if (at.column >= SHAPES_LIMITS.columns)
      fail('limit', TABLE_LIMIT.columns({ most: SHAPES_LIMITS.columns }), where());
    workbook.count();
    grid.set(at.line, (grid.get(at.line) ?? new Map()).set(at.column, cell));
  };
  workbook.archive.visit(part, {
    open(name, attribute) {
      gatherer.open(name, attribute);
      // A row or cell without an address follows the one before it.
      if (name === 'row') at = { line: Number(attribute('r')) || at.line + 1, column: -1 };
      else if (name === 'c') {
        at = addressOf(attribute('r')) ?? { line: at.line, column: at.column + 1 };
        stored = { type: attribute('t'), style: Number(attribute('s') ?? 0) };
      } else if (name === 'mergeCell') fillMerged(grid, attribute('ref') ?? '', workbook);
    },
    close(name, text) {
      gatherer.close(name, text);
      if (name === 'f') stored.formula = true;
      else if (name === 'v') stored.value = text;
      else if (name === 'is') stored.value = gatherer.take();
      else if (name === 'c') {
        const cell = cellOf(stored, workbook);
        if (cell.text) put(cell);
      }
    },
  });
  return [...grid].map(([line, cells]) => ({ line, cells })).sort((a, b) => a.line - b.line);
}

function addressOf(reference = ''): Address | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  return letters ? { line: Number(digits), column: columnIndex(letters) } : undefined;
}

function cellOf({ type, style = 0, formula, value }: StoredCell, { strings, styleFaults }: Workbook): Cell {
  // Only a formula for text can have an empty result.
  if (formula && (type === 'str' ? value === undefined : !value)) return { text: '=', fault: 'uncalculated' };
  const text = value?.trim() ?? '';
  if (text === '' || type === 'str' || type === 'inlineStr') return { text };
  if (type === 's') return { text: strings[Number(text)] ?? '' };
  if (type === 'b') return { text: String(text === '1' || text === 'true') };
  if (type === 'e') return { text, fault: 'failed' };
  if (type === 'd') return { text, fault: 'date' };
  return { text: String(Number(Number(text).toPrecision(DIGITS))), fault: styleFaults[style] };
}

/**
 * Copies a vertically merged cell into each row that it spans. A horizontally merged cell is a title, and is not
 * copied.
 */
function fillMerged(grid: Grid, reference: string, { count }: Workbook): void {
  const [from, to] = reference.split(':').map((corner) => addressOf(corner));
  const cell = from && grid.get(from.line)?.get(from.column);
  if (!from || !to || !cell) return;
  for (let line = from.line + 1; line <= Math.min(to.line, SHAPES_LIMITS.rows); line++) {
    count();
    grid.get(line)?.set(from.column, cell);
  }
}

/** Joins the differently styled runs of one text, and leaves out any guide to its pronunciation. */
export function textGatherer(): Required<XmlVisitor> & { take(): string } {
  let gathered = '';
  let inGuide = false;
  return {
    open(name) {
      if (name === 'rPh') inGuide = true;
    },
    close(name, text) {
      if (name === 'rPh') inGuide = false;
      if (name === 't' && !inGuide) gathered += text;
    },
    take() {
      const text = gathered.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
      gathered = '';
      return text.trim();
    },
  };
}
