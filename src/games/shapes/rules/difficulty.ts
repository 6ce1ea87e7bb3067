import { sum } from '../../../engine/core/list.ts';
import { type Counts, totalsOf } from './answers.ts';
import { COLOURS, type Feature, SHAPES } from './features.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A lead of one between the two most frequent shapes, or colours, is as much work as this many more shapes. */
const CLOSENESS = 12;
const MEDIUM_FROM = 35;
const HARD_FROM = 47;

/** How much looking a card takes: its number of shapes, plus more the closer the race for first place is. */
export function effortOf(counts: Counts): number {
  const totals = totalsOf(counts);
  const closeness = (features: readonly Feature[]): number => {
    const [first = 0, second = 0] = features.map((feature) => totals[feature]).sort((a, b) => b - a);
    return CLOSENESS / Math.max(1, first - second);
  };
  return sum(SHAPES, (shape) => totals[shape]) + closeness(SHAPES) + closeness(COLOURS);
}

export function difficultyOf(counts: Counts): Difficulty {
  const effort = effortOf(counts);
  return effort >= HARD_FROM ? 'hard' : effort >= MEDIUM_FROM ? 'medium' : 'easy';
}
