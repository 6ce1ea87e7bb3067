import { expect, test } from 'vitest';
import { typeface } from '../../../src/engine/scene/font.ts';

const LETTERS = [...'AVTWYLPFfravyojq ,.-17"„«ŤďľřŮГТУАДЛЪгдтуя'];

test.each(['regular', 'bold'])('%s letters advance as fontkit lays them out', (weight) => {
  const { font, set } = typeface(weight);
  const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const ours = pairs.map((pair) => set(pair)[0]);
  expect(ours.map(({ advance }) => advance)).toEqual(
    pairs.map((pair) => font.layout(pair, { liga: false, calt: false, ccmp: false }).positions[0].xAdvance),
  );
  expect(ours.filter(({ advance, glyph }) => advance !== glyph.advanceWidth).length).toBeGreaterThan(200);
});
