import { type Counts, occurring, totalsOf } from '../rules/answers.ts';
import { COLOURS, combine, type Feature, SHAPES } from '../rules/features.ts';
import { isUnder } from './checks.ts';
import { narrowestWidth } from './figure.ts';
import { countsOf, type Picture } from './picture.ts';

/**
 * The limits for a fair card. Six-year-olds can tell two amounts apart from a ratio of about 6 to 5, which is `lead`.
 * The widths are in canvas units, measured where a shape is narrowest.
 */
export const FAIR = { lead: [6, 5], answerWidth: 7, shapeWidth: 4, shapes: 40 } as const;

export interface CloseCount {
  readonly code: 'close-count';
  readonly leader: Feature;
  readonly next: Feature;
  readonly counts: readonly [leader: number, next: number];
  /** How many more of the leader would make it fair. */
  readonly short: number;
}

/** Why a card cannot be judged at a glance. `shape` is an index into the picture. */
export type FairnessFault =
  | CloseCount
  | { readonly code: 'small-answer' | 'small-shape'; readonly shape: number; readonly width: number }
  | { readonly code: 'crowded'; readonly count: number };

/** A playable card is fair if it has none of these faults. */
export function fairnessFaults(picture: Picture): FairnessFault[] {
  const counts = countsOf(picture);
  const single = occurring(counts, 1);
  const faults: FairnessFault[] = closeCounts(counts);
  picture.forEach(({ figure, colour }, shape) => {
    const width = narrowestWidth(figure);
    if (single.includes(combine(colour, figure.kind)) && isUnder(FAIR.answerWidth, width))
      faults.push({ code: 'small-answer', shape, width });
    if (isUnder(FAIR.shapeWidth, width)) faults.push({ code: 'small-shape', shape, width });
  });
  if (picture.length > FAIR.shapes) faults.push({ code: 'crowded', count: picture.length });
  return faults;
}

/**
 * How many more shapes the most frequent feature needs to be clearly ahead of the next. It is 0 or less if it already
 * is.
 */
export function shortOfLead(most: number, next: number): number {
  return Math.ceil((next * FAIR.lead[0]) / FAIR.lead[1]) - most;
}

export function closeCounts(counts: Counts): CloseCount[] {
  const totals = totalsOf(counts);
  return [SHAPES, COLOURS].flatMap((rivals: readonly Feature[]) => {
    const [leader, next] = rivals.toSorted((a, b) => totals[b] - totals[a]) as [Feature, Feature];
    const short = shortOfLead(totals[leader], totals[next]);
    return short > 0 ? { code: 'close-count', leader, next, counts: [totals[leader], totals[next]], short } : [];
  });
}
