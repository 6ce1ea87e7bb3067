import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, loadDeck, replayLog } from '../../src/index.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { CAT, scratch } from '../support/files.ts';
import { EXAMPLE, EXAMPLE_OUTPUT } from './example.ts';

test("the manual's example prints what its comments say", () => {
  const folder = scratch({ 'example.mjs': EXAMPLE });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(assetPath(), join(folder, 'node_modules/shapedeck'), 'junction');
  const { stdout, stderr } = spawnSync(process.execPath, ['example.mjs'], { cwd: folder, encoding: 'utf8' });
  expect([stderr, stdout]).toEqual(['', EXAMPLE_OUTPUT]);
  expect(existsSync(join(folder, 'print/shapes/picture-cards.pdf'))).toBe(true);
});

test('it exports just what is promised', async () => {
  expect(Object.keys(await import('../../src/index.ts')).sort()).toEqual([
    'ShapedeckError',
    'build',
    'cardAnswers',
    'loadDeck',
    'play',
    'replayLog',
    'scenery',
  ]);
});

test('a broken card is reported by loadDeck, and makes build reject, in the language asked for', async () => {
  const deck = scratch({ 'cards/cat.yaml': CAT.replace('colour: blue', 'colour: bluee') });
  const problems = [{ code: 'schema', file: 'cards/cat.yaml', line: 4, hint: 'nemá to být „blue“?' }];
  expect(await loadDeck(deck, { lang: 'cs' })).toMatchObject({ ok: false, problems });
  await expect(build(deck, { lang: 'cs', out: scratch() })).rejects.toMatchObject({ name: 'ShapedeckError', problems });
});

test.each([
  () => build('shapes', { paper: 'a44' }),
  () => loadDeck('shapes', { lang: 'nl' }),
  () => loadDeck('no such deck'),
  () => replayLog(null),
])('wrong arguments reject with a ShapedeckError: %s', async (call) => {
  await expect(call()).rejects.toMatchObject({ name: 'ShapedeckError' });
});
