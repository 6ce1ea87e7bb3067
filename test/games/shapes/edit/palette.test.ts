import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { deckIn } from '../../../../src/engine/deck/folder.ts';
import { readSettings } from '../../../../src/engine/deck/settings.ts';
import { filesInMemory } from '../../../../src/engine/files.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { GAMES } from '../../../../src/games/index.ts';
import { readShapesDeck } from '../../../../src/games/shapes/deck/deck.ts';
import { shapesSettings } from '../../../../src/games/shapes/deck/settings.ts';
import { savedCard } from '../../../../src/games/shapes/edit/editor/card.ts';
import { entriesOf, renamed, repainted, slotsAsListed } from '../../../../src/games/shapes/edit/palette/entries.ts';
import { paletteChanges } from '../../../../src/games/shapes/edit/palette/index.ts';
import { recolouredAsCsv } from '../../../../src/games/shapes/edit/remix/workbook-copy.ts';
import { assetPath } from '../../../../src/node/package-path.ts';
import { shapedeck } from '../../../support/cli.ts';
import { CAT, scratch } from '../../../support/files.ts';
import { BOAT, gridOf, sheetXml, xlsxOf } from '../../../support/tables.ts';

const TABLE = readFileSync(assetPath('test/fixtures/tables/red-yellow-blue.csv'), 'utf8');
const PAINTS = { red: '#e30613', blue: '#1f6fc4', yellow: '#ffc928', green: '#009640', pink: '#f2679f' };
const AS_WRITTEN = { [PAINTS.red]: 10, [PAINTS.yellow]: 6, [PAINTS.blue]: 4 };
const ORDERS = [
  'red blue yellow',
  'red yellow blue',
  'blue red yellow',
  'blue yellow red',
  'yellow red blue',
  'yellow blue red',
].map((order) => order.split(' '));
const OWL =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="30" cy="50" r="9" fill="#1f6fc4"/><circle cx="60" cy="50" r="9" fill="#f2679f"/></svg>';

async function opened(files) {
  const source = deckIn(filesInMemory(new Map(Object.entries(files))), 'mine');
  const settings = shapesSettings(readSettings(source, GAMES));
  const { cards, problems } = await readShapesDeck(source, settings);
  const rows = slotsAsListed(settings);
  const paintsOf = (id) => cards.find((card) => card.id === id).picture.map(({ colour }) => settings.palette[colour]);
  return {
    source,
    settings,
    problems,
    rows,
    /** Each shape's row among the three colours. */
    pictures: cards.map(({ picture }) => picture.map(({ colour }) => rows.indexOf(colour)).join('')),
    counts: (id) =>
      Object.fromEntries(paintsOf(id).map((paint, _, all) => [paint, all.filter((each) => each === paint).length])),
  };
}

/** The files after each step, which gives a row either a paint or a name. */
async function changed(files, ...steps) {
  for (const [row, to] of steps) {
    const { source, settings, rows } = await opened(files);
    const entries = to[0] === '#' ? repainted(settings, rows[row], to) : renamed(settings, rows[row], to, ENGLISH);
    files = { ...files, ...(await paletteChanges(source, settings, entries)) };
  }
  return files;
}

const paintedInOrder = (order) => order.map((word, row) => [row, PAINTS[word]]);
/** A palette that keeps the built-in keys under other paint, as earlier releases of the studio wrote it. */
const underOldKeys = (order, named = true) =>
  `palette:\n${['blue', 'pink', 'yellow'].map((key, row) => `  ${key}: {colour: "${PAINTS[order[row]]}"${named ? `, name: ${order[row]}` : ''}}\n`).join('')}`;

test.each(ORDERS)('repainted %s, %s and %s, a word means the colour that is shown', async (...order) => {
  const before = { 'cards/cat.yaml': CAT };
  const files = await changed(before, ...paintedInOrder(order));
  const after = await opened({ ...files, 'cards/one.csv': TABLE });
  expect(after.counts('one')).toEqual(AS_WRITTEN);
  expect(after.pictures[0]).toBe((await opened(before)).pictures[0]);
  expect(after.problems.filter(({ code }) => code !== 'palette')).toEqual([]);
  expect(Object.entries(after.settings.own.file.palette)).toEqual(order.map((word) => [word, PAINTS[word]]));
});

test.each(ORDERS)('under the old keys, painted %s, %s and %s, each card is read as it was meant', async (...order) => {
  const plain = await opened({ 'cards/cat.yaml': CAT });
  for (const named of [true, false]) {
    const files = { 'deck.yaml': underOldKeys(order, named), 'cards/cat.yaml': CAT, 'cards/one.csv': TABLE };
    const deck = await opened(files);
    expect([deck.pictures[0], deck.counts('one')]).toEqual([plain.pictures[0], AS_WRITTEN]);
    const mended = await opened({
      ...files,
      ...(await paletteChanges(deck.source, deck.settings, entriesOf(deck.settings))),
    });
    expect(mended.pictures).toEqual(deck.pictures);
    expect(mended.problems.map(({ code }) => code)).not.toContain('colour-name');
  }
});

test('keys that are only swapped keep their meaning, with a warning', async () => {
  const deck = await opened({ 'deck.yaml': underOldKeys(['yellow', 'pink', 'blue']), 'cards/cat.yaml': CAT });
  expect(deck.pictures).toEqual((await opened({ 'cards/cat.yaml': CAT })).pictures);
  expect(deck.problems.map(({ code, line }) => `${code} ${line}`)).toEqual(['colour-name 2', 'colour-name 4']);
});

