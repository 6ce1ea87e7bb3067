import { memoize, range } from '../core/list.ts';
import type { Advice } from '../core/problem.ts';
import { ENGLISH, type Language, type Text } from './language.ts';

export type Values<Placeholder extends string = string> = Readonly<Record<Placeholder, number | Text>>;
type Placeholders<S extends string> = S extends `${string}{${infer Placeholder}}${infer Rest}`
  ? (Placeholder extends `${infer Name}|${string}` ? Name : Placeholder) | Placeholders<Rest>
  : never;

/** The English template decides what a message is, and which values it takes. */
type Message<S extends string> = S extends `${string} => ${string}`
  ? (...values: [Placeholders<S>] extends [never] ? [] : [Values<Placeholders<S>>]) => Advice
  : [Placeholders<S>] extends [never]
    ? (lang: Language) => string
    : (values: Values<Placeholders<S>>) => Text;

export const PLACEHOLDER = /\{(\w+)((?:\|[^|}]*)*)\}/g;
/** Separates what is wrong from what to do, in a template. */
export const THEN = ' => ';

const sources = new WeakMap<object, { readonly section: string; readonly english: Readonly<Record<string, string>> }>();

/**
 * Defines one section of messages, in English. A language's file has the same section and keys. A template is plain
 * text, text with `{placeholders}`, or "what is wrong => what to do".
 */
export function messages<const English extends Record<string, string>>(
  section: string,
  english: English,
): { readonly [Key in keyof English]: Message<English[Key]> } {
  const made = Object.entries(english).map(([key, template]) => {
    const filledText =
      (values: Values, half = 0): Text =>
      (lang) => {
        const own = lang.catalogue[section]?.[key];
        return fill((own ?? template).split(THEN)[half] ?? '', values, lang, own === undefined ? ENGLISH : lang);
      };
    if (template.includes(THEN))
      return [key, (values: Values = {}): Advice => ({ message: filledText(values), hint: filledText(values, 1) })];
    return [key, template.includes('{') ? (values: Values): Text => filledText(values) : filledText({})];
  });
  const result = Object.fromEntries(made);
  sources.set(result, { section, english });
  return result;
}

/** The name and the English templates of what `messages` made. Undefined for anything else. */
export function sourceOf(section: object): ReturnType<typeof sources.get> {
  return sources.get(section);
}

/**
 * Fills the placeholders of a template. `{name}` is a value, and `{count|card|cards}` is the word that goes with that
 * number in `grammar`, the language that the template is written in.
 */
export function fill(template: string, values: Values, lang: Language, grammar: Language = lang): string {
  return template.replace(PLACEHOLDER, (placeholder, name: string, forms: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined) return placeholder;
    if (forms) return plural(Number(value), forms.slice(1).split('|'), grammar);
    if (typeof value !== 'number') return lang.say(value);
    return Number.isInteger(value) ? String(value) : decimals(lang.locale).format(value);
  });
}

const decimals = memoize(
  (locale: string) => new Intl.NumberFormat(locale, { useGrouping: false, maximumFractionDigits: 20 }),
);
const pluralRules = memoize((locale: string) => new Intl.PluralRules(locale));

/** A plural's forms are listed in the order in which counting from 1 meets them: in Czech, those for 1, 2 and 5. */
export const pluralForms: (locale: string) => readonly Intl.LDMLPluralRule[] = memoize((locale) => [
  ...new Set(range(20).map((index) => pluralRules(locale).select(index + 1))),
]);

/**
 * Picks the plural form for a number. If the language has a separate category for fractions, they take the second form.
 */
function plural(count: number, forms: readonly string[], { locale }: Language): string {
  const index = pluralForms(locale).indexOf(pluralRules(locale).select(count));
  return forms[index < 0 ? 1 : index] ?? forms.at(-1) ?? '';
}

function lister(type: Intl.ListFormatType, key: 'and' | 'or'): (items: readonly Text[]) => Text {
  const format = memoize((locale: string) => new Intl.ListFormat(locale, { type }));
  // For a language that Intl does not know, it joins lists in English. The word from the language's file then replaces
  // "and" or "or".
  const translatedConjunction = (literal: string, { catalogue }: Language): string =>
    literal.replace(` ${key} `, (english) => (catalogue.language?.[key] ? ` ${catalogue.language[key]} ` : english));
  // In Czech, Intl puts a no-break space after "and". It is made an ordinary space, so that a search of the output
  // finds it.
  return (items) => (lang) =>
    format(lang.locale)
      .formatToParts(items.map((item) => lang.say(item)))
      .map((part) =>
        part.type === 'literal' ? translatedConjunction(part.value.replaceAll('\u00a0', ' '), lang) : part.value,
      )
      .join('');
}

export const allOf: (items: readonly Text[]) => Text = lister('conjunction', 'and');
export const oneOf: (items: readonly Text[]) => Text = lister('disjunction', 'or');

/** A part of a line, which is left out if it is false. */
export type LinePart = Text | false | null | undefined;

export function joined(separator: string, parts: readonly LinePart[]): Text {
  return (lang) => parts.flatMap((part) => (part ? lang.say(part) : [])).join(separator);
}

/** What is wrong and what to do, as one sentence. */
export function sentence({ message, hint }: Advice, lang: Language): string {
  return hint ? `${lang.say(message)}: ${lang.say(hint)}` : lang.say(message);
}
