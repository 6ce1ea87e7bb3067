import { join } from 'node:path';
import { scratch } from './files.ts';

/** Triangles, circles and squares in the first colour, the second and the third. */
export const SEA_COUNTS = {
  wal: [5, 3, 2, 4, 1, 2, 2, 0, 2],
  boot: [2, 2, 0, 1, 4, 2, 2, 6, 4],
  krabbe: [2, 1, 6, 0, 2, 2, 2, 3, 3],
};

export const SEA_SETTINGS = `title: Meer
palette:
  red: "#e30613"
  green: "#009640"
  orange: "#f39200"
categories:
  tiere: {name: Tiere}
  schiffe: {name: Schiffe}
`;

const ENGLISH_WORDS = {
  headings: 'card;name;category;shape;colour;x;y;size',
  shapes: ['triangle', 'circle', 'square'],
  colours: ['red', 'green', 'orange'],
};

/** A spreadsheet of three cards, with these headings and words for the shapes and colours. */
export function seaTable({ headings, shapes, colours } = ENGLISH_WORDS, cards = SEA_COUNTS) {
  const rows = Object.entries(cards).flatMap(([id, counts]) =>
    counts.flatMap((count, row) =>
      Array.from({ length: count }, (_, column) => [
        ...[id, `Name ${id}`, id === 'boot' ? 'Schiffe' : 'Tiere'],
        ...[shapes[row % 3], colours[Math.floor(row / 3)], 10 + 12 * column, 8 + 10.5 * row, 9],
      ]),
    ),
  );
  return `${headings}\n${rows.map((row) => row.join(';')).join('\n')}\n`;
}

/** The folder of a deck in red, green and orange, with two categories of its own. */
export function seaDeck(files: Record<string, string | Uint8Array> = {}) {
  const all = { 'deck.yaml': SEA_SETTINGS, 'cards/meer.csv': seaTable(), ...files };
  return join(scratch(Object.fromEntries(Object.entries(all).map(([name, data]) => [`meer/${name}`, data]))), 'meer');
}
