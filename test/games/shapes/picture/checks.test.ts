import { expect, test } from 'vitest';
import { check } from '../../../../src/commands/check.ts';
import { shapeFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { assetPath } from '../../../../src/node/package-path.ts';
import { built } from '../../../support/build.ts';
import { cardText, circle, entriesWith, pictureOf, square, triangle } from '../../../support/cards.ts';
import { scratch } from '../../../support/files.ts';

const faultsOfFirst = (entries) =>
  shapeFaults(pictureOf(...entries))
    .filter(({ shape }) => shape === 0)
    .map(({ code }) => code);
const withApex = (degrees) => triangle(50, 50, 160 * Math.tan((degrees * Math.PI) / 360), { height: 80 });
const board = square(50, 50, 40);
const post = (x) => square(x, 30, 6, { repeat: { count: 9, dy: 5 } });

test.each([
  ['on the edge', [circle(5, 95, 10)], []],
  ['past the left', [circle(4.99, 50, 10)], ['off-card']],
  ['past the bottom', [square(50, 95.01, 10)], ['off-card']],
  ['turned past the edge', [square(5, 50, 10, { rotate: 45 })], ['off-card']],
  ['turned onto the edge', [square(5, 5, 10, { rotate: 90 })], []],
  ['too large to measure', [circle(1e308, 1, 1e308)], ['off-card']],
  ['a circle of 3', [circle(50, 50, 3)], []],
  ['a circle under 3', [circle(50, 50, 2.99)], ['too-small']],
  ['a turned square of 3', [square(50, 50, 3, { rotate: 17 })], []],
  ['a square under 3', [square(50, 50, 2.99)], ['too-small']],
  ['a triangle 3 high', [triangle(50, 50, 10, { height: 3 })], []],
  ['a triangle of side 3.4 is under 3 across', [triangle(50, 50, 3.4)], ['too-small']],
  ['a triangle with no area', ['{colour: blue, points: [[1, 1], [2, 2], [3, 3]]}'], ['too-small']],
  ['scaled under 3', [{ group: [circle(50, 50, 5)], scale: 0.5 }], ['too-small']],
  ['an angle of 8°', [withApex(8)], []],
  ['an angle under 8°', [withApex(7.99)], ['sliver']],
  ['half the outline', [circle(30, 50, 20), square(50, 50, 40)], []],
  ['under half the outline', [circle(30.1, 50, 20), square(50, 50, 40)], ['hidden']],
  ['a tenth of the area', [board, square(50, 50, 40 * Math.sqrt(0.9))], ['thin']],
  ['a rim of ink narrower than the line', [circle(50, 50, 10), circle(50, 50, 7.7)], ['hidden']],
  ['a rim wider than the line', [circle(50, 50, 10), circle(50, 50, 7.5)], ['thin']],
  ['a rim under two lines wide', [circle(50, 50, 10), circle(50, 50, 6.5)], ['thin']],
  ['a rim over two lines wide', [circle(50, 50, 10), circle(50, 50, 6.3)], []],
  ['under a nudged twin', [circle(50, 50, 8), circle(51, 50, 8)], ['hidden']],
  ['a strip of a triangle, its sides erased', [triangle(50, 50, 60), triangle(50, 48.3, 54)], ['thin']],
  ['under a shape with no area', [board, '{colour: blue, points: [[1, 1], [50, 50], [99, 99]]}'], []],
  ['under a tenth of the area', [board, square(50, 50, 40 * Math.sqrt(0.903))], ['hidden']],
  ['under its exact copy', [triangle(50, 50, 20), triangle(50, 50, 20, { colour: 'pink' })], ['hidden']],
  ['three corners', [board, circle(30, 30, 6)], []],
  ['two corners', [board, circle(30, 30, 6, { mirror: true })], ['square-corners']],
  ['corners cut in half', [board, '{colour: blue, points: [[70, 70], [70, 30.2], [30.2, 70]]}'], ['square-corners']],
  ['corners grazed by a tangent circle', [board, circle(50, 20, 20.1)], []],
  ['a piece of a fifth', [board, post(41.55)], ['split']],
  ['a piece under a fifth', [board, post(41.3)], []],
  [
    'a cut that only the white lines finish',
    [board, square(50, 30, 10, { repeat: { count: 5, dy: 10.4 } })],
    ['split'],
  ],
  ['a cut that stops short', [board, square(50, 30, 6, { repeat: { count: 8, dy: 5 } })], []],
  ['a piece inside a ring', [board, circle(50, 36, 6, { ring: { count: 24, x: 50, y: 50 } })], ['split']],
  ['touched on all sides', [square(50, 50, 10), square(50, 40, 10, { ring: { count: 4, x: 50, y: 50 } })], []],
  ['touched at all corners', [square(50, 50, 10), square(40, 40, 10, { ring: { count: 4, x: 50, y: 50 } })], []],
  ['touched by circles', [circle(50, 50, 10), circle(50, 40, 10, { ring: { count: 6, x: 50, y: 50 } })], []],
])('%s', (_, entries, codes) => {
  expect(faultsOfFirst(entries)).toEqual(codes);
});

test('only later shapes cover', () => {
  expect(shapeFaults(pictureOf(board, circle(50, 50, 10)))).toEqual([]);
  expect(shapeFaults(pictureOf(circle(50, 50, 10), board))).toMatchObject([{ code: 'hidden', shape: 0 }]);
});

test.each([
  ['erased-by-the-line', 'error', 'hidden'],
  ['half-a-square', 'warning', 'square-corners'],
])('%s has the %s %s', async (name, severity, code) => {
  const { problems } = await check(locateDeck(assetPath(`test/fixtures/cases/ink/${name}.yaml`)));
  expect(problems).toMatchObject([{ severity, code, line: 3 }]);
});

test.each([
  ['{}', 3, false],
  ['{print: {ink: mono}}', 3.9, true],
  ['{print: {patterns: true}}', 3.9, true],
  ['{print: {ink: mono}}', 4, false],
  ['{print: {ink: mono}, card: square-70}', 4, true],
])('with %s, the pattern of a circle of %d is too small: %s', async (settings, size, warns) => {
  const card = cardText(circle(90, 90, size, { colour: 'yellow' }), ...entriesWith([5, 3, 2, 2, 2, 0, 2, 0, 3]));
  const { problems } = await check(locateDeck(scratch({ 'deck.yaml': settings, 'a.yaml': card })));
  expect(problems).toMatchObject(warns ? [{ code: 'small-pattern', severity: 'warning', line: 3, shapes: [0] }] : []);
});

test('a build warns of patterns in the ink that it is given, also where a large shape shows only a rim', async () => {
  const rim = [circle(80, 80, 20, { colour: 'yellow' }), circle(80, 80, 16)];
  const deck = scratch({ 'a.yaml': cardText(...rim, ...entriesWith([5, 3, 2, 2, 2, 0, 2, 0, 2])) });
  expect((await built(deck)).problems).toEqual([]);
  expect((await built(deck, { ink: 'mono' })).problems).toMatchObject([{ code: 'small-pattern', line: 3 }]);
});
