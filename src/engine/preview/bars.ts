import type { Hex } from '../core/colour.ts';
import { round } from '../core/geometry.ts';

export function percent(count: number, of: number): number {
  return round((100 * count) / Math.max(1, of));
}

/** The rows of bars.hbs, on one scale. */
export function bars(rows: readonly { name: string; count: number; colour?: Hex }[]): object[] {
  const most = Math.max(...rows.map(({ count }) => count));
  return rows.map((row) => ({ ...row, width: percent(row.count, most) }));
}
