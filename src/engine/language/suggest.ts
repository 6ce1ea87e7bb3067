import { distance } from 'fastest-levenshtein';
import { best } from '../core/list.ts';
import type { Advice } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import { READING } from '../formats/words.ts';
import type { Text } from './language.ts';
import { oneOf } from './messages.ts';
import { HINTS } from './words.ts';

const MOST_LISTED = 20;

/** The known word that `typed` is most likely a typo for. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const wanted = fold(typed).slice(0, 80);
  const sorted = (word: string): string => [...word].sort().join('');
  const apart = (word: string): number => (sorted(fold(word)) === sorted(wanted) ? 0.5 : distance(wanted, fold(word)));
  const closest = best(known, (word) => -apart(word));
  return apart(closest) <= Math.min(3, Math.ceil(wanted.length / 3), wanted.length - 1) ? closest : undefined;
}

/** "did you mean …?", or else the words that would do. */
export function suggestion(typed: string, known: readonly string[]): Text {
  const word = nearest(typed, known);
  if (word !== undefined) return HINTS.didYouMean({ word });
  return HINTS.use({ words: oneOf(known.length > MOST_LISTED ? [...known.slice(0, MOST_LISTED), '…'] : known) });
}

/** The message for a value that is not one of the words that `key` accepts. */
export function unknownValue(key: Text, typed: unknown, known: readonly string[]): Advice {
  return READING.unknownValue({ key, value: quotable(typed), hint: suggestion(quotable(typed), known) });
}

/** A user's value, short enough to quote in a message. */
export function quotable(value: unknown): string {
  const words =
    typeof value === 'object' && value !== null ? (Array.isArray(value) ? '[…]' : '{…}') : String(value ?? '');
  return words.length > 60 ? `${words.slice(0, 60)}…` : words;
}
