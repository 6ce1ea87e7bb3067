import { LIMIT } from '../formats/words.ts';
import type { Advice } from './problem.ts';

/** The limits that every game has. Input past one of them is refused with the code `limit`. docs/limits.md states them. */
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
  nesting: 16,
  /** The characters in one name, title, phrase or label. */
  characters: 500,
  cards: 10_000,
  rounds: 2_000,
  /** The pixels in one photo or other bitmap. A camera sold as "60 megapixels" has slightly more than 60 million. */
  picturePixels: 65_000_000,
  /** The pixels in one exported image. */
  pixels: 60_000_000,
} as const;

/** The message for input that exceeds one of the limits that all games share. */
export function pastLimit(limit: keyof typeof LIMIT | 'yamlBytes' | 'manifestBytes'): Advice {
  const isSize = limit === 'fileBytes' || limit === 'yamlBytes' || limit === 'manifestBytes';
  return isSize ? LIMIT.fileBytes({ most: LIMITS[limit] / 2 ** 20 }) : LIMIT[limit]({ most: LIMITS[limit] });
}
