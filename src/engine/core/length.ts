import type { Size } from './geometry.ts';

export const MM_PER_INCH = 25.4;
export const MM_PER_POINT = MM_PER_INCH / 72;

const UNITS: Readonly<Record<string, number>> = { '': 1, mm: 1, cm: 10, in: MM_PER_INCH, pt: MM_PER_POINT };
const NUMBER = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;
const UNIT = /(mm|cm|in|pt)$/i;

/** A number as people type it, with a decimal point or comma. */
export function parseNumber(typed: string): number | undefined {
  const digits = typed.trim().replace('\u2212', '-');
  const value = NUMBER.test(digits) ? Number(digits.replace(',', '.')) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

function unitOf(typed: string): string {
  return UNIT.exec(typed.trim())?.[1]?.toLowerCase() ?? '';
}

/** A length in mm, from `2`, `0.125in`, `1cm` or `9pt`. */
export function parseLength(typed: string, defaultUnit = ''): number | undefined {
  const value = parseNumber(typed.trim().replace(UNIT, ''));
  return value === undefined ? undefined : value * (UNITS[unitOf(typed) || defaultUnit] ?? 1);
}

/** Two lengths. A unit at the very end holds for both, as in `8.5x11in`. */
export function parseLengths(typed: string, separator: RegExp): [number, number] | undefined {
  const [first, second, ...more] = typed.trim().split(separator);
  if (first === undefined || second === undefined || more.length > 0) return undefined;
  const a = parseLength(first, unitOf(second));
  const b = parseLength(second);
  return a === undefined || b === undefined ? undefined : [a, b];
}

export function parseSize(typed: string): Size | undefined {
  // U+0445 is the x of a Cyrillic keyboard.
  const lengths = parseLengths(typed, /[x×\u0445*]/i);
  return lengths && { width: lengths[0], height: lengths[1] };
}
