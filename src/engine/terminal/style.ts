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
