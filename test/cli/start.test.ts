import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assetPath } from '../../src/node/package-path.ts';
import { BIN, shapedeck } from '../support/cli.ts';
import { scratch } from '../support/files.ts';

const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

test('V8 accepts the code cache that was compiled for it', () => {
  const ask = `console.log(require(${JSON.stringify(BIN)}).script.cachedDataRejected)`;
  expect(node('--eval', ask, 'shapedeck', 'points', 'cat').split('\n')).toContain('false');
});

test.each([
  ["is another Node's", (cache) => renameSync(cache, cache.replace(process.version, 'v18.0.0'))],
  ['is cut short', (cache) => writeFileSync(cache, readFileSync(cache).subarray(0, 100_000))],
  ['is empty', (cache) => writeFileSync(cache, '')],
])('a command gives the same, and writes no cache, when the code cache %s', (_, spoil) => {
  const home = scratch();
  const dist = join(home, 'dist');
  for (const name of ['dist', 'package.json']) cpSync(assetPath(name), join(home, name), { recursive: true });
  symlinkSync(assetPath('data'), join(home, 'data'), 'junction');
  const caches = () => readdirSync(dist).filter((name) => name.endsWith('.cache'));
  spoil(join(dist, caches()[0]));
  const before = caches();
  expect(node(join(dist, 'shapedeck.cjs'), 'points', 'cat')).toBe(shapedeck(['points', 'cat']).stdout);
  expect(caches()).toEqual(before);
});