test('an edit of a card that goes by the shown names moves no other shape to another colour', async () => {
  const card = CAT.replaceAll('colour: blue', 'colour: red').replaceAll('colour: pink', 'colour: blue');
  const files = { 'deck.yaml': underOldKeys(ORDERS[0]), 'cards/cat.yaml': card };
  const { source, settings, pictures } = await opened(files);
  const added = { shape: 'circle', colour: 'pink', x: 5, y: 5, size: 5 };
  const bytes = savedCard(source.read('cards/cat.yaml'), [{ insert: ['shapes', 0], value: added }], settings.names);
  expect((await opened({ ...files, 'cards/cat.yaml': bytes })).pictures).toEqual([`1${pictures[0]}`]);
});

test('the command counts and lists the colours that the deck shows', () => {
  const deck = scratch({
    'deck.yaml': underOldKeys(ORDERS[0]),
    'cards/one.csv': TABLE,
    'cards/cat.yaml': CAT.replace('colour: blue', 'colour: mauve'),
  });
  const { stdout } = shapedeck(['points', 'one'], deck);
  expect(stdout).toMatch(/red .*\b10\b/);
  expect(stdout).not.toContain('pink');
  expect(shapedeck(['check', '--json'], deck).json.problems.at(-1).hint).toBe('use red, blue or yellow');
});

test('no repainting or renaming changes a card, in any format', async () => {
  const first = { 'cards/boat.csv': BOAT, 'cards/cat.yaml': CAT, 'cards/birds/owl.svg': OWL };
  const { pictures } = await opened(first);
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom(...Object.values(PAINTS), '#000080', 'Sand', 'Ring of fire', '2 o’clock'),
  );
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(step, { minLength: 3, maxLength: 6, selector: ([, to]) => to }), async (steps) => {
      const after = await opened(await changed(first, ...steps));
      const isDrawingClear = new Set(Object.values(after.settings.palette)).size === 3;
      expect(after.pictures.slice(1)).toEqual(pictures.slice(1));
      if (isDrawingClear && steps.every(([, to]) => to[0] !== '#')) expect(after.pictures).toEqual(pictures);
      expect(after.problems.map(({ code }) => code)).not.toContain('colour-name');
    }),
    { numRuns: 12 },
  );
});

test('a colour keeps its row when a palette that lists only some is filled in', async () => {
  const files = await changed({ 'deck.yaml': 'palette: {yellow: gold}' }, [1, PAINTS.green]);
  const { settings, rows } = await opened(files);
  expect(rows.map(settings.names.id)).toEqual(['yellow', 'green', 'pink']);
});

test('a drawing follows its colour to the new paint', async () => {
  const files = await changed({ 'cards/birds/owl.svg': OWL }, ...paintedInOrder(ORDERS[0]));
  expect((await opened(files)).pictures).toEqual(['01']);
});

test('a card that uses a name follows when it is renamed, and comments and languages stay', async () => {
  const czech = BOAT.replaceAll('blue', 'modrá').replaceAll('pink', 'růžová').replaceAll('yellow', 'Sand');
  const settings = 'palette:\n  blue: "#1f6fc4" # sea\n  pink: "#f2679f"\n  yellow: {colour: "#ffc928", name: Sand}\n';
  const first = { 'deck.yaml': settings, 'cards/boat.csv': czech };
  const files = await changed(first, [2, 'Beach'], [0, PAINTS.green]);
  expect(strFromU8(files['cards/boat.csv'])).toBe(czech.replaceAll('modrá', 'zelená').replaceAll('Sand', 'Beach'));
  expect(strFromU8(files['deck.yaml'])).toBe(
    settings.replace('blue: "#1f6fc4"', 'green: "#009640"').replace('Sand', 'Beach'),
  );
});

test('a workbook is never rewritten: its words stay keys, and a new table may use the new names', async () => {
  const first = { 'cards/boat.xlsx': xlsxOf({ cards: sheetXml(gridOf(BOAT)) }) };
  const files = await changed(first, ...paintedInOrder(ORDERS[0]));
  const after = await opened({ ...files, 'cards/one.csv': TABLE });
  expect([after.pictures[0], after.counts('one')]).toEqual([(await opened(first)).pictures[0], AS_WRITTEN]);
  const clearing = paletteChanges(after.source, after.settings, entriesOf(after.settings), { mustBeClear: true });
  await expect(clearing).rejects.toThrow('cards/boat.xlsx');
});

test('the remix of a workbook that goes by the shown names has the colours that it was given', async () => {
  const settings = { 'deck.yaml': underOldKeys(ORDERS[0]) };
  const deck = await opened({ ...settings, 'cards/one.xlsx': xlsxOf({ cards: sheetXml(gridOf(TABLE)) }) });
  const [{ id, picture }] = (await readShapesDeck(deck.source, deck.settings)).cards;
  const edit = { id, picture, changes: new Map([[picture[0].origin, 'pink']]) };
  const copy = await recolouredAsCsv(deck.source.read('cards/one.xlsx'), [edit], deck.settings.names);
  expect((await opened({ ...settings, 'cards/one.csv': copy })).pictures).toEqual([`1${deck.pictures[0].slice(1)}`]);
});

test('a name that would mislead is refused', async () => {
  await expect(changed({}, [0, 'orange'])).rejects.toThrow('does not look orange');
  await expect(changed({}, [0, 'Sea'], [1, 'sea'])).rejects.toThrow('another colour is called sea');
});
