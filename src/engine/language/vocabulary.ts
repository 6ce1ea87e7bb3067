import { memoize, memoizeWeakly } from '../core/list.ts';
import { fold } from '../core/strings.ts';
import { allLanguages } from './built-in.ts';
import { type DeckLanguages, ENGLISH, type Language, type Text } from './language.ts';

/** Finds the id that a typed word stands for, in a built-in language or in one of the deck's own. */
export type Vocabulary<Id extends string> = (typed: string, own: DeckLanguages) => Id | undefined;

/** The words of a comma-separated text, in all these languages. */
export function spellingsOf(text: Text, languages: readonly Language[]): string[] {
  return [...new Set(languages.flatMap((lang) => lang.say(text).split(/\s*,\s*/)))];
}

/**
 * Each id stands for itself and for its spellings in every language, whatever their case and accents. The other
 * languages are read only for a word that is not English.
 */
export function vocabulary<Id extends string>(spellings: Readonly<Record<Id, Text>>): Vocabulary<Id> {
  const ids = Object.keys(spellings) as Id[];
  const indexOf = (languages: readonly Language[]): Map<string, Id> => {
    const idsBySpelling = ids.flatMap((id) =>
      spellingsOf(spellings[id], languages).map((word) => [fold(word), id] as const),
    );
    return new Map([...idsBySpelling, ...ids.map((id) => [fold(id), id] as const)]);
  };
  const english = memoize(() => indexOf([ENGLISH]));
  const builtIn = memoize(() => indexOf(allLanguages()));
  const ofDeck = memoizeWeakly(indexOf);
  return (typed, own) => {
    const id = english().get(typed) ?? english().get(fold(typed));
    if (id !== undefined || !/\p{L}/u.test(typed)) return id;
    return ofDeck(own).get(fold(typed)) ?? builtIn().get(fold(typed));
  };
}
