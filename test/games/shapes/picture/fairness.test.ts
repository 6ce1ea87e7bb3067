import { expect, test } from 'vitest';
import { colourAreas, pictureDifficulty, shownAreas } from '../../../../src/games/shapes/picture/coverage.ts';
import { fairnessFaults } from '../../../../src/games/shapes/picture/fairness.ts';
import { cardText, circle, entriesWith, pictureOf, square } from '../../../support/cards.ts';
import { shapedeck } from '../../../support/cli.ts';
import { scratch } from '../../../support/files.ts';

/** Blue leads 10 to 4 to 3, and triangles 9 to 6 to 2. There is no pink square, and no yellow one yet. */
const BASE = [5, 3, 2, 2, 2, 0, 2, 2, 0];
const answer = (size) => square(80, 80, size, { colour: 'yellow' });
const codes = (counts, ...more) => fairnessFaults(pictureOf(...entriesWith(counts), ...more)).map(({ code }) => code);

test.each([
  ['a fair card', BASE, [answer(7)], []],
  ['a small answer', BASE, [answer(6.99)], ['small-answer']],
  ['shapes at 12 to 10', [8, 6, 2, 2, 2, 0, 2, 2, 0], [answer(7)], []],
  ['shapes at 13 to 11', [9, 7, 2, 2, 2, 0, 2, 2, 0], [answer(7)], ['close-count']],
  ['colours at 13 to 11', [9, 2, 2, 9, 2, 0, 2, 2, 0], [answer(7)], ['close-count']],
  ['a shape of 4', [9, 3, 2, 2, 2, 0, 2, 2, 0], [answer(7), circle(95, 95, 4)], []],
  ['a shape under 4', [9, 3, 2, 2, 2, 0, 2, 2, 0], [answer(7), circle(95, 95, 3.99)], ['small-shape']],
  ['40 shapes', [12, 6, 6, 6, 3, 0, 4, 2, 0], [answer(7)], []],
  ['41 shapes', [12, 6, 7, 6, 3, 0, 4, 2, 0], [answer(7)], ['crowded']],
])('%s', (_, counts, more, expected) => {
  expect(codes(counts, ...more)).toEqual(expected);
});

test('a colour covers only what later shapes leave of it', () => {
  const areas = colourAreas(
    ['blue', 'pink'],
    shownAreas(pictureOf(square(50, 50, 40), circle(50, 50, 30, { colour: 'pink' }))),
  );
  expect(areas.pink).toBeCloseTo(225 * Math.PI);
  expect(Math.abs(areas.blue - (1600 - 225 * Math.PI))).toBeLessThan(5);
});

test('a card is harder where the most frequent colour does not cover most', () => {
  const rated = (...more) => pictureDifficulty(pictureOf(...entriesWith([9, 3, 2, 2, 2, 0, 2, 2, 0]), ...more));
  expect(rated(answer(7))).toBe('easy');
  expect(rated(answer(30))).toBe('medium');
  expect(rated(answer(30), circle(80, 45, 30, { colour: 'pink' }))).toBe('hard');
});

test('check warns of an unfair card with --fair, and fails on it with --strict', () => {
  const deck = scratch({
    'a.yaml': cardText(...entriesWith(BASE), answer(5)),
    'b.yaml': cardText(...entriesWith(BASE), answer(7)),
  });
  const [plain, fair, strict] = [['--strict'], ['--fair'], ['--fair', '--strict']].map((flags) =>
    shapedeck(['check', deck, '--json', ...flags]),
  );
  expect(plain).toMatchObject({
    status: 0,
    json: { ok: true, problems: [], cards: [{ fair: false }, { fair: true }] },
  });
  const problems = [{ code: 'small-answer', severity: 'warning', card: 'a', file: 'a.yaml', line: 10 }];
  expect(fair).toMatchObject({ status: 0, json: { ok: true, problems, cards: [{ problems }, { problems: [] }] } });
  expect(strict).toMatchObject({ status: 1, json: { ok: false, problems } });
});
