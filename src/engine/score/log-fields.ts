// The fields that game logs add to those of formats/fields.ts. In a log, a key may be typed in any case, and null means
// that a value is left out.

import * as v from 'valibot';
import { recordOf } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import { converted, type Field, isMap, keys, shortText, tidied, wants, wholeNumber, word } from '../formats/fields.ts';
import { WANTED } from '../formats/words.ts';
import type { DeckLanguages, Text } from '../language/language.ts';
import { oneOf } from '../language/messages.ts';
import { findNamed } from '../language/named.ts';
import { LOG } from './words.ts';

/** The key of a map that matches `key`, ignoring case and accents. */
export function typedKey(map: unknown, key: string): string | undefined {
  if (!isMap(map)) return undefined;
  return Object.hasOwn(map, key) ? key : Object.keys(map).find((typed) => fold(typed) === fold(key));
}

export function valueAtKey(map: unknown, key: string): unknown {
  const typed = typedKey(map, key);
  return isMap(map) && typed !== undefined ? (map[typed] ?? undefined) : undefined;
}

/**
 * A trimmed text. The spaces inside it are kept, since they may be all that tells two players of a saved game apart.
 */
export const text: Field<string> = tidied(
  (typed) => (typeof typed === 'string' || typeof typed === 'number' ? String(typed).normalize('NFC').trim() : typed),
  shortText,
);

export const trueOrFalse: Field<boolean> = v.boolean(wants(WANTED.truth));

export function count(least: number): Field<number> {
  return wholeNumber(least, 1_000_000);
}

/** A list that may be empty. */
export function listOf<T>(item: Field<T>): Field<T[]> {
  return v.array(item, wants(WANTED.list));
}

export function orNothing<T>(field: Field<T>): Field<T | undefined> {
  return tidied((typed) => typed ?? undefined, v.optional(field));
}

/** One of the ids in `names`, or its name in any language. */
export function idOrName<Id extends string>(names: Readonly<Record<Id, Text>>, languages: DeckLanguages): Field<Id> {
  const ids = Object.keys(names) as Id[];
  const named = ids.map((id) => ({ id, name: names[id] }));
  return word(ids, (typed) => findNamed(named, typed, languages)[0]?.id);
}

/** A map that has only these keys, with any values. The result has the keys in the same spelling as `known`. */
export function onlyKeys(known: readonly string[]): Field<Record<string, unknown>> {
  const knownSpelling = (typed: string): string =>
    known.includes(typed) ? typed : (known.find((key) => fold(key) === fold(typed)) ?? typed);
  const withKnownSpellings = (map: unknown): unknown =>
    isMap(map)
      ? Object.fromEntries(Object.entries(map).map(([key, value]) => [knownSpelling(key), value ?? undefined]))
      : map;
  return tidied(withKnownSpellings, keys(recordOf(known, () => v.optional(v.unknown()))));
}

/** A map with these keys. An unknown key is reported first, since it is most often why another is missing. */
export function logKeys<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Field<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(onlyKeys(Object.keys(entries)) as Field<unknown>, keys(entries));
}

/** A round in one of several `forms`, each of which is known by its key. `otherKeys` are the rest that some form takes. */
export function roundOfOneKind<T>(forms: Readonly<Record<string, Field<T>>>, otherKeys: string[] = []): Field<T> {
  const kinds = Object.keys(forms);
  const ofOneKind = converted(onlyKeys([...kinds, ...otherKeys]), (round) => {
    const given = Object.entries(round).filter(([, value]) => value !== undefined && value !== false);
    if (given.filter(([key]) => kinds.includes(key)).length !== 1) fail('schema', LOG.oneKind({ keys: oneOf(kinds) }));
    return Object.fromEntries(given);
  });
  const formOf = (round: unknown): Field<T> => forms[kinds.find((kind) => typedKey(round, kind)) ?? ''] as Field<T>;
  return v.pipe(ofOneKind as Field<unknown>, v.lazy(formOf));
}
