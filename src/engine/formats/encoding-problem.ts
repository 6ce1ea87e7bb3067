// Tells the user why a file cannot be decoded, and what to do about it.

import { best } from '../core/list.ts';
import { type Advice, error, type Problem, type Reading } from '../core/problem.ts';
import { lineFinder, type SourceFile } from '../deck/source.ts';
import { oneOf } from '../language/messages.ts';
import { quotable } from '../language/suggest.ts';
import { SINGLE_BYTE_ENCODINGS, singleByteText, USUAL_ENCODINGS } from './single-byte.ts';
import { hasByteOrderMark, roughText, validMinusInvalidLetters } from './unicode.ts';
import { ENCODING } from './words.ts';

/** How many of a file's words with non-ASCII characters are compared, to find the best one to show. */
const MOST_WORDS = 500;

/** How many different words the usual encodings give. The more there are, the better a person can choose. */
export function differentReadings(readings: readonly Reading[]): number {
  return new Set(readings.filter(({ encoding }) => USUAL_ENCODINGS.includes(encoding)).map(({ word }) => word)).size;
}

export function encodingProblem({ name: file, bytes, encoding }: SourceFile): Problem {
  const lossy = roughText(bytes);
  const placeIn = (text: string, offset: number) => ({ file, line: lineFinder(text)(offset) });
  if (lossy.includes('\0')) return error('encoding', ENCODING.zeros(), placeIn(lossy, lossy.indexOf('\0')));

  const unreadable = (text: string, advice: (word: string) => Advice): Problem => {
    const offset = text.indexOf('\ufffd');
    const word = text.slice(...wordAround(text, offset)).replaceAll('\ufffd', '?');
    return error('encoding', advice(quotable(word)), placeIn(text, offset));
  };
  if (hasByteOrderMark(bytes) || validMinusInvalidLetters(lossy) >= 0)
    return unreadable(lossy, (word) => ENCODING.strayByte({ word }));
  if (encoding === 'utf-8') return unreadable(lossy, (word) => ENCODING.notAsStated({ word, encoding: 'UTF-8' }));
  if (encoding) return unreadable(singleByteText(bytes, encoding), (word) => ENCODING.notAsStated({ word, encoding }));

  // With one character for each byte, an offset into this text is one into the bytes too.
  const text = singleByteText(bytes, 'windows-1252');
  const readingsAt = (offset: number, encodings: readonly string[]): Reading[] => {
    const word = bytes.subarray(...wordAround(text, offset));
    return encodings.map((each) => ({ encoding: each, word: quotable(singleByteText(word, each)) }));
  };
  const offset = best(nonAsciiOffsets(text), (each) => differentReadings(readingsAt(each, USUAL_ENCODINGS)));
  const choices = oneOf(readingsAt(offset, USUAL_ENCODINGS).map((reading) => ENCODING.choice({ ...reading })));
  return {
    ...error('encoding', ENCODING.notStated({ choices }), placeIn(text, offset)),
    readings: readingsAt(offset, SINGLE_BYTE_ENCODINGS),
  };
}

/** Where the first runs of characters beyond ASCII start. */
function nonAsciiOffsets(text: string): number[] {
  const offsets: number[] = [];
  for (const { index } of text.matchAll(/\P{ASCII}+/gu)) if (offsets.push(index) === MOST_WORDS) break;
  return offsets;
}

/** The start and the end of the word at `offset`, at most 20 characters to either side. */
function wordAround(text: string, offset: number): [start: number, end: number] {
  const before = text.slice(Math.max(0, offset - 20), offset).match(/[\w\P{ASCII}]*$/u)?.[0] ?? '';
  const after = text.slice(offset, offset + 20).match(/^[\w\P{ASCII}]*/u)?.[0] ?? '';
  return [offset - before.length, offset + after.length];
}
