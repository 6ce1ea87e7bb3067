import stripAnsi from 'strip-ansi';
import * as v from 'valibot';
import { parseLength, parseNumber } from '../core/length.ts';
import { LIMITS } from '../core/limits.ts';
import { memoizeWeakly, recordOf } from '../core/list.ts';
import { collectingProblems, type Problem } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import { languageCodes } from '../language/built-in.ts';
import type { DeckLanguages, Name, Text } from '../language/language.ts';
import { nearest } from '../language/suggest.ts';
import { vocabulary } from '../language/vocabulary.ts';
import { TRUTH_SPELLINGS, WANTED } from './words.ts';

// The building blocks of every file format. Each takes a value as people type it, and the published
// JSON Schema describes its tidy form.

export type Field<T> = v.GenericSchema<unknown, T>;

/** Hints for keys that a map does not accept, but that people are likely to try. */
type KeyHints = Readonly<Record<string, Text>>;

/** What a field adds to a valibot issue, so that it can be explained in any language. */
interface Explanation {
  /** What the value should have been. */
  readonly wanted?: Text;
  /** The keys or words that would have been accepted. */
  readonly known?: readonly string[];
  readonly hints?: KeyHints;
  /** What to call the value in a message, if its key is not a good name for it. */
  readonly noun?: Text;
  /** The complete problem, if the field has written its own message. */
  readonly problem?: Problem;
}

export type Issue = v.BaseIssue<unknown> & Explanation;

/** A valibot message is a string in one language, so this attaches the explanation to the issue as extra properties. */
function explained(explanation: Explanation): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => Object.assign(issue, explanation).message;
}

/** The message for a valibot check, so that its refusal says "give …". */
export function wants(wanted: Text): (issue: v.BaseIssue<unknown>) => string {
  return explained({ wanted });
}

export function tidied<T>(tidy: (typed: unknown) => unknown, schema: v.GenericSchema<never, T> | Field<T>): Field<T> {
  return v.pipe(v.unknown(), v.transform(tidy), schema as Field<T>);
}

/** A field whose value is then looked up or reshaped. If `convert` fails, its problem is reported at this value. */
export function converted<T, Result>(field: Field<T>, convert: (value: T) => Result): Field<Result> {
  return v.pipe(
    field,
    v.rawTransform(({ dataset, addIssue }) => {
      const problems: Problem[] = [];
      const result = collectingProblems(problems, () => convert(dataset.value));
      for (const problem of problems) addIssue({ message: explained({ problem }) });
      return result as Result;
    }),
  );
}

export function described<T>(description: string, field: Field<T>): Field<T> {
  return v.pipe(field, v.description(description));
}

export function optional<T>(description: string, field: Field<T>): v.OptionalSchema<Field<T>, undefined> {
  return v.optional(described(description, field));
}

/** Adds JSON Schema keywords for what the field checks in code of its own. */
export function withSchemaKeywords<T>(keywords: Record<string, unknown>, field: Field<T>): Field<T> {
  return v.pipe(field, v.metadata(keywords));
}

function toNumber(typed: unknown): unknown {
  return typeof typed === 'string' ? (parseNumber(typed) ?? typed) : typed;
}

function toTruth(typed: unknown, languages: DeckLanguages): unknown {
  const word = typeof typed === 'string' ? truthWord(typed, languages) : undefined;
  return word ? word === 'true' : typed;
}

/** A text on one line, with no stray spaces or control characters. */
export function tidyText(typed: string): string {
  return stripAnsi(typed)
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function toWords(typed: unknown): unknown {
  return typeof typed === 'string' || typeof typed === 'number' ? tidyText(String(typed)) : typed;
}

const truthWord = vocabulary(TRUTH_SPELLINGS);
const NUMBER = wants(WANTED.number);
const finite = v.pipe(v.number(NUMBER), v.finite(NUMBER));

export const number: Field<number> = tidied(toNumber, finite);
export const positive: Field<number> = tidied(
  toNumber,
  v.pipe(finite, v.gtValue(0, wants(WANTED.above({ bound: 0 })))),
);
export const shortText: Field<string> = v.pipe(
  v.string(wants(WANTED.words)),
  v.nonEmpty(),
  v.maxLength(LIMITS.characters),
);
export const words: Field<string> = tidied(toWords, shortText);

export function booleanField(languages: DeckLanguages): Field<boolean> {
  return tidied((typed) => toTruth(typed, languages), v.boolean(wants(WANTED.truth)));
}

export function truthOrNumber(wanted: Text, languages: DeckLanguages): Field<boolean | number> {
  return tidied((typed) => toNumber(toTruth(typed, languages)), v.union([v.boolean(), finite], wants(wanted)));
}

function bounded(kind: v.GenericSchema<number>, least: number, most: number): Field<number> {
  const [atLeast, atMost] = [wants(WANTED.atLeast({ bound: least })), wants(WANTED.atMost({ bound: most }))];
  return tidied(toNumber, v.pipe(kind, v.minValue(least, atLeast), v.maxValue(most, atMost)));
}

export function numberFrom(least: number, most: number): Field<number> {
  return bounded(finite, least, most);
}

export function wholeNumber(least: number, most: number = Number.MAX_VALUE): Field<number> {
  return bounded(v.pipe(v.number(NUMBER), v.integer(wants(WANTED.whole))), least, most);
}

export function word<const Id extends string>(
  ids: readonly Id[],
  meaning: (typed: string) => string | undefined = (typed) => ids.find((id) => fold(id) === fold(typed)),
  noun?: Text,
): Field<Id> {
  return tidied<Id>(
    (typed) => (typeof typed === 'string' ? (meaning(typed) ?? typed) : typed),
    v.picklist(ids, explained({ known: ids, noun })),
  );
}

/**
 * A value with a notation of its own, such as `210x297`. `parse` returns undefined for what it cannot read. `names` are
 * the words that it also accepts, which are suggested after a typo.
 */
export function notation<T>(
  wanted: Text,
  parse: (typed: string) => T | undefined,
  names: readonly string[] = [],
): Field<T> {
  const refusal = wants(wanted);
  const typo = explained({ known: names });
  return v.pipe(
    v.union([v.string(), v.number()], refusal),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const parsed = parse(String(dataset.value));
      if (parsed !== undefined) return parsed;
      addIssue({
        message: /\p{L}{3}/u.test(String(dataset.value)) && nearest(String(dataset.value), names) ? typo : refusal,
      });
      return NEVER;
    }),
  ) as Field<T>;
}

