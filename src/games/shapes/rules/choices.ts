import type { Advice } from '../../../engine/core/problem.ts';
import { quotable, suggestion } from '../../../engine/language/suggest.ts';
import { featureWords } from '../names.ts';
import { FINDING } from '../words.ts';
import { CHOICES, type Choice, choiceOf } from './features.ts';

/** The choice card that is named, in any order, case, separator and language. */
export function parseChoice(typed: string): Choice | undefined {
  const [a, b, ...more] = featureWords(typed);
  return a && b && more.length === 0 ? choiceOf(a, b) : undefined;
}

export function unknownChoice(typed: string): Advice {
  return FINDING.unknownChoice({ choice: quotable(typed), hint: suggestion(typed, CHOICES) });
}
