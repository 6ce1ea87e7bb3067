import type { Text } from '../../../engine/language/language.ts';
import { LETTERS } from './words.ts';

/** A letter of a game log, as each language writes it. */
export function letterName(letter: 'P' | 'K'): Text {
  return LETTERS[letter === 'P' ? 'letter-p' : 'letter-k'];
}
