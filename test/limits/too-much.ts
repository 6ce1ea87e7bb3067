import { LIMITS } from '../../src/engine/core/limits.ts';
import { range } from '../../src/engine/core/list.ts';
import { COLOURS, SHAPES } from '../../src/games/shapes/rules/features.ts';
import { SHAPES_LIMITS } from '../../src/games/shapes/rules/limits.ts';
import { svg } from '../games/shapes/deck/readers/svg/drawn.ts';
import { TOO_MUCH as DRAWINGS } from '../games/shapes/deck/readers/svg/too-much.ts';
import { CAT } from '../support/files.ts';
import { BOAT, gridOf, sheetXml, xlsxOf } from '../support/tables.ts';

/** The files of a deck, and the command to run in its folder if that is not `check`. */
type Case = () => { files: Record<string, string | Uint8Array>; command?: string[] };

export const SMALL_HEAP = '--max-old-space-size=256';

const DOT = 'shape: circle, colour: blue, x: 50, y: 50, size: 5';
const HEADER = 'card,category,shape,colour,x,y,size\n';
const lines = (count: number, line: (index: number) => string) => range(count).map(line).join('\n');
const cardOf = (entry: string) => `category: birds\nshapes: [${entry}]\n`;
const groups = (depth: number, keys = '') => `${`{${keys}group: [`.repeat(depth)}{${DOT}}${']}'.repeat(depth)}`;
const FULL_CARD = cardOf(`{${DOT}, repeat: {count: ${SHAPES_LIMITS.shapes}}}`);

/** A card of separate entries that do not touch. `kindOf` gives each one's shape and colour, as indexes. */
export function gridCard(kindOf: (index: number) => number[], count: number = SHAPES_LIMITS.shapes) {
  const entries = range(count).map((index) => {
    const [shape, colour] = kindOf(index);
    const [x, y] = [3 + (index % 23) * 4, 3 + Math.floor(index / 23) * 4];
    return `{shape: ${SHAPES[shape]}, colour: ${COLOURS[colour]}, x: ${x}, y: ${y}, size: 3.6}`;
  });
  return cardOf(entries.join(',\n  '));
}

/** One blue circle and no yellow one, and no ties. */
export const playable = (index: number) =>
  index === 0 ? [1, 0] : index < 4 ? [1, 1] : [index % 3 ? 0 : 2, [0, 0, 0, 0, 1, 1, 2][index % 7]];

const file =
  (name: string, content: () => string | Uint8Array, command?: string[]): Case =>
  () => ({ files: { 'cards/cat.yaml': CAT, [name]: content() }, command });
const card = (content: () => string) => file('cards/card.yaml', content);
const log = (content: () => object) => file('game.json', () => JSON.stringify(content()), ['score', 'game.json']);
const table = (content: () => string) => file('cards/cards.csv', content);
const workbook = (sheet: () => string) => file('cards/cards.xlsx', () => xlsxOf({ Cards: sheet() }));
const drawing = (name: keyof typeof DRAWINGS) => file('cards/birds/card.svg', DRAWINGS[name]);
const cards =
  (count: number, content: string): Case =>
  () => ({ files: Object.fromEntries(range(count).map((index) => [`cards/${index}.yaml`, content])) });
const emotions =
  (name: string, content: () => string): Case =>
  () => ({ files: { 'deck.yaml': 'game: emotions', [name]: content() } });

/** Real files past each limit. */
export const PAST: Record<keyof typeof LIMITS | keyof typeof SHAPES_LIMITS, Record<string, Case>> = {
  pictureBytes: {
    'a large photo': () => ({
      files: { 'deck.yaml': 'categories: {mammals: {icon: a.jpg}}', 'a.jpg': ''.padEnd(LIMITS.pictureBytes + 1) },
    }),
  },
  fileBytes: {
    'a large table': table(() => BOAT.padEnd(LIMITS.fileBytes + 1)),
    'a large log': file('game.json', () => '{}'.padEnd(LIMITS.fileBytes + 1), ['score', 'game.json']),
  },
  yamlBytes: { 'a large card': card(() => CAT.padEnd(LIMITS.yamlBytes + 1)) },
  manifestBytes: {
    'a large manifest': () => ({
      files: { 'a.yaml': CAT, 'out/a/manifest.json': '{}'.padEnd(LIMITS.manifestBytes + 1) },
      command: ['diff', 'a.yaml'],
    }),
  },
  values: {
    'a log of many keys': log(() => Object.fromEntries(range(600_000).map((n) => [`k${n}`, 1]))),
    'an alias of itself': card(() => 'category: birds\nshapes: &a [{group: *a}]'),
    'multiplying aliases': card(
      () => `a0: &a0 [1]\n${lines(9, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(10)}]`)}`,
    ),
    'a long list': card(() => cardOf('1,'.repeat(500_000))),
    'a use of itself': drawing('a use of itself'),
    'multiplying uses': drawing('multiplying uses'),
    'multiplying entities': drawing('multiplying entities'),
  },
  unpackedBytes: { 'a workbook that unpacks large': workbook(() => ' '.repeat(SHAPES_LIMITS.unpackedBytes + 1)) },
  rows: {
    'a long table': table(() => `${BOAT}${'\n'.repeat(SHAPES_LIMITS.rows)}x`),
    'a long sheet': workbook(() =>
      sheetXml([...gridOf(BOAT), [`<c r="A${SHAPES_LIMITS.rows + 1}"><v>1</v></c>`]]).replace(
        /<row>(?=<c r)/,
        `<row r="${SHAPES_LIMITS.rows + 1}">`,
      ),
    ),
  },
  columns: { 'a wide table': table(() => `${BOAT}${','.repeat(SHAPES_LIMITS.columns)}x`) },
  cells: { 'a full table': table(() => HEADER + `${'1,'.repeat(99)}1\n`.repeat(SHAPES_LIMITS.cells / 100)) },
  pathNodes: { 'a huge path': drawing('a huge path') },
  nesting: {
    'deep groups': card(() => cardOf(groups(LIMITS.nesting + 1))),
    'deep lists': card(() => '['.repeat(500_000)),
    'deep groups in a drawing': drawing('deep groups'),
    'deep folders': file(`cards/${'a/'.repeat(LIMITS.nesting + 1)}card.yaml`, () => CAT),
  },
  characters: {
    'a long name': card(() => `name: ${'W'.repeat(LIMITS.characters + 1)}\n${cardOf(`{${DOT}}`)}`),
    'a long id in a table': table(() => `${HEADER}${'W'.repeat(1e6)},birds,circle,blue,50,50,5`),
    'a long title in a drawing': file('cards/birds/card.svg', () =>
      svg(`<title>${'W'.repeat(1e6)}</title><circle r="5"/>`),
    ),
    'a long title': file('deck.yaml', () => `title: ${'ab '.repeat(300_000)}`),
    'a long phrase': emotions('phrases.yaml', () => `en: {plain: [${'ab '.repeat(300_000)}]}`),
    'a long name in a log': log(() => ({ game: 'emotions', players: ['A'.repeat(1e6), 'B', 'C'] })),
  },
  shapes: {
    'a repeat of a billion': card(() => cardOf(`{${DOT}, repeat: {count: 1000000000}}`)),
    'groups that multiply': card(() => cardOf(groups(15, 'repeat: {count: 400}, mirror: true, '))),
    'too many rows for one card': table(
      () => HEADER + 'a,birds,circle,blue,50,50,5\n'.repeat(SHAPES_LIMITS.shapes + 1),
    ),
    'too many shapes in a drawing': drawing('501 shapes'),
  },
  overlaps: {
    'a star of needles': card(() =>
      cardOf('{colour: blue, points: [[50, 2], [50.3, 98], [50.6, 98]], ring: {count: 500, x: 50, y: 50}}'),
    ),
  },
  searchSteps: {
    'fix on 500 entries of one colour': file(
      'cards/card.yaml',
      () => gridCard((n) => [n < 490 ? 0 : n < 497 ? 1 : 2, 0]),
      ['fix'],
    ),
    'remix on 500 entries': file('cards/card.yaml', () => gridCard(playable), [
      'remix',
      '.',
      '--seed',
      '1',
      '--out',
      'new',
    ]),
  },
  deckShapes: { 'many full cards': cards(SHAPES_LIMITS.deckShapes / SHAPES_LIMITS.shapes + 1, FULL_CARD) },
  cards: {
    'many card files': cards(LIMITS.cards + 1, ''),
    'many cards in a table': table(() => HEADER + lines(LIMITS.cards + 1, (n) => `c${n},birds,circle,blue,50,50,5`)),
    'many emotions': emotions('emotions.yaml', () => '- a\n'.repeat(LIMITS.cards + 1)),
    'many phrases': emotions('phrases.yaml', () => `en: {plain: [${'a,'.repeat(LIMITS.cards + 1)}]}`),
  },
  categories: {
    'many categories': file(
      'deck.yaml',
      () => `categories:\n${lines(SHAPES_LIMITS.categories + 1, (n) => `  c${n}: {}`)}`,
    ),
  },
  rounds: {
    'a long log': log(() => ({
      game: 'missing',
      players: ['A', 'B'],
      rounds: range(LIMITS.rounds + 1).map(() => ({ winners: [] })),
    })),
    'a log of millions of rounds': log(() => ({
      game: 'missing',
      players: ['A', 'B'],
      rounds: Array(2_500_000).fill({}),
    })),
  },
  pixels: {
    'a huge image': file('deck.yaml', () => 'card: 600x600', ['export', 'png', '--dpi', '600', '--out', 'images']),
  },
};
