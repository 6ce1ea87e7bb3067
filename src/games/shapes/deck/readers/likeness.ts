// Guesses from a file's first bytes whether it holds cards. This is for files that are not in a folder of cards.

import { NOT_CARDS } from '../../../../engine/deck/folder.ts';
import { stemOf } from '../../../../engine/deck/source.ts';
import { type Files, headOf } from '../../../../engine/files.ts';
import { singleByteText, USUAL_ENCODINGS } from '../../../../engine/formats/single-byte.ts';
import { roughText } from '../../../../engine/formats/unicode.ts';
import type { DeckLanguages } from '../../../../engine/language/language.ts';
import { otherWord } from '../../rules/names.ts';
import { holdsManyCards, isCardFile } from './formats.ts';
import { columnWord } from './table/columns.ts';

const HEAD_BYTES = 4096;
const LOOKS_LIKE_CARD = /\bshapes["']?\s*:\s*(\[\s*\{|(#.*[\r\n]\s*)*-)|data-category/i;

export function startOf(folder: Files, name: string, bytes = HEAD_BYTES): string {
  return roughText(headOf(folder, name, bytes));
}

export function looksLikeCards(folder: Files, name: string, languages: DeckLanguages = []): boolean {
  if (holdsManyCards(name) && looksLikeCardTable(folder, name, languages)) return true;
  return isCardFile(name) && !NOT_CARDS.test(name) && LOOKS_LIKE_CARD.test(startOf(folder, name));
}

/**
 * A workbook is compressed, so its header cannot be seen in its first bytes. It is recognised only by its file name.
 */
function looksLikeCardTable(folder: Files, name: string, languages: DeckLanguages): boolean {
  if (otherWord(stemOf(name).replace(/\..*/, ''), languages) === 'cards') return true;
  // A table that is not Unicode must be found too, so that its reader can ask for the encoding.
  const head = headOf(folder, name, HEAD_BYTES);
  const texts = [roughText(head), ...USUAL_ENCODINGS.map((encoding) => singleByteText(head, encoding))];
  const named = new Set(
    texts.flatMap((text) => text.match(/\p{L}+/gu) ?? []).map((word) => columnWord(word, languages)),
  );
  return (['card', 'shape', 'colour', 'size'] as const).every((column) => named.has(column));
}
