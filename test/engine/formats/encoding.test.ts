import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fix } from '../../../src/commands/fix.ts';
import { translate } from '../../../src/commands/translate.ts';
import { decode, ENCODINGS, encode } from '../../../src/engine/formats/encoding.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { sentence } from '../../../src/engine/language/messages.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { deckOf } from '../../support/cards.ts';
import { CAT, scratch } from '../../support/files.ts';

const FRENCH = readFileSync(assetPath('test/fixtures/windows-1252.csv'));
const edited = (old, fresh) => Buffer.from(FRENCH.toString('latin1').replace(old, fresh), 'latin1');
const inCodePage = (text, page) => encode(text, { encoding: `windows-${page}`, bom: false });
const said = (problems) => problems.map((each) => `${each.code} ${each.file}:${each.line} ${sentence(each, ENGLISH)}`);
const errorsIn = (files) =>
  deckOf(files).then(
    ({ problems }) => said(problems.filter(({ code }) => code === 'encoding')),
    ({ problems }) => said(problems),
  );
const PORTUGUESE = inCodePage('names:\n  Birds: "Pássaros"\n  Vehicles: "Avião"\n', 1252);

test('the hint shows a word that tells the usual encodings apart, and the line to add', async () => {
  const [problem] = await errorsIn({ 'cards/cat.yaml': CAT, 'languages/pt.yaml': PORTUGUESE });
  expect(problem).toMatch(/^encoding languages\/pt.yaml:3 /);
  expect(problem).toContain('"encoding: windows-1252" for "Avião", "encoding: windows-1250" for "Aviăo"');
  expect(problem).toContain('"encoding: windows-1251" for "Aviгo"');
});

test.each(['windows-1252', 'CP1252', '1252', 'latin1'])('with encoding: %s every letter is right', async (name) => {
  const deck = await deckOf({
    'deck.yaml': Buffer.from(`title: C\x9cur\nencoding: ${name}`, 'latin1'),
    'cards/a.csv': FRENCH,
    'cards/b.csv': FRENCH.toString('latin1').replace('chèvre', 'žába'),
  });
  expect(deck.problems.filter(({ code }) => code === 'encoding')).toEqual([]);
  expect([deck.settings.title, ...deck.cards.map(({ id }) => id), deck.cards[0].name]).toEqual([
    'Cœur',
    'chèvre',
    'žába',
    'Crème à la niña',
  ]);
});

test.each([
  ['cards/a.yaml', 'category: birds\nname: Kůň', 1250, 2],
  ['cards/a.csv', 'card;shape\nкот;круг', 1251, 2],
  ['таблица.csv', 'карточка;фигура;цвет;размер', 1251, 1],
  ['cards/birds/a.svg', '<svg viewBox="0 0 9 9">\n<title>Niña</title></svg>', 1252, 2],
  ['deck.yaml', 'title: Niña', 1252, 1],
  ['deck.yaml', '# Niña\n# encoding: windows-1252', 1252, 1],
  ['emotions.yaml', '- name: Colère', 1252, 1],
])('%s is refused while the deck names no encoding', async (file, text, page, line) => {
  expect(await errorsIn({ [file]: inCodePage(text, page) })).toEqual([
    expect.stringContaining(`encoding ${file}:${line} the file is not saved as UTF-8, and the deck does not say`),
  ]);
});

test('a fault in the syntax of deck.yaml is not blamed on its encoding', async () => {
  const settings = inCodePage('encoding: windows-1252\ntitle: [Niña', 1252);
  expect(await errorsIn({ 'deck.yaml': settings })).toEqual([expect.stringMatching(/^syntax deck.yaml:2 /)]);
});

test.each([
  ['', ''],
  ['\ufeff', ''],
  ['', 'encoding: windows-1252'],
])('a UTF-8 file with one stray byte is told so (%j, %j)', async (mark, settings) => {
  const parts = [`${mark}карточка;фигура;цвет;размер\nкот;круг;синий;9\nко`, [0xe9], 'т;круг;синий;9\n'];
  const table = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { problems } = await deckOf({ 'deck.yaml': settings, 'cards/a.csv': table });
  expect(said(problems)).toEqual([expect.stringMatching(/^encoding cards\/a.csv:3 .*stray byte.*"ко\?т"/)]);
});

test.each(['cards/a.yaml', 'cards/a.csv'])('UTF-16 with no mark is refused by name in %s', async (file) => {
  expect(await errorsIn({ [file]: Buffer.from(CAT, 'utf16le') })).toEqual([expect.stringContaining('UTF-16 without')]);
});

test('a byte that the stated encoding lacks is refused', async () => {
  const files = { 'deck.yaml': 'encoding: windows-1253', 'cards/a.yaml': Buffer.from('\nname: a\xffb', 'latin1') };
  expect(await errorsIn(files)).toEqual([expect.stringMatching(/:2 .*not saved as windows-1253, so "a\?b"/)]);
});

test('translate leaves a file alone until its encoding is known, and then keeps its letters', async () => {
  const folder = scratch({ 'cards/cat.yaml': CAT, 'languages/pt.yaml': PORTUGUESE });
  const path = join(folder, 'languages/pt.yaml');
  const run = () => translate('pt', locateDeck(folder), { lang: ENGLISH });
  await expect(run()).rejects.toMatchObject({ problems: [{ code: 'encoding' }] });
  expect(readFileSync(path)).toEqual(Buffer.from(PORTUGUESE));
  writeFileSync(join(folder, 'deck.yaml'), 'encoding: windows-1252');
  await run();
  expect(readFileSync(path, 'utf8')).toContain('Vehicles: "Avião"');
});

test('fix leaves a file alone while its encoding is not known', async () => {
  const broken = edited('triangle,pink,50,12', 'triangle,blue,50,12');
  const folder = scratch({ 'cards/a.csv': broken });
  expect(await fix(locateDeck(folder), { write: true })).toMatchObject({ ok: false });
  expect(readFileSync(join(folder, 'cards/a.csv'))).toEqual(broken);
});

test('whatever is saved reads back the same, in any encoding', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'aZ \néÃ©ěžšкотρ€猫') });
  const property = fc.property(texts, fc.constantFrom(...ENCODINGS), (text, encoding) => {
    expect(decode({ name: 'a', encoding, bytes: encode(text, { encoding, bom: false }) }).text).toBe(text);
  });
  fc.assert(property);
});

test('an unknown encoding is refused', async () => {
  await expect(deckOf({ 'deck.yaml': 'encoding: ansi' })).rejects.toThrow('unknown encoding "ansi"');
});

test('fix writes back in the same encoding', async () => {
  const broken = edited('triangle,pink,50,12,6,14,,,aerial', 'triangle,blue,50,12,6,14,,,c\x9cur \x80');
  const folder = scratch({ 'deck.yaml': 'encoding: windows-1252', 'cards/a.csv': broken });
  expect(await fix(locateDeck(folder), { write: true })).toMatchObject({
    ok: true,
    cards: [{ card: 'chèvre', written: true }],
  });
  const colourless = (bytes) => bytes.toString('latin1').replace(/blue|pink|yellow/g, '');
  expect(colourless(readFileSync(join(folder, 'cards/a.csv')))).toBe(colourless(broken));
});
