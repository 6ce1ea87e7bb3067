import { expect } from 'vitest';
import { ENGLISH } from '../../src/engine/language/language.ts';

/** Matches a `Text` whose English has these words in it. */
export function saying(words: string) {
  return expect.toSatisfy((text) => ENGLISH.say(text).includes(words), `says ${words}`);
}
