import { attempt } from '../engine/core/problem.ts';
import type { Language } from '../engine/language/language.ts';
import { languageAmong, readLanguages } from '../engine/language/own.ts';
import { deckOrDefault } from './locate.ts';

/**
 * The language that `--lang` names, which may be one that these decks bring, or the deck in this folder. What is wrong
 * with a deck is for the command to say.
 */
export function languageFor(code: string, decks: readonly string[]): Language {
  const named = decks.length > 0 ? decks : [undefined];
  const own = named.flatMap((deck) => attempt([], () => readLanguages(deckOrDefault(deck), [])) ?? []);
  return languageAmong(own, code.toLowerCase());
}
