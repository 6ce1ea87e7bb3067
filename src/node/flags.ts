import { collectingProblems, fail } from '../engine/core/problem.ts';
import { checkedFlag, checkedFlags, type Flags, type TypedFlags } from '../engine/deck/flags.ts';
import { wholeNumber } from '../engine/formats/fields.ts';
import { READING, WANTED } from '../engine/formats/words.ts';
import type { DeckLanguages, Language } from '../engine/language/language.ts';
import { languageAmong, readLanguages } from '../engine/language/own.ts';
import { quotable } from '../engine/language/suggest.ts';
import { GAMES } from '../games/index.ts';
import { deckOrDefault } from './locate.ts';

/** Checks the flags of a command that names these decks. A flag may be typed in one of their own languages. */
export function parseFlags(typed: TypedFlags, decks: readonly string[] = []): Flags {
  return checkedFlags(typed, GAMES, languagesOf(decks));
}

/** Parses a port. Only digits are accepted, unlike in other numbers, which may be typed as `1e3` or `8,0`. */
export function parsePort(typed: unknown): number {
  if (!/^\d+$/.test(String(typed)))
    fail('usage', READING.wrongValue({ key: '--port', value: quotable(typed), wanted: WANTED.whole }));
  return checkedFlag('--port', wholeNumber(0, 65535), typed);
}

/**
 * The translations in the named decks, or else in the deck in this folder. A deck's problems are ignored here, because
 * the command reports them later.
 */
export function languagesOf(decks: readonly string[]): DeckLanguages {
  const named = decks.length > 0 ? decks : [undefined];
  return named.flatMap((deck) => collectingProblems([], () => readLanguages(deckOrDefault(deck), [])) ?? []);
}

/** The language that `--lang` names, which may be one of these decks' own. */
export function languageFor(code: string, decks: readonly string[]): Language {
  return languageAmong(languagesOf(decks), code.toLowerCase());
}
