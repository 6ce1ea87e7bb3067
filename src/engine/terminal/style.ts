import type { Colors } from 'picocolors/types.js';
import type { Language } from '../language/language.ts';

export type Colours = Colors;

/** How lines for a terminal are worded and coloured. */
export interface Style {
  readonly lang: Language;
  readonly colours: Colours;
}

/** A user's words must not move the cursor or change colours. */
export function plain(words: string): string {
  return words.replace(/\p{Cc}/gu, '\ufffd');
}

/** A word for a command that is to be copied. Double quotes suit every shell, but for the few signs that some expand inside them. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_.,/:+-]+$/u.test(word)) return word;
  return /["$`!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
