import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, checkReport } from '../../../../src/commands/check.ts';
import { range } from '../../../../src/engine/core/list.ts';
import { language } from '../../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { phrasesIn } from '../../../../src/games/emotions/deck/deck.ts';
import { houseAt, MODES, PATHS, USUAL_MODES } from '../../../../src/games/emotions/rules/board.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { assetPath } from '../../../../src/node/package-path.ts';
import { shapedeck } from '../../../support/cli.ts';
import { scratch } from '../../../support/files.ts';

const emotion = (name, rest = 'family: joy', face = '{}') =>
  `- {name: ${name}, ${rest}, strength: 1, exclamation: Oh!, face: ${face}}\n`;
const many = (count) =>
  range(count)
    .map((index) => emotion(`Mood ${index}`, undefined, `{tilt: ${index / 2 + 1}}`))
    .join('');
const sourceOf = (files) => locateDeck(scratch({ 'deck.yaml': 'game: emotions', ...files }));
const problemsOf = async (files) =>
  checkReport(await check(sourceOf(files)), ENGLISH).problems.map(
    ({ severity, code, file, line, message }) => `${file}:${line} ${severity} ${code} ${message}`,
  );

test('the built-in deck has no problem', async () => {
  expect((await check(locateDeck('emotions'))).problems).toEqual([]);
});

test('every mode is on the built-in board, on about half the houses, and the five usual ones on green', async () => {
  const { board } = await loadDeck(locateDeck('emotions'));
  const modes = PATHS.flatMap((path) => Object.values(board[path]));
  expect(new Set(modes)).toEqual(new Set(MODES));
  expect(modes).toHaveLength(20);
  expect(Object.values(board.green)).toEqual(expect.arrayContaining(USUAL_MODES.slice(0, 5)));
});

test('a position past the tower is a house of the other path, and Novices see no starred mode or special house', () => {
  const board = { green: { 12: 'kaleidoscope', 2: 'squats' }, red: {} };
  expect(houseAt(board, 'enthusiast', 'green', 33)).toMatchObject({ path: 'red', number: 9, special: 'laundress' });
  expect(houseAt(board, 'enthusiast', 'red', 30)).toMatchObject({ path: 'green', number: 12, mode: 'kaleidoscope' });
  expect([2, 12, 13].map((position) => houseAt(board, 'novice', 'green', position))).toEqual([
    { path: 'green', number: 2, mode: 'squats' },
    { path: 'green', number: 12 },
    { path: 'green', number: 13 },
  ]);
});

test.each([
  [emotion('{en: Other, cs: " mood  3"}'), /^emotions.yaml:56 error duplicate-id .*"mood 3".* line 4/],
  [emotion('Clap'), /^emotions.yaml:56 error duplicate-id /],
  [emotion('New', 'family: jyo'), /^emotions.yaml:56 error schema .*did you mean "joy"/],
  [emotion('New', 'family: joy, blend: radost'), /^emotions.yaml:56 error schema blend cannot be "joy"/],
  [emotion('New', undefined, '{mouht: level}'), /^emotions.yaml:56 error schema .*did you mean "mouth"/],
  [emotion('New', undefined, '{extras: blsuh}'), /^emotions.yaml:56 error schema .*did you mean "blush"/],
  [emotion('New', undefined, '{tilt: 1}'), /^emotions.yaml:56 warning same-face .* line 1/],
])('a faulty emotion is reported with its line: %s', async (extra, expected) => {
  expect(await problemsOf({ 'emotions.yaml': many(55) + extra })).toEqual([expect.stringMatching(expected)]);
});

test.each([
  [55, []],
  [54, [expect.stringMatching(/^emotions.yaml:1 warning too-few-cards .*add 1 more emotion$/)]],
  [23, [expect.stringMatching(/ warning too-few-cards /)]],
  [22, [expect.stringMatching(/ error too-few-cards /)]],
])('%i emotions and Clap, for seven hands', async (count, expected) => {
  expect(await problemsOf({ 'emotions.yaml': many(count) })).toEqual(expected);
});

test.each([
  ['green:\n  2: squats\n  3: sinigng', /^board.yaml:3 error schema .*did you mean "singing"/],
  ['red:\n  9: mask', /^board.yaml:2 error schema house 9 is a special house/],
  ['red:\n  21: mask', /^board.yaml:2 error schema there is no house "21"/],
  ['version: 2', /^board.yaml:1 error version /],
])('a faulty board is reported with its line: %s', async (board, expected) => {
  expect(await problemsOf({ 'board.yaml': board })).toEqual([expect.stringMatching(expected)]);
});

test('a board may name the mode of wrong stresses by any of its names', async () => {
  const names = ['Wrong stress', 'Drum shop', 'Zmatený bubeník', 'Trommelladen', 'Tambores', 'Tambour', 'Горе-ударник'];
  const board = JSON.stringify({ green: Object.fromEntries(names.map((name, index) => [index + 1, name])) });
  const deck = await loadDeck(sourceOf({ 'board.yaml': board }));
  expect(Object.values(deck.board.green)).toEqual(names.map(() => 'drum-shop'));
});

test('the files of the manual make a deck, in which a missing language borrows from another', async () => {
  const manual = readFileSync(assetPath('docs/emotions-files.md'), 'utf8');
  const files = Object.fromEntries(
    [...manual.matchAll(/```yaml\n# (\S+)\n(.*?)```/gs)].map(([, name, text]) => [name, text]),
  );
  const deck = await loadDeck(sourceOf(files));
  expect(deck.problems.map(({ code }) => code)).toEqual(['too-few-cards']);
  expect(deck.emotions).toMatchObject([{ id: 'glee', exclamation: 'Ha-ha!', face: { tilt: -8, extras: ['blush'] } }]);
  expect(phrasesIn(deck, language('cs')).map(({ rhymes }) => rhymes)).toEqual([false, true]);
  expect(deck.board.red).toEqual({ 6: 'crazy-hands' });
});

test('commands for picture cards say that this is another game', () => {
  const { status, stderr } = shapedeck(['fix', 'emotions']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('is for shapes decks')]);
});
