import { expect, test } from 'vitest';
import { BLACK } from '../../../src/engine/core/colour.ts';
import { boxOutline } from '../../../src/engine/core/path.ts';
import { at } from '../../../src/engine/scene/draw.ts';
import { patterned, tileOf } from '../../../src/engine/scene/pattern.ts';
import { rasterise } from '../../../src/node/images/pixels.ts';

const PITCH = 22;
const SIZE = { width: 100, height: 100 };

/** The pixels of a window onto a large area of the pattern, which is moved by `x` and `y`. */
async function seen(pattern, x, y) {
  const area = boxOutline({ x: -100, y: -100, width: 300, height: 300 });
  const content = at({ x, y }, patterned(area, pattern, PITCH, { stroke: BLACK, width: 7 }));
  return (await rasterise({ ...SIZE, content }, SIZE)).raw().toBuffer();
}

const meanDifference = (a, b) => a.reduce((total, value, index) => total + Math.abs(value - b[index]), 0) / a.length;

test.each(['stripes', 'waves'])('%s repeat after one tile, and not after half of one', async (pattern) => {
  const { width, height } = tileOf(pattern, PITCH);
  const still = await seen(pattern, 0, 0);
  expect(meanDifference(still, await seen(pattern, width, 0))).toBeLessThan(3);
  expect(meanDifference(still, await seen(pattern, 0, height))).toBeLessThan(3);
  expect(meanDifference(still, await seen(pattern, width / 2, 0))).toBeGreaterThan(50);
  expect(meanDifference(still, await seen(pattern, 0, height / 2))).toBeGreaterThan(50);
});
