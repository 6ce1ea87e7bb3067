// Tells card files from others by their first bytes, where no folder of cards says what they are.

import { NOT_CARDS } from '../../../../engine/deck/folder.ts';
import { stemOf } from '../../../../engine/deck/source.ts';
import { type Files, headOf } from '../../../../engine/files.ts';
import { decode } from '../../../../engine/formats/encoding.ts';
import type { DeckLanguages } from '../../../../engine/language/language.ts';
import { otherWord } from '../../rules/names.ts';
import { holdsManyCards, isCardFile } from './formats.ts';
import { columnWord } from './table/columns.ts';

const LOOKS_LIKE_CARD = /\bshapes["']?\s*:\s*(\[\s*\{|(#.*[\r\n]\s*)*-)|data-category/i;

export function startOf(folder: Files, name: string, bytes = 4096): string {
  return decode(headOf(folder, name, bytes)).text;
}

export function looksLikeCards(folder: Files, name: string, languages: DeckLanguages = []): boolean {
  if (holdsManyCards(name) && looksLikeCardTable(folder, name, languages)) return true;
  return isCardFile(name) && !NOT_CARDS.test(name) && LOOKS_LIKE_CARD.test(startOf(folder, name));
}

/** A workbook does not show its header unopened, so there the name decides. */
function looksLikeCardTable(folder: Files, name: string, languages: DeckLanguages): boolean {
  if (otherWord(stemOf(name).replace(/\..*/, ''), languages) === 'cards') return true;
  const named = new Set(
    startOf(folder, name)
      .match(/\p{L}+/gu)
      ?.map((word) => columnWord(word, languages)),
  );
  return (['card', 'shape', 'colour', 'size'] as const).every((column) => named.has(column));
}
