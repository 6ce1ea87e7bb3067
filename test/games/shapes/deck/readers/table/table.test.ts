import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fix } from '../../../../../../src/commands/fix.ts';
import { findCard } from '../../../../../../src/commands/points.ts';
import { remix } from '../../../../../../src/commands/remix.ts';
import { encode } from '../../../../../../src/engine/formats/encoding.ts';
import { language } from '../../../../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../../../../src/engine/language/language.ts';
import { asNumbers } from '../../../../../../src/games/shapes/picture/picture.ts';
import { SHAPES_LIMITS } from '../../../../../../src/games/shapes/rules/limits.ts';
import { loadDeck } from '../../../../../../src/node/load.ts';
import { locateDeck } from '../../../../../../src/node/locate.ts';
import { assetPath } from '../../../../../../src/node/package-path.ts';
import { deckOf } from '../../../../../support/cards.ts';
import { shapedeck } from '../../../../../support/cli.ts';
import { scratch } from '../../../../../support/files.ts';
import { BOAT, gridOf, sheetXml, xlsxOf } from '../../../../../support/tables.ts';

const [HEADER, ...ROWS] = BOAT.trim().split('\n');
const another = (id) => `${ROWS.join('\n').replace('boat', id)}\n`;
const csv = (text) => deckOf({ 't.csv': text });
const xlsx = (grid, after = '') => deckOf({ 't.xlsx': xlsxOf({ Cards: sheetXml(grid, after) }) });
const seen = ({ cards }) => cards.map(({ id, category, picture }) => [id, category?.id, asNumbers(picture)]);
const said = ({ problems }) =>
  problems.map(
    ({ code, sheet, column = '', line = '', message }) =>
      `${code} ${sheet ? `${sheet}!` : ''}${column}${line} ${ENGLISH.say(message)}`,
  );
const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const saved = (text, encoding, bom = false) => encode(text, { text, encoding, bom });
const clean = await csv(BOAT);

const IN_ENGLISH = 'card category part shape colour x y size mirror circle square triangle blue pink yellow yes';
const WORDS = {
  en: IN_ENGLISH,
  cs: 'karta kategorie část tvar barva x y velikost zrcadlení kruh čtverec trojúhelník modrá růžová žlutá ano',
  ru: 'карточка категория часть фигура цвет х у размер отражение круг квадрат треугольник синий розовый жёлтый да',
};
const inLang = (text, lang) =>
  text.replace(/[a-z]+/g, (word) => language(lang).say(WORDS).split(' ')[IN_ENGLISH.split(' ').indexOf(word)] ?? word);

test('a table gives its card', () => {
  expect(clean.problems).toEqual([]);
  expect(clean.cards[0].picture).toHaveLength(18);
  expect(clean.cards[0].answers).toMatchObject({ missing: 'pink-square', unique: 'yellow-circle' });
});

