import { expect, test } from 'vitest';
import { shapeFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { circle, pictureOf, square, triangle } from '../../../support/cards.ts';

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
  ['a tenth of the area', [board, square(50, 50, 40 * Math.sqrt(0.9))], []],
  ['a tenth of the area of a small shape', [circle(50, 50, 6), circle(50, 50, 6 * Math.sqrt(0.9))], []],
  ['under a tenth of the area', [board, square(50, 50, 40 * Math.sqrt(0.903))], ['hidden']],
  ['under its exact copy', [triangle(50, 50, 20), triangle(50, 50, 20, { colour: 'pink' })], ['hidden']],
  ['three corners', [board, circle(30, 30, 6)], []],
  ['two corners', [board, circle(30, 30, 6, { mirror: true })], ['square-corners']],
  ['a piece of a fifth', [board, post(41.05)], ['split']],
  ['a piece under a fifth', [board, post(40.8)], []],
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
