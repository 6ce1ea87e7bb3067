import { expect, test } from 'vitest';
import { round } from '../../../../src/engine/core/geometry.ts';
import { circle, pictureOf, square, triangle } from '../../../support/cards.ts';

const at = (point) => point.map((value) => round(value)).join(',');
/** Each circle as "x,y r", each polygon as its corners in the order of their text. */
const drawn = (...entries) =>
  pictureOf(...entries).map(({ figure }) =>
    figure.kind === 'circle'
      ? `${at(figure.centre)} r${round(figure.radius)}`
      : figure.corners.map(at).sort().join(' '),
  );

test.each([
  ["a circle's size is its diameter", circle(20, 30, 10), ['20,30 r5']],
  ["a square's size is its side", square(20, 30, 10), ['15,25 15,35 25,25 25,35']],
  ['a triangle is equilateral, about the centre of its box', triangle(50, 50, 20), ['40,58.66 50,41.34 60,58.66']],
  ['height', triangle(50, 50, 20, { height: 40 }), ['40,70 50,30 60,70']],
  ['rotate is clockwise', triangle(50, 50, 20, { height: 40, rotate: 90 }), ['30,40 30,60 70,50']],
  ['points', '{colour: blue, points: [[10, 10], [10, 30], [40, 10]]}', ['10,10 10,30 40,10']],
  ['repeat', circle(10, 10, 4, { repeat: { count: 3, dx: 5, dy: -1 } }), ['10,10 r2', '15,9 r2', '20,8 r2']],
  [
    'a ring goes clockwise',
    circle(50, 10, 4, { ring: { count: 4, x: 50, y: 50 } }),
    ['50,10 r2', '90,50 r2', '50,90 r2', '10,50 r2'],
  ],
  [
    'a ring turns its copies',
    triangle(50, 20, 20, { height: 20, ring: { count: 2, x: 50, y: 50 } }),
    ['40,30 50,10 60,30', '40,70 50,90 60,70'],
  ],
  ['mirror: true', circle(10, 10, 4, { mirror: true }), ['10,10 r2', '90,10 r2']],
  ['mirror: false', circle(10, 10, 4, { mirror: false }), ['10,10 r2']],
  ['mirror: 0 is a line', circle(10, 10, 4, { mirror: 0 }), ['10,10 r2', '-10,10 r2']],
  [
    'a twin is a reflection',
    triangle(30, 50, 20, { height: 20, rotate: 90, mirror: 45 }),
    ['20,40 20,60 40,50', '50,50 70,40 70,60'],
  ],
  [
    'a group is scaled, rotated, then shifted',
    { group: [circle(10, 0, 4)], scale: 2, rotate: 90, x: 50, y: 10 },
    ['50,30 r4'],
  ],
  [
    'a group is copied whole, after its shift',
    { group: [circle(0, 0, 4), circle(5, 0, 6)], x: 10, mirror: true },
    ['10,0 r2', '15,0 r3', '90,0 r2', '85,0 r3'],
  ],
  [
    'groups nest, and mirror within their own frame',
    { group: [{ group: [circle(1, 0, 4, { mirror: 0 })], scale: 3 }], x: 20, y: 5 },
    ['23,5 r6', '17,5 r6'],
  ],
])('%s', (_, entry, expected) => {
  expect(drawn(entry)).toEqual(expected);
});

test('repeat, ring and mirror apply in that order, however they are written', () => {
  const entry = circle(20, 10, 4, { mirror: true, ring: { count: 2, x: 25, y: 50 }, repeat: { count: 2, dx: 3 } });
  expect(drawn(entry)).toEqual(
    ['20,10', '23,10', '30,90', '27,90', '80,10', '77,10', '70,90', '73,90'].map((centre) => `${centre} r2`),
  );
});

test("a group's lock and part hold for all inside", () => {
  const inside = [circle(1, 1, 4, { lock: false }), { group: [circle(1, 1, 4, { part: 'eye' })] }];
  const picture = pictureOf(
    { group: inside, lock: true, part: 'head' },
    circle(1, 1, 4),
    circle(1, 1, 4, { lock: true }),
  );
  expect(picture.map(({ origin }) => [origin.lock, origin.part, origin.line])).toEqual([
    [true, 'head', 3],
    [true, 'eye', 3],
    [false, undefined, 4],
    [true, undefined, 5],
  ]);
});
