import { attempt, fail } from '../engine/core/problem.ts';
import { checkedFlag, checkedFlags, type Flags, type TypedFlags } from '../engine/deck/flags.ts';
import { whole } from '../engine/formats/fields.ts';
import { READING, WANTED } from '../engine/formats/words.ts';
import type { Language } from '../engine/language/language.ts';
import { languageAmong, readLanguages } from '../engine/language/own.ts';
import { quotable } from '../engine/language/suggest.ts';
import { GAMES } from '../games/index.ts';
import { deckOrDefault } from './locate.ts';

export function parseFlags(typed: TypedFlags): Flags {
  return checkedFlags(typed, GAMES);
}

/** Only digits: a port is no measure, which may be typed as `1e3` or `8,0`. */
export function parsePort(typed: unknown): number {
  if (!/^\d+$/.test(String(typed)))
    fail('usage', READING.wrongValue({ key: '--port', value: quotable(typed), wanted: WANTED.whole }));
  return checkedFlag('--port', whole(0, 65535), typed);
}

/**
 * The language that `--lang` names, which may be one that these decks bring, or the deck in this folder. What is wrong
 * with a deck is for the command to say.
 */
export function languageFor(code: string, decks: readonly string[]): Language {
  const named = decks.length > 0 ? decks : [undefined];
  const own = named.flatMap((deck) => attempt([], () => readLanguages(deckOrDefault(deck), [])) ?? []);
  return languageAmong(own, code.toLowerCase());
}
