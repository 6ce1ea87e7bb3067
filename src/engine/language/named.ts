import { fold } from '../core/strings.ts';
import { translationsOf } from './built-in.ts';
import type { DeckLanguages, Text } from './language.ts';

export interface Named {
  readonly id: string;
  readonly name?: Text;
}

/** The items with this id, or else those with this id or name in any case and language. */
export function findNamed<T extends Named>(items: readonly T[], typed: string, own: DeckLanguages): T[] {
  const exact = items.filter(({ id }) => id === typed.normalize('NFC'));
  if (exact.length > 0) return exact;
  const wanted = fold(typed);
  const byId = items.filter(({ id }) => fold(id) === wanted);
  if (byId.length > 0) return byId;
  const called = (words: (name: Text) => readonly string[]): T[] =>
    items.filter(({ name }) => name !== undefined && words(name).some((each) => fold(each) === wanted));
  const translations = (name: Text): string[] => translationsOf(name, own);
  // The names that the deck itself gives are tried first, which avoids reading any language file.
  const given = called((name) => (typeof name === 'object' ? Object.values(name) : translations(name)));
  return given.length > 0 ? given : called(translations);
}
