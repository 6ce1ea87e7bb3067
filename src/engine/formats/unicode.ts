// Text in UTF-8, or in UTF-16 that starts with its byte order mark.

import { unlessThrown } from '../core/problem.ts';

export function unicodeEncodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Decodes the bytes, or returns undefined if they are not valid Unicode. */
export function unicodeText(bytes: Uint8Array): string | undefined {
  return unlessThrown(() => new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes));
}

/**
 * Decodes the bytes, with U+FFFD for any that are invalid. Use the result only to search a file, and never print or
 * save it.
 */
export function roughText(bytes: Uint8Array): string {
  return new TextDecoder(unicodeEncodingOf(bytes)).decode(bytes);
}

export function hasByteOrderMark(bytes: Uint8Array): boolean {
  return unicodeEncodingOf(bytes) !== 'utf-8' || (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf);
}

/**
 * The number of non-ASCII characters that could be decoded, minus the number that could not, in a result of
 * `lossyText`.
 */
export function validMinusInvalidLetters(lossy: string): number {
  return lossy.replace(/[\p{ASCII}\ufffd]+/gu, '').length - lossy.replace(/[^\ufffd]+/g, '').length;
}
