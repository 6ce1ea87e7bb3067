import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assetPath } from '../../../../../../src/node/package-path.ts';
import { deckOf } from '../../../../../support/cards.ts';
import { pink, read, seen, svg } from './drawn.ts';

const saved = (name) => readFileSync(assetPath(`test/fixtures/drawings/libreoffice/${name}.svg`), 'utf8');
const HOUSE = [/^blue square/, /^pink triangle/, /^yellow circle/].map((shape) => expect.stringMatching(shape));
const SHADOWS = expect.stringMatching(/^not-printed \d+: shadows/);

test.each(['plain', 'page-colour'])('%s gives its shapes', (name) => {
  expect(seen(saved(name))).toEqual(HOUSE);
});

test.each([
  'shadow',
  'shadow-and-border',
  'shadow-faint',
  'shadow-blurred',
  'shadow-in-group',
  'shadow-plain-shapes',
  'glow',
])('%s gives the shapes of the plain drawing, and one warning', (name) => {
  expect(seen(saved(name))).toEqual([...seen(saved('plain')), SHADOWS]);
});

test('a shape has the title that it was given, and no made-up name', () => {
  expect(read(saved('shadow')).content.picture.map(({ origin }) => origin.part)).toEqual([
    undefined,
    'roof',
    undefined,
  ]);
});

test('an inserted photo and a shape that was saved as an image are errors', () => {
  expect(seen(saved('photo'))).toEqual([...HOUSE, expect.stringMatching(/^schema .* is an image/), SHADOWS]);
  expect(seen(saved('soft-edge'))).toEqual(
    Array(3).fill(expect.stringMatching(/^schema .* saved this shape as an image/)),
  );
});

test.each([
  ['page-with-holes', /has a hole/],
  ['page-with-notch', /is not a circle, a square or a triangle/],
])('%s gives one error, for the shape and its borders together', (name, problem) => {
  expect(seen(saved(name))).toEqual([expect.stringMatching(problem)]);
});

test('a whole card with shadows is playable', async () => {
  const { cards, problems } = await deckOf({ 'deck.yaml': 'fit-drawings: true', 'vehicles/bus.svg': saved('bus') });
  expect(problems.map(({ severity, code }) => `${severity} ${code}`)).toEqual(['warning not-printed']);
  expect(cards[0].picture.map(({ origin }) => origin.part)).toEqual(Array(21).fill(undefined));
});

test.each([
  ['a hole', 'M0 0H100V100H0Z M40 40V50H50V40Z', /has a hole/],
  ['two holes', 'M0 0H100V100H0Z M10 10V20H20V10Z M40 40V50H50V40Z', /has a hole/],
  ['a notch', 'M0 0H100V100H60V80H40V100H0Z', /is not a circle, a square or a triangle/],
  ['a corner cut out', 'M0 0H80V20H100V100H0Z', /is not a circle, a square or a triangle/],
])('a shape with %s that fills the page is not taken for its colour', (_, d, problem) => {
  for (const fill of ['#eee', '#2a6099', 'green']) {
    const shape = `<path fill="${fill}" d="${d}"/>`;
    expect(seen(svg(shape))).toEqual([expect.stringMatching(problem)]);
    expect(seen(svg(`${shape}<circle fill="${pink}" cx="70" cy="40" r="9"/>`))).toEqual([
      'pink circle 61 31 18',
      expect.stringMatching(problem),
    ]);
  }
});

test.each([
  '<rect fill="#eee" width="100" height="100" rx="8"/>',
  '<path fill="#000" d="M0 0H100V100H0Z M1 1V99H99V1Z"/>',
])('a rounded page and a frame are passed over: %s', (backdrop) => {
  expect(seen(svg(`${backdrop}<circle cx="70" cy="40" r="9"/>`))).toEqual(['blue circle 61 31 18']);
});
