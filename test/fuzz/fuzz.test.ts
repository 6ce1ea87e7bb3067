import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FORMATS, fuzz, requireNumbers } from './fuzz.ts';

const FIRST = Number(process.env.SEED ?? 1);

test.each(FORMATS)('mutations of %s are refused or used, without a fault', async (format) => {
  // It goes on until it has seen both, so that a sample that has gone stale cannot pass unread.
  const outcomes = new Set<boolean>();
  for (let cases = 0; cases < 12 || (outcomes.size < 2 && cases < 200); cases++)
    outcomes.add(await fuzz(format, FIRST + cases));
  expect(outcomes.size).toBe(2);
});

test.each(['NaN', '-Infinity', '1e+21'])('%s in a compressed stream is found', (number) => {
  const pdf = Buffer.concat([Buffer.from('<<\n/Filter /FlateDecode\n>>\nstream\n'), deflateSync(`0 ${number} m`)]);
  expect(() => requireNumbers(pdf)).toThrow('The PDF holds');
});
