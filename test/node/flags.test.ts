import { expect, test } from 'vitest';
import { collectingProblems } from '../../src/engine/core/problem.ts';
import { parsePort } from '../../src/node/flags.ts';
import { saying } from '../support/words.ts';

test.each([
  ...['x', '', '80.5', '1e3', '8,0', ' 80', '-1'].map((typed) => [typed, 'give a whole number']),
  ['65536', '65535'],
])('the port %j is refused', (typed, hint) => {
  const problems = [];
  collectingProblems(problems, () => parsePort(typed));
  expect(problems).toMatchObject([{ code: 'usage', hint: saying(hint) }]);
});

test('a port is from 0 to 65535', () => {
  expect(['0', '65535'].map(parsePort)).toEqual([0, 65535]);
});