test('any way of saving gives the clean file’s cards', async () => {
  const way = fc.record({
    lang: fc.constantFrom('en', 'cs', 'ru'),
    delimiter: fc.constantFrom(',', ';', '\t', 'xlsx'),
    encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows'),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 10 }),
    pad: fc.constantFrom('', ' ', '\u00a0'),
    ...Object.fromEntries(['bom', 'sep', 'title', 'gaps', 'loud', 'quoted', 'comma'].map((key) => [key, fc.boolean()])),
  });
  const property = fc.asyncProperty(way, async (how) => {
    const rows = gridOf(inLang(BOAT, how.lang)).map((row, index) => {
      const cells = [...row, index === 0 ? 'note' : 'a "blue", big; one\nof them'].map((cell) => {
        const typed = how.loud && cell !== 'boat' ? cell.toUpperCase() : cell;
        return how.pad + (how.comma ? typed.replace('.', ',') : typed) + how.pad;
      });
      return how.order.map((column) => cells[column]);
    });
    const grid = [
      ...(how.title ? [['Class 3B: shape, colour; size'], []] : []),
      ...rows.flatMap((row) => (how.gaps ? [row, row.map(() => '')] : [row])),
    ];
    const quote = (cell) => (how.quoted || /[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const lines = grid.map((row) => row.map(quote).join(how.delimiter));
    const text = [...(how.sep ? [`sep=${how.delimiter}`] : []), ...lines].join(how.end);
    const stated = how.lang === 'ru' ? 'windows-1251' : 'windows-1250';
    const bytes =
      how.encoding === 'windows' ? saved(text, stated) : saved(text, how.encoding, how.bom || how.encoding !== 'utf-8');
    const deck = await (how.delimiter === 'xlsx'
      ? xlsx(grid)
      : deckOf({ 'deck.yaml': `encoding: ${stated}`, 't.csv': bytes }));
    expect(said(deck)).toEqual([]);
    expect(seen(deck)).toEqual(seen(clean));
  });
  await fc.assert(property, { numRuns: 80 });
});

describe('rows', () => {
  test('a blank category comes from above, and rows of a card may lie apart', async () => {
    const [last, ...above] = ROWS.toReversed();
    const others = another('raft').replace('vehicles', '') + another('duck').replace('vehicles', 'birds');
    const deck = await csv(`${HEADER}\n${above.toReversed().join('\n')}\n${others}boat${last}\n`);
    const [[, , picture]] = seen(clean);
    expect(said(deck)).toEqual([]);
    expect(seen(deck)).toEqual([
      ['boat', 'vehicles', picture],
      ['raft', 'vehicles', picture],
      ['duck', 'birds', picture],
    ]);
  });

  const [raft, ship] = [another('raft'), another('ship').replace('vehicles', 'Vehicles')];
  const forgotten = another('duck').replace('vehicles', '');

  test.each([
    ['below', BOAT + raft + forgotten, /^schema B28 the card has no category.* row 15/],
    ['above', BOAT + forgotten + ship, /^schema B15 the card has no category.* row 28/],
  ])('a blank category is a slip %s a card that repeats one', async (_, text, problem) => {
    for (const deck of [await csv(text), await xlsx(gridOf(text))]) {
      expect(said(deck).map((line) => line.replace('Cards!', ''))).toEqual(saying(problem));
      expect(deck.cards.filter(({ category }) => !category).map(({ id }) => id)).toEqual(['duck']);
    }
  });

  test('each table has its own habit of filling down, in a remix too', async () => {
    const [repeating, filling] = [BOAT + raft, `${HEADER}\n${ship}${forgotten}`];
    expect(said(await csv(repeating + filling))).toEqual([]);
    const out = join(scratch(), 'new');
    const sheets = xlsxOf({ A: sheetXml(gridOf(repeating)), B: sheetXml(gridOf(filling)) });
    await remix(locateDeck(scratch({ 'cards/t.xlsx': sheets })), 1, out);
    expect(said(await loadDeck(locateDeck(out)))).toEqual([]);
  });

  test('a row of sums is passed over', async () => {
    expect(seen(await csv(`${BOAT}Celkem,,,,,528,687,140,`))).toEqual(seen(clean));
  });

  test('a card may have a row to itself, and a header may come again', async () => {
    const deck = await csv(`${BOAT}\n${HEADER}\nraft,vehicles\n${another('').replace('vehicles', '')}`);
    expect(said(deck)).toEqual([]);
    expect(deck.cards.map(({ id }) => id)).toEqual(['boat', 'raft']);
  });

  test.each([
    ['square,blue,50', 'square,green,50', /^schema E4 unknown colour "green"/],
    ['50,71,14', '50,,14', /^schema G4 "y" is missing/],
    ['50,71,14', '50,71,12.V', /^schema H4 .* into a date/],
    ['50,71,14', '50,71,14,5', /^syntax 4 this row has more cells/],
    [',,sail', ',birds,sail', /^schema B7 category is "birds" here, but "vehicles" in row 2/],
    ['boat', '', /^schema A2 "card" is missing/],
  ])('%s as %s spoils its own card only', async (from, to, problem) => {
    const deck = await csv(BOAT.replace(from, to) + another('raft'));
    expect(said(deck)).toEqual(saying(problem));
    expect(deck.cards[1]).toMatchObject({ id: 'raft', problems: [], answers: clean.cards[0].answers });
  });

  test.each([
    [BOAT.replace('part', 'name'), /^schema C3 name is "hull" here, but "sun" in row 2/],
    [BOAT.replace('part', 'rotat'), /^unread-column C1 the column "rotat" is not read/],
    [BOAT.replace('colour', 'colur'), /^schema E1 the column "colur" is not read/],
    [BOAT.replace('size', 'big'), /^schema 1 the header lacks size/],
    [BOAT.replace('part', 'Barva'), /^schema E1 .* same as column C/],
    [BOAT.replace('sail', '"sail'), /^syntax 7 a quote/],
    [BOAT.replace(/hull(?=.*,(50|64),71)/g, '"'), /^syntax 4 a quote/],
    [`${BOAT}Made by 3B`, /^unread-row A15 "Made by 3B"/],
    [HEADER, /^schema 1 the table has no shapes/],
    ['a,b\n1,2', /^schema 1 no row names the columns/],
    ['', /the file is empty/],
  ])('a fault is named, with its cell: %#', async (text, problem) => {
    expect(said(await csv(text))).toEqual(saying(problem));
  });
});

describe('workbooks', () => {
  test('one saved by LibreOffice, with notes, merged cells, formulas, a date and a hidden sheet', async () => {
    const deck = await loadDeck(locateDeck(assetPath('test/fixtures/tables/libreoffice.xlsx')));
    expect(seen(deck)[0]).toEqual(seen(clean)[0].with(0, 'loď'));
    expect(said(deck)).toEqual(
      saying(/^hidden-sheet Loni!1/, /^schema Chyby!F2 .* a date/, /^schema Chyby!F3 .* gives #DIV\/0!/),
    );
  });

  test('a merged cell holds for each of its rows', async () => {
    const grid = gridOf(BOAT.replace(/blue(?=,(50|64),71)/g, ''));
    expect(seen(await xlsx(grid, '<mergeCells><mergeCell ref="E3:E5"/></mergeCells>'))).toEqual(seen(clean));
  });

  test('a formula needs its result', async () => {
    const deck = await xlsx(gridOf(BOAT.replace('84', '<c><f>80+4</f><v/></c>')));
    expect(said(deck)).toEqual(saying(/^schema Cards!F2 .* without its result/));
  });

  const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const workbook = xlsxOf({ Cards: sheetXml(gridOf(BOAT)) });
  test.each([
    ['t.xlsx', /no row names the columns/, xlsxOf({ Notes: sheetXml([['To do']]) })],
    ['t.xlsx', /old Excel file/, compound],
    ['t.xlsx', /password/, Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')])],
    ['t.xlsx', /plain text/, BOAT],
    ['t.xlsx', /another format/, zipSync({ 'content.xml': strToU8('<office/>') })],
    ['t.xlsx', /damaged/, workbook.subarray(0, 400)],
    ['t.xlsx', /damaged/, readFileSync(assetPath('test/fixtures/tables/damaged.xlsx'))],
    ['t.csv', /an Excel workbook/, workbook],
  ])('%s: %s', async (name, problem, bytes) => {
    expect(said(await deckOf({ [name]: bytes }))).toEqual(saying(problem));
  });
});

describe('limits', () => {
  const bomb = xlsxOf({ Cards: ' '.repeat(SHAPES_LIMITS.unpackedBytes + 1) });
  const liar = Buffer.from(bomb);
  const size = Buffer.alloc(4);
  size.writeUInt32LE(SHAPES_LIMITS.unpackedBytes + 1);
  for (let at = liar.indexOf(size); at >= 0; at = liar.indexOf(size)) liar.writeUInt32LE(100, at);

  test.each([
    ['t.xlsx', /unpacks/, bomb],
    ['t.xlsx', /XFD1048576 .* below row/, xlsxOf({ Cards: sheetXml([['<c r="XFD1048576"><v>1</v></c>']]) })],
    ['t.csv', /below row/, BOAT + 'a\n'.repeat(SHAPES_LIMITS.rows)],
    ['t.csv', /filled cells/, BOAT + `${'a,"b",'.repeat(50)}\n`.repeat(SHAPES_LIMITS.cells / 100)],
    ['t.csv', /columns/, `${BOAT}${','.repeat(1000)}a`],
    ['t.csv', /500 shapes/, BOAT + `${ROWS[1]}\n`.repeat(SHAPES_LIMITS.shapes)],
  ])('%s: %s', async (name, problem, bytes) => {
    const deck = await deckOf({ [name]: bytes });
    expect(said(deck)).toEqual(saying(problem));
    expect(deck.problems[0].code).toBe('limit');
  });

  test('a workbook that unpacks to more than it states is damaged', async () => {
    expect(said(await deckOf({ 't.xlsx': liar }))).toEqual(saying(/damaged/));
  });

  test('cells that are only formatted do not count', async () => {
    expect(seen(await csv(BOAT + ',,,,\r\n'.repeat(2 * SHAPES_LIMITS.rows)))).toEqual(seen(clean));
    expect(seen(await xlsx([...gridOf(BOAT), ['<c r="XFD1048576" s="1"/>']]))).toEqual(seen(clean));
  });
});

describe('commands', () => {
  // With every other row locked, the sun is the one entry that can be put right.
  const locked = gridOf(BOAT).map((row, index) => [...row, ['lock', ''][index] ?? 'x']);
  const spoilt = locked.with(1, locked[1].with(4, 'pink'));

  test('fix changes the colour word of a CSV file, and no other byte', async () => {
    const file = (grid) => {
      const lines = grid.map((row) => row.map((cell) => `" ${inLang(cell, 'cs')}"`).join(';'));
      return Buffer.from(saved(`"""růžová"";\n žlutá"\r\n${lines.join('\r\n')}`, 'windows-1250'));
    };
    const folder = scratch({ 'deck.yaml': 'encoding: windows-1250', 't.csv': file(spoilt) });
    expect(await fix(locateDeck(folder), { write: true })).toMatchObject({ ok: true });
    expect(readFileSync(join(folder, 't.csv'))).toEqual(file(locked));
  });

  test('fix lists the cells of a workbook, and leaves it alone', async () => {
    const bytes = xlsxOf({ Cards: sheetXml(spoilt) });
    const folder = scratch({ 't.xlsx': bytes });
    const { cards } = await fix(locateDeck(folder), { write: true });
    expect(cards).toMatchObject([{ written: false }]);
    expect(cards[0].mends[0].recolour).toMatchObject([{ sheet: 'Cards', column: 'E', line: 2, to: 'yellow' }]);
    expect(readFileSync(join(folder, 't.xlsx'))).toEqual(bytes);
  });

  const ids = ['a:b', '../x', 'Cat', 'cat', 'CON', '=1+1'];
  const many = `${HEADER}\n${ids.map(another).join('')}`;

  test.each([
    ['cards/t.csv', many],
    ['cards/t.xlsx', xlsxOf({ Cards: sheetXml(gridOf(many)) })],
  ])('remix keeps every card of %s, with its id and name', async (name, content) => {
    const out = join(scratch(), 'new');
    await remix(locateDeck(scratch({ [name]: content })), 1, out);
    const deck = await loadDeck(locateDeck(out));
    expect(deck.problems).toEqual([]);
    expect(deck.cards.map(({ id, name }) => [id, ENGLISH.say(name)])).toEqual(ids.map((id) => [id, id]));
    expect(deck.cards[0].answers).not.toEqual(clean.cards[0].answers);
  });

  test('a folder with just a table of cards is a deck', () => {
    const cardsIn = (files) => shapedeck(['check', '--json'], scratch(files)).json.cards.map(({ card }) => card);
    expect(cardsIn({ '3B.csv': BOAT })).toEqual(['boat']);
    expect(cardsIn({ 'Karty.xlsx': xlsxOf({ Cards: sheetXml(gridOf(BOAT)) }) })).toEqual(['boat']);
  });

  test('the example of docs/card-files.md is the boat', async () => {
    const [example] = readFileSync(assetPath('docs/card-files.md'), 'utf8').match(/(?<=```csv\n)[^`]*/);
    expect(BOAT.startsWith(example)).toBe(true);
  });

  test('points finds a card in a table, or says how to pick one', async () => {
    const folder = scratch({ 'cards/t.csv': many });
    expect((await findCard('a:b', folder)).card.id).toBe('a:b');
    const { status, stderr } = shapedeck(['points', 'cards/t.csv'], folder);
    expect(status).toBe(2);
    expect(stderr).toContain('shapedeck points a:b --deck cards/t.csv');
  });
});
