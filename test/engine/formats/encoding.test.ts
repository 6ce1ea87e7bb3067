import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fix } from '../../../src/commands/fix.ts';
import { encode } from '../../../src/engine/formats/encoding.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { deckOf } from '../../support/cards.ts';
import { scratch } from '../../support/files.ts';

const FRENCH = readFileSync(assetPath('test/fixtures/windows-1252.csv'));
const edited = (old, fresh) => Buffer.from(FRENCH.toString('latin1').replace(old, fresh), 'latin1');
const inCodePage = (text, page) => encode(text, { encoding: `windows-${page}`, bom: false });
const guesses = ({ problems }) =>
  problems
    .filter(({ code }) => code === 'encoding')
    .map(({ file, line, message }) => `${file}:${line} ${ENGLISH.say(message)}`);

test('a guess that decides a printed letter warns, and shows the word', async () => {
  expect(guesses(await deckOf({ 'cards/a.csv': FRENCH }))).toEqual([
    expect.stringMatching(/^cards\/a.csv:2 .*"chčvre"/),
  ]);
});

test.each(['windows-1252', 'CP1252', '1252', 'latin1'])('with encoding: %s every letter is right', async (name) => {
  const deck = await deckOf({
    'deck.yaml': Buffer.from(`title: C\x9cur\nencoding: ${name}`, 'latin1'),
    'cards/a.csv': FRENCH,
    'cards/b.csv': FRENCH.toString('latin1').replace('chèvre', 'žába'),
  });
  expect(guesses(deck)).toEqual([]);
  expect([deck.settings.title, ...deck.cards.map(({ id }) => id), deck.cards[0].name]).toEqual([
    'Cœur',
    'chèvre',
    'žába',
    'Crème à la niña',
  ]);
});

const card = (name, colour, part = 'a') =>
  `name: ${name}\ncategory: birds\nshapes: [{shape: circle, colour: ${colour}, x: 9, y: 9, size: 9, part: ${part}}]`;

test.each([
  ['a known Czech word', 'cards/a.yaml', card('Kůň', 'modrá'), 1250, 0],
  ['a known Russian word', 'cards/a.yaml', card('Конь', 'синий'), 1251, 0],
  ['letters that are not printed', 'cards/a.yaml', `# é\n${card('Cat’s', 'blue', 'tête')}`, 1252, 0],
  ['no known word', 'cards/a.yaml', card('Kůň', 'blue'), 1250, 1],
  ['a word that is Czech but for its accent', 'cards/a.yaml', card('año', 'blue'), 1252, 1],
  ['a title', 'deck.yaml', 'title: Niña', 1252, 1],
  ['the name of a drawing', 'cards/birds/a.svg', '<svg viewBox="0 0 9 9"><title>Niña</title></svg>', 1252, 1],
])('%s', async (_, file, text, page, count) => {
  expect(guesses(await deckOf({ [file]: inCodePage(text, page) }))).toHaveLength(count);
});

test('the phrases of Emotions are watched too', async () => {
  const files = { 'deck.yaml': 'game: emotions', 'phrases.yaml': inCodePage('en:\n  plain: [Crème brûlée]', 1252) };
  expect(guesses(await deckOf(files))).toEqual([expect.stringMatching(/^phrases.yaml:2 /)]);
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
