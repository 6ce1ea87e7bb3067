import { assets } from '../assets.ts';
import { memoize } from '../core/list.ts';
import { ENGLISH, Language, type Text } from './language.ts';

/** English first. */
export function languageCodes(): string[] {
  return [ENGLISH.code, ...assets().languages];
}

/** A built-in language. Its file is read when it is first asked for. */
export const language: (code: string) => Language = memoize((code) =>
  code === ENGLISH.code ? ENGLISH : new Language(code, assets().catalogue(code)),
);

export function allLanguages(): Language[] {
  return languageCodes().map(language);
}

/** A text in every language that has it. */
export function translationsOf(text: Text): string[] {
  if (typeof text === 'function') return allLanguages().map(text);
  return typeof text === 'string' ? [text] : Object.values(text);
}
