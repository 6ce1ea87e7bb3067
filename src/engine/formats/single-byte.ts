// The encodings from before Unicode, which have one byte for each letter.

import { createSinglebyteDecoder } from '@exodus/bytes/single-byte.js';
import { range } from '../core/list.ts';

export const SINGLE_BYTE_ENCODINGS = [
  ...range(9).map((index) => `windows-${1250 + index}`),
  ...[2, 5, 7, 13, 15].map((part) => `iso-8859-${part}`),
  ...['koi8-r', 'koi8-u', 'ibm866', 'macintosh', 'x-mac-cyrillic'],
];

/** The encodings that Windows uses in western Europe, in central Europe, and for Cyrillic. */
export const USUAL_ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1251'];

/**
 * Decodes bytes, with U+FFFD for any that the encoding lacks. Node 20's own decoder cannot be used, because it reads
 * windows-1252 as Latin-1.
 */
export function singleByteText(bytes: Uint8Array, encoding: string): string {
  return createSinglebyteDecoder(encoding, true)(bytes);
}
