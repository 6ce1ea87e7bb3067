import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/engine/core/limits.ts';
import { SHAPES_LIMITS } from '../../src/games/shapes/rules/limits.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { shapedeck } from '../support/cli.ts';
import { scratch } from '../support/files.ts';
import { PAST, SMALL_HEAP } from './too-much.ts';

describe.each(Object.entries(PAST))('past the limit on %s', (_, cases) => {
  test.each(Object.entries(cases))('%s is refused, in a small heap', (_, make) => {
    const { files, command = ['check'] } = make();
    const { status, json } = shapedeck([...command, '--json'], scratch(files), { NODE_OPTIONS: SMALL_HEAP });
    expect(json.problems).toContainEqual(expect.objectContaining({ code: 'limit', severity: 'error' }));
    expect(status).toBe(1);
  });
});

test('docs/limits.md states every limit, as the code has it', () => {
  const rows = readFileSync(assetPath('docs/limits.md'), 'utf8').matchAll(/^\|.*\| +([\d,]+)( MiB)? \| `(\w+)` +\|$/gm);
  const stated = [...rows].map(([, digits, mib, name]) => [
    name,
    Number(digits.replaceAll(',', '')) * (mib ? 2 ** 20 : 1),
  ]);
  expect(Object.fromEntries(stated)).toEqual({ ...LIMITS, ...SHAPES_LIMITS });
});
