// Finds where a line of text may break.

import { LineBreaker } from 'linebreak';

/** Scripts that put no spaces between their words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
/** Matches two letters of the scripts in which only a dictionary can tell where a word ends. */
const BETWEEN_WORDS = /^[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2}$/u;

/**
 * Adds no-break spaces, so that no line ends in a one-letter Czech or Russian word, and no line starts with a dash. French
 * punctuation, which is typed with a space, stays with its word too.
 */
export function withNoBreakSpaces(text: string): string {
  return text
    .replace(/(?<=^|[ („«])([kosuvzKOSUVZ]|[\u0410-\u044f]) /g, '$1\u00a0')
    .replace(/ (?=[–—?!:;»])|(?<=«) /g, '\u00a0');
}

/** A text in pieces, between which a line may break: after a space, after a hyphen within a word, and as its script allows. */
export function breakablePieces(text: string): string[] {
  return text.split(/(?<= |\p{L}{3}-(?=\p{L}{3}))/u).flatMap((word) => (UNSPACED.test(word) ? unspaced(word) : word));
}

function unspaced(text: string): string[] {
  const ends = new Set([...new LineBreaker(text)].map(({ position }) => position));
  for (const { index } of new Intl.Segmenter('th', { granularity: 'word' }).segment(text))
    if (BETWEEN_WORDS.test(text.slice(Math.max(0, index - 1), index + 1))) ends.add(index);
  return [...ends].sort((a, b) => a - b).map((end, index, sorted) => text.slice(sorted[index - 1] ?? 0, end));
}
