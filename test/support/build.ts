import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from '../../src/commands/build.ts';
import type { Manifest } from '../../src/engine/build/manifest.ts';
import { apply, type Box, centreOf, type Point, rotation } from '../../src/engine/core/geometry.ts';
import type { TypedFlags } from '../../src/engine/deck/flags.ts';
import { parseFlags } from '../../src/node/flags.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { readJson, scratch } from './files.ts';
import { readPdf } from './pdf.ts';

const CARDS = assetPath('data/shapes/cards');
const CARD_FILES = readdirSync(CARDS, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.yaml'))
  .sort();

/** The folder of a deck named `deck`, with some built-in cards from all categories and any other files. */
export function deckOf(count: number, files: Record<string, string> = {}) {
  const cards = Array.from({ length: count }, (_, index) => CARD_FILES[(index * 7) % CARD_FILES.length]);
  const all = [
    ...cards.map((name) => [`cards/${basename(name)}`, readFileSync(join(CARDS, name), 'utf8')]),
    ...Object.entries(files),
  ];
  return join(scratch(Object.fromEntries(all.map(([name, content]) => [`deck/${name}`, content]))), 'deck');
}

/** Builds one deck in this process: its picture cards into a new folder, unless the flags say otherwise. */
export async function built(deck: string, flags: TypedFlags = {}) {
  const [result] = await build(
    [locateDeck(deck)],
    parseFlags({ out: scratch(), parts: 'picture-cards', ...flags }, [deck]),
  );
  const { path } = result.files[0];
  const manifest: Manifest = readJson(path, '..', 'manifest.json');
  const pieces = manifest.pieces.filter(({ file }) => file === basename(path));
  return { ...result, path, manifest, pieces, pages: await readPdf(path) };
}

/** Where on the page a point of a piece lies. The point is measured from the upright piece's centre. */
export function onPage(slot: Box & { rotate: number }, point: Point): Point {
  const [x, y] = centreOf(slot);
  const [right, down] = apply(rotation(slot.rotate), point);
  return [x + right, y + down];
}
