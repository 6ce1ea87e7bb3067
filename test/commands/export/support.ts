import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { exportDecks, parseRequest } from '../../../src/commands/export.ts';
import type { IndexEntry } from '../../../src/engine/export/index-file.ts';
import type { TypedRequest } from '../../../src/engine/export/options.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';

/** Exports one deck in this process, into a new folder unless the flags name one. */
export async function exported(format: string, deck: string, flags: TypedRequest = {}) {
  const [result] = await exportDecks([locateDeck(deck)], parseRequest({ format, out: scratch(), ...flags }));
  const pieces: IndexEntry[] = readJson(result.index).pieces;
  return { ...result, pieces, path: (file: string) => join(result.folder, file) };
}

/** A deck of like cards, whose ids come from a table and so may be anything. */
export function deckWithIds(ids: string[], files: Record<string, string> = {}) {
  const kinds = ['triangle', 'circle', 'square'].flatMap((shape) =>
    ['blue', 'pink', 'yellow'].map((colour) => `${shape},${colour}`),
  );
  const counts = [5, 4, 2, 3, 2, 2, 2, 1, 0];
  const rows = ids.flatMap((id) =>
    kinds.flatMap((kind, row) =>
      Array.from(
        { length: counts[row] },
        (_, column) => `"${id.replaceAll('"', '""')}",mammals,${kind},${10 + 10 * column},${10 + 10 * row},8`,
      ),
    ),
  );
  const table = ['card,category,shape,colour,x,y,size', ...rows].join('\n');
  return scratch({ 'cards/all.csv': table, ...files });
}

export function catDeck(settings: string) {
  return scratch({ 'cards/cat.yaml': CAT, 'deck.yaml': settings });
}

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('.'))
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
}

export async function rgbOf(path: string) {
  return sharp(path).raw().toBuffer();
}

/** The share of channel values that are more than `tolerance` apart. */
export function unlike(a: Uint8Array, b: Uint8Array, tolerance: number) {
  if (a.length !== b.length) return 1;
  let count = 0;
  for (let index = 0; index < a.length; index++) if (Math.abs(a[index] - b[index]) > tolerance) count++;
  return count / a.length;
}
