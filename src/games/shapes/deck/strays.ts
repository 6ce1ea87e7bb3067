// Tells card files from others by their first bytes, where no folder of cards says what they are.

import { cardsFolderIn, NOT_CARDS, namesIn, SETTINGS_FILE } from '../../../engine/deck/folder.ts';
import { type DeckSource, extensionOf } from '../../../engine/deck/source.ts';
import { type Files, headOf } from '../../../engine/files.ts';
import { decode } from '../../../engine/formats/encoding.ts';
import { otherWord } from '../names.ts';
import { columnWord } from '../table/columns.ts';
import { holdsManyCards, isCardFile } from './formats.ts';

const LOOKS_LIKE_CARD = /\bshapes["']?\s*:\s*(\[\s*\{|(#.*[\r\n]\s*)*-)|data-category/i;

function startOf(folder: Files, name: string, bytes = 4096): string {
  return decode(headOf(folder, name, bytes)).text;
}

export function looksLikeCards(folder: Files, name: string): boolean {
  if (holdsManyCards(name) && looksLikeCardTable(folder, name)) return true;
  return isCardFile(name) && !NOT_CARDS.test(name) && LOOKS_LIKE_CARD.test(startOf(folder, name));
}

/** A workbook does not show its header unopened, so there the name decides. */
function looksLikeCardTable(folder: Files, name: string): boolean {
  if (otherWord(name.replace(/\..*/, '')) === 'cards') return true;
  const named = new Set(
    startOf(folder, name)
      .match(/\p{L}+/gu)
      ?.map(columnWord),
  );
  return (['card', 'shape', 'colour', 'size'] as const).every((column) => named.has(column));
}

/**
 * What looks like cards, but was saved beside the folder of cards. The starter's table and drawing are known too, since
 * "Save as" most often starts from them.
 */
export function straysIn({ folder }: DeckSource): string[] {
  if (!folder || !cardsFolderIn(folder)) return [];
  const isStray = (name: string): boolean =>
    looksLikeCards(folder, name) ||
    name === 'table.xlsx' ||
    (extensionOf(name) === 'svg' && startOf(folder, name, 1 << 18).includes('data-shapedeck'));
  return namesIn(folder).filter((name) => !SETTINGS_FILE.test(name) && isStray(name));
}
