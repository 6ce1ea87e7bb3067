import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../src/commands/check.ts';
import { init } from '../../../src/commands/init.ts';
import { language, languageCodes } from '../../../src/engine/language/built-in.ts';
import { sentence } from '../../../src/engine/language/messages.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';

const FLOWER = 'cards/plants/flower.svg';

async function starter(lang = 'en') {
  const folder = join(scratch(), 'Naše třída');
  await init(folder, { lang: language(lang) });
  return {
    folder,
    read: (file) => readFileSync(join(folder, file), 'utf8'),
    set: (text) => writeFileSync(join(folder, 'deck.yaml'), text),
    saveAs(from, to) {
      mkdirSync(dirname(join(folder, to)), { recursive: true });
      copyFileSync(join(folder, from), join(folder, to));
    },
    cards: async () => (await loadDeck(locateDeck(folder))).cards,
    said: async () =>
      (await check(locateDeck(folder))).problems.map((each) => `${each.file}: ${sentence(each, language(lang))}`),
  };
}

test.each([
  ['cs', 'karta;název;kategorie;tvar;barva', ';;;čtverec;modrá;29;90;14;;;ano;kolo'],
  ['ru', 'карточка;название;категория;фигура;цвет', ';;;квадрат;синий;29;90;14;;;да;колесо'],
] as const)('the %s table is in that language, and has the answers of the English one', async (lang, head, row) => {
  const [deck, english] = [await starter(lang), await starter()];
  expect(deck.read('cards/table.csv')).toContain(head);
  expect(deck.read('cards/table.csv')).toContain(row);
  const answers = async ({ cards }) => (await cards()).map((card) => card.answers);
  expect(await answers(deck)).toEqual(await answers(english));
});

test('the commands that init suggests keep its language', () => {
  expect(shapedeck(['init', 'sada', '--lang', 'cs'], scratch()).stdout).toContain('shapedeck build sada --lang cs');
});

test.each(languageCodes())('the folder that the %s drawing suggests is a category', async (lang) => {
  const deck = await starter(lang);
  deck.saveAs(FLOWER, `${/cards\/\p{L}+/u.exec(deck.read(FLOWER))[0]}/owl.svg`);
  expect((await deck.cards()).find(({ id }) => id === 'owl').category.id).toBe('birds');
});

test("an unknown category gets the known ones in the reader's language, and the way to add it", async () => {
  const deck = await starter('cs');
  deck.saveAs(FLOWER, 'cards/moře/owl.svg');
  deck.saveAs(FLOWER, 'cards/ptáce/tit.svg');
  expect(await deck.said()).toEqual([
    expect.stringMatching(/savci, .*deck\.yaml/),
    expect.stringMatching(/nemá to být „ptáci“\?$/i),
  ]);
});

test('cards that are saved beside cards/ are named, and other files there are not', async () => {
  const deck = await starter();
  deck.saveAs(FLOWER, 'owl.svg');
  deck.saveAs('cards/table.csv', 'zoo.csv');
  writeFileSync(join(deck.folder, 'logo.svg'), '<svg/>');
  writeFileSync(join(deck.folder, 'pupils.csv'), 'name,age');
  expect((await deck.said()).sort()).toEqual([
    expect.stringMatching(/^owl\.svg: .*outside cards\//),
    expect.stringMatching(/^zoo\.csv: .*outside cards\//),
  ]);
});

test("Inkscape's emergency copy is no card", async () => {
  const deck = await starter();
  deck.saveAs(FLOWER, `${FLOWER}.2025_01_31_09_30_00.0.svg`);
  expect(await deck.cards()).toHaveLength(3);
});

test('a table that is saved as another type is taken for a copy', async () => {
  const deck = await starter();
  deck.saveAs('cards/table.csv', 'cards/table.tsv');
  expect(await deck.said()).toEqual([expect.stringContaining('older copy')]);
});

test('a drawing in the built-in colours keeps its answers under quite another palette', async () => {
  const deck = await starter();
  const flower = async () => (await deck.cards()).find(({ id }) => id === 'flower');
  const { answers } = await flower();
  deck.set('palette: {blue: darkgreen, pink: black, yellow: silver}');
  expect(await flower()).toMatchObject({ answers, problems: [] });
});

test.each([
  ['square-80', ['missing', 'Mouse'], []],
  ['poker', ['missing', 'Mouse'], []],
  ['mini-euro', ['Mouse'], ['missing']],
  ['40x40', ['Mouse'], ['missing']],
])('a %s back has only words that can be read', async (card, kept, dropped) => {
  const deck = await starter();
  deck.set(`card: ${card}`);
  const { text } = (await built(deck.folder)).pages[1];
  for (const word of kept) expect(text).toContain(word);
  for (const word of dropped) expect(text).not.toContain(word);
});

test.each(['rulebook', 'score-sheet'])('the %s of three cards asks nobody to collect five', async (parts) => {
  const { pages } = await built((await starter()).folder, { parts });
  const text = pages.map((page) => page.text).join(' ');
  expect(text).not.toMatch(/The first (to collect|with)/);
  expect(text).toMatch(/(until|When) the pictures run out/);
});
