import { LIMIT } from '../formats/words.ts';
import type { Advice } from './problem.ts';

/** Input past one of these is refused with the code `limit`. docs/limits.md states them. */
export const LIMITS = {
  fileBytes: 8 * 2 ** 20,
  /** YAML and JSON take far more memory to parse than tables and drawings do. */
  yamlBytes: 2 ** 20,
  manifestBytes: 32 * 2 ** 20,
  pictureBytes: 48 * 2 ** 20,
  /** A font for Chinese or Japanese takes up to 20 MiB. */
  fontBytes: 32 * 2 ** 20,
  /** Values in one YAML file, or elements in one drawing, once aliases and `use` are expanded. */
  values: 100_000,
  /** The XML inside an xlsx file. */
  unpackedBytes: 24 * 2 ** 20,
  /** Of one sheet of a table. */
  rows: 100_000,
  columns: 256,
  /** The filled cells of one table file. */
  cells: 500_000,
  /** In all the paths of one drawing. */
  pathNodes: 20_000,
  nesting: 16,
  /** In one name, title, phrase or label. */
  characters: 500,
  shapes: 500,
  /** Pairs of shapes on one card. Finding what shows of each takes time with the cube of their number. */
  overlaps: 10_000,
  /** Steps in one search for a card's new colours. */
  searchSteps: 100_000_000,
  deckShapes: 250_000,
  cards: 10_000,
  categories: 100,
  rounds: 2_000,
  /** In one photo, or other picture of pixels. A camera of "60 megapixels" has a few more than that. */
  picturePixels: 65_000_000,
  /** In one exported image. */
  pixels: 60_000_000,
} as const;

/** What to say of input that is past one of the limits that every game has. */
export function pastLimit(limit: keyof typeof LIMIT | 'yamlBytes' | 'manifestBytes'): Advice {
  const isSize = limit === 'fileBytes' || limit === 'yamlBytes' || limit === 'manifestBytes';
  return isSize ? LIMIT.fileBytes({ most: LIMITS[limit] / 2 ** 20 }) : LIMIT[limit]({ most: LIMITS[limit] });
}
