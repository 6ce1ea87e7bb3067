import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { expect, test } from 'vitest';
import { translate } from '../../src/commands/translate.ts';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { build, cardAnswers, loadDeck } from '../../src/index.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { built, deckOf } from '../support/build.ts';
import { shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';
import { pdfText } from '../support/pdf.ts';
import { seaDeck, seaTable } from '../support/sea.ts';

const translated = (code, deck, flags = {}) => translate(code, locateDeck(deck), { lang: ENGLISH, ...flags });
const fileOf = (path) => readFileSync(path, 'utf8');

/** Types over every text in Cyrillic letters, and leaves its placeholders. */
function typeOver(path) {
  const foreign = (text) =>
    text.replace(/\{\w+|[a-z]/gi, (found) =>
      found.length > 1 ? found : String.fromCharCode(0x42f + Number.parseInt(found, 36) - 9),
    );
  const mapped = (map, change) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));
  writeFileSync(path, dump(mapped(load(fileOf(path)), (section) => mapped(section, foreign))));
}

test.each([
  [
    'Shapes',
    () => deckOf(3),
    ['picture-cards', 'choice-cards', 'box', 'rulebook', 'score-sheet', 'worksheets', 'taster'],
  ],
  [
    'Emotions',
    () => scratch({ 'deck.yaml': 'game: emotions' }),
    ['emotion-cards', 'phrase-cards', 'rulebook', 'taster'],
  ],
])('typed over, the file leaves no English on the pages of %s', async (_, make, parts) => {
  const deck = make();
  const { path } = await translated('uk', deck);
  const [before] = (await loadDeck(deck)).languages;
  expect(before.english).toBeGreaterThan(0.99 * before.texts);
  typeOver(path);
  expect((await loadDeck(deck)).languages).toEqual([{ ...before, english: 0 }]);
  const { files } = await build(deck, { lang: 'uk', parts, out: scratch() });
  for (const { path: pdf } of files.filter((file) => file.path.endsWith('.pdf')))
    expect((await pdfText(pdf)).match(/[a-z]{3,}/gi) ?? [], pdf).toEqual([]);
});

test('run again, it keeps what was typed and adds what is missing', async () => {
  const typed = '# mine\r\nnames:\r\n    Cat: Kat # sure\r\n';
  const deck = scratch({ 'cards/cat.yaml': CAT, 'languages/nl.yaml': typed });
  const { path } = await translated('nl', deck);
  expect(load(fileOf(path)).names).toMatchObject({ Cat: 'Kat', Birds: 'Birds' });
  expect(fileOf(path)).toMatch(/^# mine\r\n.* {4}Cat: Kat # sure\r\n/s);
  expect((await translated('nl', deck)).added).toBe(0);
});

test('it never writes over a file that holds something else, nor into a built-in deck', async () => {
  const out = join(scratch({ 'a.yaml': CAT }), 'a.yaml');
  await expect(translated('nl', 'shapes', { out })).rejects.toThrow('something other than a language');
  await expect(translated('nl', 'shapes')).rejects.toThrow('a deck of your own');
  await expect(translated('../x', seaDeck())).rejects.toThrow('not the code of a language');
});

test('a built-in language starts from its own words, and a deck may override some', async () => {
  const deck = seaDeck();
  const { path } = await translated('cs', deck);
  expect(load(fileOf(path))['shapes-pieces'].missing).toBe('chybí');
  writeFileSync(path, 'shapes-pieces: {missing: schází}');
  expect((await built(deck, { lang: 'cs', only: 'wal' })).pages[1].text).toMatch(/schází.*jen jeden/);
});

test.each([
  ['"{aantal} kaarten"', 'placeholder', 'has no placeholder {aantal}'],
  ['"kaarten"', 'placeholder', 'has lost its placeholder {count}'],
  ['"{count} {count|kaart"', 'placeholder', 'a brace'],
  ['{count}', 'schema', 'in double quotes'],
])('%s is placed by line', async (text, code, words) => {
  const deck = seaDeck({ 'languages/nl.yaml': `dispenser:\n  ages: vanaf 4\n  contents: ${text}\n` });
  const { problems } = await loadDeck(deck);
  expect(problems.filter(({ severity }) => severity === 'error')).toMatchObject([
    { code, file: 'languages/nl.yaml', line: 3, message: expect.stringContaining(words) },
  ]);
});

test('words and names may be typed in the language of the deck, and its own names win', async () => {
  const dutch = {
    names: { Cat: 'Kat', Tom: 'Tim', Mammals: 'Zoogdieren' },
    'shape-names': { triangle: 'driehoek', circle: 'cirkel', square: 'vierkant' },
    'colour-names': { red: 'rood', green: 'groen', orange: 'oranje' },
    'column-spellings': { card: 'kaart', shape: 'vorm', colour: 'kleur' },
  };
  const cat = CAT.replaceAll('blue', 'rood').replaceAll('pink', 'groen').replaceAll('yellow', 'oranje');
  const deck = seaDeck({
    'languages/nl.yaml': dump(dutch),
    'cards/cat.yaml': cat.replace('mammals', 'zoogdieren'),
    'cards/tom.yaml': cat.replace(/^name:.*/m, 'name: Tom'),
    'cards/poes.yaml': cat.replace(/^name:.*/m, 'name: {en: Cat, nl: Poes}'),
    'cards/meer.csv': seaTable({
      headings: 'kaart;name;category;vorm;kleur;x;y;size',
      shapes: Object.values(dutch['shape-names']),
      colours: Object.values(dutch['colour-names']),
    }),
  });
  const { status, json } = shapedeck(['check', deck, '--lang', 'nl', '--json']);
  expect([status, ...json.cards.map(({ name }) => name).filter((name) => !name.startsWith('Name'))]).toEqual([
    0,
    'Kat',
    'Poes',
    'Tom',
  ]);
  expect(await cardAnswers('wal', { deck, lang: 'nl' })).toMatchObject({ missing: 'orange-circle' });
  expect((await built(deck, { only: 'poes,groen+cirkel', parts: 'choice-cards' })).pieces).toMatchObject([
    { id: 'green-circle' },
  ]);
  await expect(built(seaDeck(), { lang: 'nl' })).rejects.toThrow('unknown --lang "nl"');
});

test('a reworded answer makes the backs that show it out of date, and another word does not', async () => {
  const deck = scratch({ 'cards/cat.yaml': CAT, 'languages/en.yaml': 'names: {Yak: Ox}' });
  const backAfter = async (words) => {
    writeFileSync(join(deck, 'languages/en.yaml'), words);
    return (await built(deck, { parts: 'picture-cards' })).pieces[0].hash.back;
  };
  const before = await backAfter('names: {Yak: Ox}');
  expect(await backAfter('names: {Yak: Cow}')).toBe(before);
  expect(await backAfter('shapes-pieces: {missing: gone}')).not.toBe(before);
});

test('a name such as constructor is listed like any other', async () => {
  const deck = scratch({ 'deck.yaml': 'title: {en: constructor}', 'cards/cat.yaml': CAT });
  const { path } = await translated('de', deck);
  expect(load(fileOf(path)).names).toMatchObject({ constructor: 'constructor', Mammals: 'Säugetiere' });
});
