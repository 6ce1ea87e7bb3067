import { ENGLISH } from '../../src/engine/language/language.ts';
import { readYamlCard } from '../../src/games/shapes/deck/readers/yaml/card-reader.ts';
import { BUILT_IN_NAMES } from '../../src/games/shapes/rules/names.ts';
import { loadDeck } from '../../src/node/load.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { scratch } from './files.ts';

/** Reads and checks a deck that is made of these files. */
export function deckOf(files: Record<string, string | Uint8Array>) {
  return loadDeck(locateDeck(scratch(files)));
}

/** A card file with one entry on each line, from line 3. */
export function cardText(...entries: (string | object)[]) {
  const lines = entries.map((entry) => `  - ${typeof entry === 'string' ? entry : JSON.stringify(entry)}\n`);
  return `category: mammals\nshapes:\n${lines.join('')}`;
}

export function draftOf(text: string | Uint8Array, name = 'card.yaml') {
  return readYamlCard({ name, bytes: Buffer.from(text) }, { names: BUILT_IN_NAMES })[0];
}

export function pictureOf(...entries: (string | object)[]) {
  const { content, problems } = draftOf(cardText(...entries));
  if (!content) throw new Error(problems.map(({ message }) => ENGLISH.say(message)).join('\n'));
  return content.picture;
}

export const circle = (x, y, size, more = {}) => ({ shape: 'circle', colour: 'blue', x, y, size, ...more });
export const square = (x, y, size, more = {}) => ({ shape: 'square', colour: 'blue', x, y, size, ...more });
export const triangle = (x, y, size, more = {}) => ({ shape: 'triangle', colour: 'blue', x, y, size, ...more });

/** Entries that lie apart, with these counts of blue, pink and yellow triangles, circles and squares. */
export function entriesWith(counts: number[]) {
  return counts.flatMap((count, row) => {
    const more = { colour: ['blue', 'pink', 'yellow'][Math.floor(row / 3)], repeat: { count, dx: 8 } };
    return count ? [[triangle, circle, square][row % 3](5, 5 + 10 * row, 6, more)] : [];
  });
}
