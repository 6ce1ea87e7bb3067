import { expect, test } from 'vitest';
import { parseColour } from '../../../../src/games/shapes/deck/parse-colour.ts';
import { inkOf } from '../../../../src/games/shapes/deck/readers/svg/css-colour.ts';

test.each([
  ['#F00', '#ff0000'],
  ['#1f6fc480', '#1f6fc4'],
  [' Navy ', '#000080'],
  ['rgb(0 112 192)', '#0070c0'],
  ['rgba(100%, 0, 300, 0.5)', '#ff00ff'],
  ['hsl(120, 100%, 25%)', '#008000'],
  ['hsl(120, 100, 25)', '#008000'],
  ['#ff0000 icc-color(FOGRA, 0, 1, 1, 0)', '#ff0000'],
])('%s is %s', (typed, hex) => {
  expect(parseColour(typed)).toBe(hex);
});

test.each(['bad', '123', '#12', 'transparent', 'constructor', 'color(', 'rgb(', 'rgb(1, 2)'])(
  '%s is no colour',
  (typed) => {
    expect(parseColour(typed)).toBeUndefined();
  },
);

test('only a colour with no opacity at all is transparent', () => {
  const clear = ['Transparent', '#fff0', '#12345600', 'rgba(0,0,0,0)', 'hsl(0 0% 0% / 0%)'];
  expect([...clear, '#000', '#00000001', 'rgb(0,0,0)'].filter((typed) => inkOf(typed).opacity === 0)).toEqual(clear);
});
