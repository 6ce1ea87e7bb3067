// Turns a user's file into text and back. Nothing is guessed: a file is Unicode, or in the encoding that its deck names.

import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { asBytes } from '../core/bytes.ts';
import { Failure, unlessThrown } from '../core/problem.ts';
import type { SourceFile } from '../deck/source.ts';
import { encodingProblem } from './encoding-problem.ts';
import { SINGLE_BYTE_ENCODINGS, singleByteText } from './single-byte.ts';
import { hasByteOrderMark, roughText, unicodeEncodingOf, unicodeText, validMinusInvalidLetters } from './unicode.ts';

/** What `encoding` in deck.yaml may say. */
export const ENCODINGS = [...SINGLE_BYTE_ENCODINGS, 'utf-8'];

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly bom: boolean;
}

/** The one of `ENCODINGS` that a name such as "CP1252" or "latin1" stands for. */
export function encodingNamed(typed: string): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/^(windows|win|cp|ibm)|[\s_-]/g, '');
  const wanted = bare(typed)
    .replace(/^(latin1|iso88591)$/, '1252')
    .replace('latin2', 'iso88592')
    .replace('macroman', 'macintosh');
  return ENCODINGS.find((name) => bare(name) === wanted);
}

/**
 * Reads UTF-8, UTF-16 with a byte order mark, or else the deck's encoding. Any other file fails with the code
 * `encoding`.
 */
export function decode(file: SourceFile): Decoded {
  const decoded = tryDecode(file);
  if (!decoded) throw new Failure([encodingProblem(file)]);
  return decoded;
}

/** The bytes of `text`, saved the way that the decoded file was, or in UTF-8 if they would not read back the same. */
export function encode(text: string, { encoding, bom }: Omit<Decoded, 'text'>): Uint8Array {
  const whole = bom ? `\ufeff${text}` : text;
  if (encoding === 'utf-8') return asBytes(whole);
  if (encoding === 'utf-16le') return utf16fromStringLoose(whole, 'uint8-le');
  if (encoding === 'utf-16be') return utf16fromStringLoose(whole, 'uint8-be');
  const bytes = unlessThrown(() => createSinglebyteEncoder(encoding)(text));
  return bytes && tryDecode({ bytes, encoding })?.text === text ? bytes : asBytes(text);
}

function tryDecode({ bytes, encoding = 'utf-8' }: Omit<SourceFile, 'name'>): Decoded | undefined {
  const unicode = unicodeText(bytes);
  const bom = hasByteOrderMark(bytes);
  if (unicode !== undefined)
    return unicode.includes('\0') ? undefined : { text: unicode, encoding: unicodeEncodingOf(bytes), bom };
  // A file that is mostly valid Unicode only has a stray byte, and the deck's encoding would garble its other letters.
  if (encoding === 'utf-8' || bom || validMinusInvalidLetters(roughText(bytes)) > 0) return undefined;
  const text = singleByteText(bytes, encoding);
  return /[\0\ufffd]/.test(text) ? undefined : { text, encoding, bom };
}
