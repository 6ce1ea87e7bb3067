/** The limits of this game's cards, tables and drawings. Input past one is refused with the code `limit`. docs/limits.md states them. */
export const SHAPES_LIMITS = {
  /** The XML inside an xlsx file. */
  unpackedBytes: 24 * 2 ** 20,
  /** Of one sheet of a table. */
  rows: 100_000,
  columns: 256,
  /** The filled cells of one table file. */
  cells: 500_000,
  /** In all the paths of one drawing. */
  pathNodes: 20_000,
  shapes: 500,
  /** Pairs of shapes on one card. Finding what shows of each takes time with the cube of their number. */
  overlaps: 10_000,
  /** Steps in one search for a card's new colours. */
  searchSteps: 100_000_000,
  deckShapes: 250_000,
  categories: 100,
} as const;
