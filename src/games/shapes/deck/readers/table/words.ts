import { messages } from '../../../../../engine/language/messages.ts';

/** Faults in a table of cards. */
export const TABLE = messages('table', {
  noTable:
    'no row names the columns => above the shapes, add a row with card, category, shape, colour, x, y and size, one to a cell',
  noRows: 'the table has no shapes below its header => add a row for each shape',
  noShapes: 'the card has no shapes => add a row for each shape, or delete this row',
  note: '"{text}" has no shapes, so it is taken for a note => if it is a card, add its shapes',
  absentColumns: 'the header lacks {columns} => add what is missing, or correct its heading',
  repeatedColumn: 'the column "{heading}" means the same as column {other} => remove or rename one of them',
  nearColumn: 'the column "{heading}" is not read => did you mean "{word}"?',
  yamlOnly: 'the column "{heading}" is not read => give each shape a row of its own, or write the card in YAML',
  conflict:
    '{column} is "{value}" here, but "{earlier}" in row {row} of the same card => keep one, or give the new card an id of its own',
  noCategory:
    'the card has no category, and this table repeats one where it is meant, as in row {row} => fill in the category',
  tooManyCells:
    'this row has more cells than the header => write decimals with a point, and put quotes round text that has a comma',
  openQuote: 'a quote in this row is never closed => close it or remove it',
  hiddenSheet: 'the sheet "{sheet}" is hidden, so its cards are left out => unhide it to print them',
});

export const CELL_FAULTS = messages('cell-faults', {
  date: 'the spreadsheet turned this {column} into a date => format the cell as a number or text and type it again; try 12,5 in place of 12.5',
  percent: 'this {column} is a percentage, so the cell holds {value} => format the cell as a number and type it again',
  uncalculated:
    'the formula for {column} was saved without its result => open the file in a spreadsheet program and save it again',
  failed: 'the formula for {column} gives {value} => correct it',
});

/** Files that are not what their extension says. */
export const TABLE_FILE = messages('table-file', {
  oldExcel: 'this is an old Excel file (.xls) under another name => open it and use Save As to make an .xlsx of it',
  password: 'the workbook is protected by a password => save a copy without one',
  renamedWorkbook: 'this is an Excel workbook under another name => rename it to end in .xlsx',
  renamedText: 'this is plain text, not a workbook => if it is a table, rename it to end in .csv',
  otherFormat:
    'the file is in another format than its name says => open it and use Save As to make an .xlsx or .csv of it',
  damaged: 'the workbook is damaged or incomplete => save or download it again',
});

export const TABLE_LIMIT = messages('table-limit', {
  unpacked: 'the workbook unpacks to more than {most} MiB => copy the cards to a new workbook, or split it',
  rows: 'the table goes on below row {most} => delete the rows that it does not need, or split it',
  columns: 'the table has more than {most} columns => delete those that it does not need',
  cells: 'the file has more than {most} filled cells => split it, or take out what the deck does not need',
});

/** The accepted headings for each column, separated by commas. */
export const COLUMN_SPELLINGS = messages('column-spellings', {
  card: 'card, card id',
  category: 'category',
  name: 'name, card name',
  artist: 'artist, drawn by',
  shape: 'shape',
  colour: 'colour, color',
  x: 'x',
  y: 'y',
  size: 'size',
  height: 'height',
  rotate: 'rotate, rotation, angle',
  mirror: 'mirror, mirrored',
  part: 'part',
  lock: 'lock, locked',
});
