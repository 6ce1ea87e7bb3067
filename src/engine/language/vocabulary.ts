import { memoizeWeakly } from '../core/list.ts';
import { fold } from '../core/strings.ts';
import { broughtLanguages, knownLanguages } from './built-in.ts';
import { ENGLISH, type Language, type Text } from './language.ts';

/** Finds the id that a typed word stands for. */
export type Vocabulary<Id extends string> = (typed: string) => Id | undefined;

/** The words of a text that lists some with commas between them. */
export function spellingsOf(text: Text, languages: readonly Language[] = knownLanguages()): string[] {
  return [...new Set(languages.flatMap((lang) => lang.say(text).split(/\s*,\s*/)))];
}

/**
 * Each id stands for itself and for its spellings in every language, whatever their case and accents. The other
 * languages are read only for a word that is not English.
 */
export function vocabulary<Id extends string>(spellings: Readonly<Record<Id, Text>>): Vocabulary<Id> {
  const ids = Object.keys(spellings) as Id[];
  const indexOf = (languages: readonly Language[]): Map<string, Id> => {
    const spelt = ids.flatMap((id) => spellingsOf(spellings[id], languages).map((word) => [fold(word), id] as const));
    return new Map([...spelt, ...ids.map((id) => [fold(id), id] as const)]);
  };
  let english: Map<string, Id> | undefined;
  const indexWith = memoizeWeakly((_brought: readonly Language[]) => indexOf(knownLanguages()));
  return (typed) => {
    english ??= indexOf([ENGLISH]);
    const id = english.get(typed) ?? english.get(fold(typed));
    if (id !== undefined || !/\p{L}/u.test(typed)) return id;
    return indexWith(broughtLanguages()).get(fold(typed));
  };
}
