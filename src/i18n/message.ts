import { memoize } from '../core/list.ts';
import type { Advice } from '../core/problem.ts';
import { inEachLang, type Lang, type Text } from '../core/text.ts';

type Value = string | number | Text;
type Holes<S extends string> = S extends `${string}{${infer Hole}}${infer Rest}`
  ? (Hole extends `${infer Name}|${string}` ? Name : Hole) | Holes<Rest>
  : never;
type Values<S extends string> = [Holes<S>] extends [never] ? [] : [values: Readonly<Record<Holes<S>, Value>>];

const HOLE = /\{(\w+)((?:\|[^|}]*)*)\}/g;
const PLURAL_FORMS: Readonly<Record<Lang, readonly Intl.LDMLPluralRule[]>> = {
  en: ['one', 'other'],
  cs: ['one', 'few', 'other'],
  ru: ['one', 'few', 'many'],
};
const pluralRules = memoize((lang: Lang) => new Intl.PluralRules(lang));

export function text(en: string, cs: string, ru: string): Text {
  return { en, cs, ru };
}

/**
 * Fills the holes of a template. `{name}` is a value. `{count|card|cards}` is the word that goes with
 * that number: English lists two forms, Czech and Russian three (for 1, 2 and 5).
 */
export function fill(template: string, values: Readonly<Record<string, Value>>, lang: Lang): string {
  return template.replace(HOLE, (hole, name: string, forms: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined) return hole;
    if (forms) return plural(Number(value), forms.slice(1).split('|'), lang);
    if (typeof value === 'number') return lang === 'en' ? String(value) : String(value).replace('.', ',');
    return typeof value === 'string' ? value : value[lang];
  });
}

function plural(count: number, forms: readonly string[], lang: Lang): string {
  const index = PLURAL_FORMS[lang].indexOf(pluralRules(lang).select(count));
  return forms[index < 0 ? 1 : index] ?? forms.at(-1) ?? '';
}

/** A template in the three languages. The holes of the English one type its values. */
export function message<const S extends string>(en: S, cs: string, ru: string): (...values: Values<S>) => Text {
  const templates = text(en, cs, ru);
  return (...[values]) => inEachLang((lang) => fill(templates[lang], values ?? {}, lang));
}

/** Like `message`, for a fault. Each template is "what is wrong => what to do". */
export function advice<const S extends string>(en: S, cs: string, ru: string): (...values: Values<S>) => Advice {
  const templates = text(en, cs, ru);
  return (...[values]) => {
    const half = (index: number): Text =>
      inEachLang((lang) => fill(templates[lang].split(' => ')[index] ?? '', values ?? {}, lang));
    return { message: half(0), hint: half(1) };
  };
}

const AND = text('and', 'a', 'и');
const OR = text('or', 'nebo', 'или');

function listed(items: readonly (string | Text)[], last: Text): Text {
  return inEachLang((lang) => {
    const words = items.map((item) => (typeof item === 'string' ? item : item[lang]));
    return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last[lang]} ${words.at(-1)}`;
  });
}

export function allOf(items: readonly (string | Text)[]): Text {
  return listed(items, AND);
}

export function oneOf(items: readonly (string | Text)[]): Text {
  return listed(items, OR);
}

/** What is wrong and what to do, as one sentence. */
export function sentence({ message, hint }: Advice, lang: Lang): string {
  return hint ? `${message[lang]}: ${hint[lang]}` : message[lang];
}