export const LENGTH_PATTERN = ' *[-+]?[0-9.,]+ *(mm|cm|in|pt)? *';

/** A length in mm, which may be typed with another unit. */
export function length(least: number, most: number): Field<number> {
  const field = notation(WANTED.length({ least, most }), (typed) => {
    const mm = parseLength(typed);
    return mm !== undefined && mm >= least && mm <= most ? mm : undefined;
  });
  const asNumber = { type: 'number', minimum: least, maximum: most };
  return withSchemaKeywords({ anyOf: [asNumber, { type: 'string', pattern: `^${LENGTH_PATTERN}$` }] }, field);
}

export function possiblyEmptyList<T>(item: Field<T>): Field<T[]> {
  return v.array(item, wants(WANTED.list)) as Field<T[]>;
}

export function list<T>(item: Field<T>): Field<T[]> {
  return v.pipe(possiblyEmptyList(item), v.nonEmpty());
}

export function exactly<T>(count: number, item: Field<T>): Field<T[]> {
  return v.pipe(v.array(item, wants(WANTED.list)), v.length(count, wants(WANTED.items({ count })))) as Field<T[]>;
}

/** A map with these keys and no others. */
export function keys<const Entries extends v.ObjectEntries>(
  entries: Entries,
  hints?: KeyHints,
): Field<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const known = Object.keys(entries).filter((key) => key !== '$schema');
  const map = v.objectWithRest(entries, v.never(explained({ known, hints })), wants(WANTED.keys));
  return tidied(toStrictMap, map as Field<unknown>) as Field<never>;
}

/** A map whose keys the user chooses. */
export function mapOf<T>(item: Field<T>): Field<Record<string, T>> {
  const record = v.record(v.pipe(v.string(), v.maxLength(LIMITS.characters)), item, wants(WANTED.keys));
  const withKeysAsTyped = (map: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(map).map(([key, value]) => [key.trimEnd(), value]));
  return tidied(toStrictMap, v.pipe(record, v.transform(withKeysAsTyped)));
}

/** valibot would take a list for a map with the keys 0, 1, 2. */
function refuseList(typed: unknown): unknown {
  return Array.isArray(typed) ? '[…]' : typed;
}

const SKIPPED_KEYS = ['__proto__', 'constructor', 'prototype'];

/** valibot silently ignores a few keys. Adding a space to them makes it treat them like any other. */
function toStrictMap(typed: unknown): unknown {
  if (!isMap(typed) || !SKIPPED_KEYS.some((key) => Object.hasOwn(typed, key))) return refuseList(typed);
  return Object.fromEntries(
    Object.entries(typed).map(([key, value]) => [SKIPPED_KEYS.includes(key) ? `${key} ` : key, value]),
  );
}

export function isMap(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A value in one of several forms. `choose` picks the form that the value seems to have, so that only that form's
 * errors are reported.
 */
export function either<T>(forms: readonly Field<T>[], choose: (typed: unknown) => Field<T>): Field<T> {
  const any = v.union(forms);
  // Only the JSON Schema converter asks with no value.
  return v.lazy((typed) => (typed === undefined ? any : choose(typed))) as Field<T>;
}

/** The published schema accepts any language code, because a text editor cannot know which languages a deck adds. */
const anyLanguage = withSchemaKeywords({ propertyNames: { pattern: '^[a-z]{2,3}(-[a-zA-Z0-9]+)*$' } }, mapOf(words));

/** A text, or a map from language codes to texts. */
export const translated: (languages: DeckLanguages) => Field<Name> = memoizeWeakly((languages) => {
  const byLanguage = v.pipe(
    keys(recordOf(languageCodes(languages), () => v.optional(words))),
    v.check((given) => Object.values(given).some(Boolean), wants(WANTED.nonEmpty)),
  ) as Field<Name>;
  return either<Name>([words, anyLanguage], (typed) => (isMap(typed) ? byLanguage : words));
});

/** A list, or its items with commas between them. */
export function several<T>(item: Field<T>): Field<T[]> {
  const split = (typed: unknown): unknown[] =>
    typeof typed === 'string' ? typed.split(',').filter((part) => part.trim()) : [typed];
  const items = tidied<T[]>((typed) => [typed].flat().flatMap(split), list(item));
  return either<T[]>([list(item), words as Field<never>], () => items);
}
