import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadDeck, scenery } from '../../../../src/index.ts';
import { shapedeck } from '../../../support/cli.ts';
import { DRAFTS } from '../../../support/drawings.ts';
import { CAT, scratch } from '../../../support/files.ts';
import { BOAT, gridOf, sheetXml, xlsxOf } from '../../../support/tables.ts';

const FISH = `# Drawn by Ann.\n${DRAFTS['cards/fish.yaml']}`;
const TABLE = `${BOAT.trimEnd()}
ball,dishes,,circle,pink,50,50,40,
kite,dishes,,triangle,blue,50,50,40,
`;
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="50" cy="50" r="30" fill="#1f6fc5"/></svg>';

const read = (...path) => readFileSync(join(...path), 'utf8');
const idsIn = async (deck) => (await loadDeck(deck)).cards.map(({ card }) => card).sort();

test('without --write, it lists three scenes and shows them in a PDF, and no card changes', () => {
  const deck = scratch({ 'cards/fish.yaml': FISH, 'cards/cat.yaml': CAT });
  const { status, stdout } = shapedeck(['fix', '.', '--scenery', '--out', 'scenes.pdf'], deck);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^fish: 3 scenes that make it playable\n {2}1\. .*bubbles/);
  expect(stdout).not.toContain('cat:');
  expect(read(deck, 'scenes.pdf')).toMatch(/^%PDF/);
  expect(read(deck, 'cards/fish.yaml')).toBe(FISH);
});

test('writing keeps the text, a second run changes nothing, and naming the card replaces its scenery', async () => {
  const deck = scratch({ 'cards/fish.yaml': FISH });
  const file = join(deck, 'cards/fish.yaml');
  const offered = (await scenery(deck)).cards[0].scenes;
  const first = await scenery(deck, { write: true });
  expect(first).toMatchObject({ ok: true, cards: [{ written: true, replaces: false, scenes: [offered[0]] }] });
  const text = read(file);
  expect(text.startsWith(FISH)).toBe(true);
  expect((await scenery(deck, { write: true })).cards).toEqual([]);
  expect(read(file)).toBe(text);

  const { status, json } = shapedeck(['fix', file, '--scenery', '--scene', '2', '--write', '--json']);
  expect(status).toBe(0);
  expect(json.cards).toMatchObject([{ replaces: true, scenes: [offered[1]] }]);
  expect(read(file).startsWith(FISH)).toBe(true);
  expect(read(file).match(/part: scenery/g)).toHaveLength(1);
});

test('cards of a table become card files, and its other rows stay', async () => {
  const deck = scratch({ 'cards/all.csv': TABLE });
  const { ok, cards } = await scenery(deck, { write: true });
  expect(ok).toBe(true);
  expect(cards.map(({ file }) => file).sort()).toEqual(['cards/ball.yaml', 'cards/kite.yaml']);
  expect(read(deck, 'cards/all.csv').trimEnd()).toBe(BOAT.trimEnd());
  expect(await idsIn(deck)).toEqual(['ball', 'boat', 'kite']);
});

test('a workbook and a drawing are kept in originals', async () => {
  const workbook = xlsxOf({ Cards: sheetXml(gridOf(TABLE)) });
  const deck = scratch({ 'cards/all.xlsx': workbook, 'cards/dishes/plate.svg': SVG });
  expect(await scenery(deck, { write: true })).toMatchObject({ ok: true });
  expect(readFileSync(join(deck, 'originals/all.xlsx'))).toEqual(workbook);
  expect(read(deck, 'originals/plate.svg')).toBe(SVG);
  expect(existsSync(join(deck, 'cards/all.xlsx'))).toBe(false);
  expect(await idsIn(deck)).toEqual(['ball', 'boat', 'kite', 'plate']);
});

test('a card with a hidden shape is left alone, with the reason', async () => {
  const text = `${FISH}  - {shape: square, colour: pink, x: 50, y: 50, size: 96}\n`;
  const deck = scratch({ 'cards/fish.yaml': text });
  const { ok, problems } = await scenery(deck, { write: true });
  expect(ok).toBe(false);
  expect(problems.find(({ code }) => code === 'no-scenery').message).toContain('hidden');
  expect(read(deck, 'cards/fish.yaml')).toBe(text);
});

test.each([
  [['--scene', '2'], 'works only with --scenery'],
  [['--scenery', '--scene', '0'], '--scene'],
])('fix %j is refused', (flags, message) => {
  const { status, stderr } = shapedeck(['fix', ...flags]);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test('a table whose cards all become files is kept whole, and every card says so', () => {
  const table = `${BOAT.split('\n')[0]}\n${TABLE.split('\n').slice(-3).join('\n')}`;
  const deck = scratch({ 'cards/all.csv': table });
  const { stdout } = shapedeck(['fix', '.', '--scenery', '--write'], deck);
  expect(read(deck, 'originals/all.csv')).toBe(table);
  expect(stdout.match(/2 in all\. The table is kept as originals\/all\.csv/g)).toHaveLength(2);
  expect(stdout).not.toContain('The other rows stay');
});

test('shapes that the user labelled as scenery are part of the drawing, and stay', async () => {
  const own = `${FISH}  - part: scenery\n    group:\n      - {part: reed, shape: triangle, colour: pink, x: 8, y: 88, size: 10}\n`;
  const deck = scratch({ 'cards/fish.yaml': own });
  const file = join(deck, 'cards/fish.yaml');
  expect(await scenery(deck, { write: true })).toMatchObject({ ok: true, cards: [{ replaces: false }] });
  expect(await scenery(file, { write: true, scene: 2 })).toMatchObject({ ok: true, cards: [{ replaces: true }] });
  expect(read(file).startsWith(own)).toBe(true);
});

test('a card that goes by the shown names of a repainted palette keeps its words', async () => {
  const card = `category: birds
shapes:
  - {shape: circle, colour: blue, x: 50, y: 50, size: 30}
  - {shape: square, colour: red, x: 50, y: 50, size: 10}
`;
  const deck = scratch({ 'deck.yaml': 'palette: {blue: "#e30613", pink: "#1f6fc4"}', 'cards/own.yaml': card });
  const { ok, cards } = await scenery(deck, { write: true });
  expect(ok).toBe(true);
  expect(read(deck, 'cards/own.yaml').startsWith(card)).toBe(true);
  const { missing, unique } = cards[0].scenes[0];
  expect((await loadDeck(deck)).cards).toMatchObject([{ missing, unique }]);
});

test("the PDF of scenes replaces a user's file only with --force", () => {
  const deck = scratch({ 'cards/fish.yaml': FISH, 'own.pdf': 'mine' });
  const command = ['fix', '.', '--scenery', '--out', 'own.pdf'];
  expect(shapedeck(command, deck).stderr).toContain('--force');
  expect(read(deck, 'own.pdf')).toBe('mine');
  shapedeck([...command, '--force'], deck);
  expect(read(deck, 'own.pdf')).toMatch(/^%PDF/);
});
