import type { Advice } from '../core/problem.ts';
import { quotable, suggestion } from '../i18n/suggest.ts';
import { USAGE } from '../i18n/usage.ts';
import { featureWords } from '../i18n/words.ts';
import { CHOICES, type Choice, choiceOf } from '../rules/features.ts';

/** The choice card that is named, in any order, case, separator and language. */
export function parseChoice(typed: string): Choice | undefined {
  const [a, b, ...more] = featureWords(typed);
  return a && b && more.length === 0 ? choiceOf(a, b) : undefined;
}

export function unknownChoice(typed: string): Advice {
  return USAGE.unknownChoice({ choice: quotable(typed), hint: suggestion(typed, CHOICES) });
}
