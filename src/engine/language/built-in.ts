import { assets } from '../assets.ts';
import { memoize } from '../core/list.ts';
import { ENGLISH, Language, type Text } from './language.ts';

/** English first. */
export function languageCodes(): string[] {
  return [...new Set([ENGLISH.code, ...assets().languages])];
}

/** A built-in language. Its file is read when it is first asked for. A score page may carry a deck's own English. */
export const language: (code: string) => Language = memoize((code) =>
  assets().languages.includes(code)
    ? new Language(code, assets().catalogue(code), code === ENGLISH.code ? ENGLISH.locale : code)
    : ENGLISH,
);

export function allLanguages(): Language[] {
  return languageCodes().map(language);
}

const byDeck = new Map<string, readonly Language[]>();
let brought: readonly Language[] = [];

/**
 * From now on, words that are typed in this deck's languages are understood. The schemas and readers are shared by all
 * decks, so this is too. What is said never depends on it.
 */
export function understand(deck: string, languages: readonly Language[]): void {
  if (!byDeck.delete(deck) && languages.length === 0) return;
  if (languages.length > 0) byDeck.set(deck, languages);
  brought = [...byDeck.values()].flat();
}

/** Those of the decks that have been read. It is the same list until one of them is read again. */
export function broughtLanguages(): readonly Language[] {
  return brought;
}

/** The languages in which a word may be typed. */
export function knownLanguages(): Language[] {
  return [...allLanguages(), ...brought];
}

export function knownCodes(): string[] {
  return [...new Set([...languageCodes(), ...brought.map(({ code }) => code)])];
}

/** A text in every language that has it. */
export function translationsOf(text: Text): string[] {
  if (typeof text === 'string') return [text];
  return [...(typeof text === 'object' ? Object.values(text) : []), ...knownLanguages().map((lang) => lang.say(text))];
}
