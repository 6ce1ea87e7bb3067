// Finds the phrases and rhymes that YAML does not read as they were meant.

import { type Problem, warning } from '../../../engine/core/problem.ts';
import type { KeyPath } from '../../../engine/deck/source.ts';
import type { ParsedYaml } from '../../../engine/formats/yaml.ts';
import { cutTextProblems, partedByCommas } from '../../../engine/formats/yaml-cuts.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import { EMOTIONS_DECK } from './words.ts';

const SENTENCE_END = /[.!?…]$/;

/** The problems of the phrase or the rhyme at `path`. */
export function phraseProblems(parsed: ParsedYaml, path: KeyPath): Problem[] {
  const lines = parsed.entryAt(path)?.node.children?.size ?? 1;
  // A rhyme has at least two lines, so a single comma in brackets is in no doubt.
  const [pair] = lines > 2 ? partedByCommas(parsed, path) : [];
  const advice = pair && EMOTIONS_DECK.splitRhyme({ count: lines, after: quotable(pair[0]) });
  return [...cutTextProblems(parsed, path), ...(advice ? [warning('cut-text', advice, parsed.placeOf(path))] : [])];
}

/** A warning if the list of phrases at `path` is in brackets, and a comma in it seems to lie within a sentence. */
export function splitPhraseProblems(parsed: ParsedYaml, path: KeyPath): Problem[] {
  const pair = partedByCommas(parsed, path).find(
    ([before, after]) =>
      !SENTENCE_END.test(before) && (SENTENCE_END.test(after) || (/^\p{Lu}/u.test(before) && /^\p{Ll}/u.test(after))),
  );
  if (!pair) return [];
  return [warning('cut-text', EMOTIONS_DECK.splitPhrase({ text: quotable(pair.join(', ')) }), parsed.placeOf(path))];
}
