import type { Colors } from 'picocolors/types.js';
import type { Language } from '../language/language.ts';

export type Colours = Colors;

/** How lines for a terminal are worded and coloured. */
export interface Style {
  readonly lang: Language;
  readonly colours: Colours;
}

/** Replaces control characters, so that a user's text cannot move the cursor or change colours. */
export function withoutControlCharacters(words: string): string {
  return words.replace(/\p{Cc}/gu, '\ufffd');
}

/** Quotes a word for a shell command. Double quotes suit every shell, unless the word has a character that is special inside them. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_.,/:+-]+$/u.test(word)) return word;
  return /["$`!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
