import { best, sum } from '../../../engine/core/list.ts';
import { type Counts, totalsOf } from './answers.ts';
import { COLOURS, type Colour, type Feature, SHAPES } from './features.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A lead of one between the two most frequent shapes, or colours, is as much work as this many more shapes. */
const CLOSENESS = 12;
const MEDIUM_FROM = 35;
const HARD_FROM = 47;
const SAME_AREA = 1e-6;

/**
 * The effort of judging a card: its number of shapes, plus an amount that grows as the two most frequent shapes, or
 * colours, get closer in number.
 */
export function effortOf(counts: Counts): number {
  const totals = totalsOf(counts);
  const closeness = (features: readonly Feature[]): number => {
    const [first = 0, second = 0] = features.map((feature) => totals[feature]).sort((a, b) => b - a);
    return CLOSENESS / Math.max(1, first - second);
  };
  return sum(SHAPES, (shape) => totals[shape]) + closeness(SHAPES) + closeness(COLOURS);
}

/**
 * Players judge colours by area more than by count. So a card is never easy unless its most frequent colour also covers
 * the most area, and it is hard if that colour covers the least.
 */
export function difficultyOf(counts: Counts, areas: Readonly<Record<Colour, number>>): Difficulty {
  const effort = effortOf(counts);
  const totals = totalsOf(counts);
  const leader = best(COLOURS, (colour) => totals[colour]);
  const larger = COLOURS.filter((colour) => areas[colour] > areas[leader] + SAME_AREA).length;
  return DIFFICULTIES[Math.max(larger, effort >= HARD_FROM ? 2 : effort >= MEDIUM_FROM ? 1 : 0)] as Difficulty;
}
