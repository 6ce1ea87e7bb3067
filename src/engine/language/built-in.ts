import { assets } from '../assets.ts';
import { memoize } from '../core/list.ts';
import { type DeckLanguages, ENGLISH, Language, type Text } from './language.ts';

/** The codes of the built-in languages, English first, and then of any that a deck adds. */
export function languageCodes(own: DeckLanguages = []): string[] {
  return [...new Set([ENGLISH.code, ...assets().languages, ...own.map(({ code }) => code)])];
}

/** A built-in language. Its file is read when it is first asked for. A score page may carry a deck's own English. */
export const language: (code: string) => Language = memoize((code) =>
  assets().languages.includes(code)
    ? new Language(code, assets().catalogue(code), code === ENGLISH.code ? ENGLISH.locale : code)
    : ENGLISH,
);

/** The built-in languages, and then any that a deck adds. */
export function allLanguages(own: DeckLanguages = []): Language[] {
  return [...languageCodes().map(language), ...own];
}

/** A text in every language that has it. */
export function translationsOf(text: Text, own: DeckLanguages): string[] {
  if (typeof text === 'string') return [text];
  return [...(typeof text === 'object' ? Object.values(text) : []), ...allLanguages(own).map((lang) => lang.say(text))];
}
