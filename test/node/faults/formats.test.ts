import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diff } from '../../../src/commands/diff.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';
import { saying } from '../../support/words.ts';
import { contentsOf, twoBuilt } from './support.ts';

const LATER = 'version: 2\nnovelty: true\n';
const EMOTIONS = { 'deck.yaml': 'game: emotions' };
const refusal = (code: string, says: string) => ({
  problems: [{ code, message: saying(says) }],
});

test.each([
  ['deck.yaml', 'check', { 'cards/cat.yaml': CAT }],
  ['cards/cat.yaml', 'check', {}],
  ['emotions.yaml', 'check', EMOTIONS],
  ['phrases.yaml', 'check', EMOTIONS],
  ['board.yaml', 'build', EMOTIONS],
  ['game.json', 'score game.json', {}],
])('%s of a later version asks for an update, and nothing else', (file, line, others) => {
  const home = scratch({ ...others, [file]: file.endsWith('.json') ? '{"version": 2, "novelty": true}' : LATER });
  const { status, json } = shapedeck([...line.split(' '), '--json'], home);
  expect(status).toBe(1);
  expect(json.problems).toMatchObject([{ code: 'version', file, hint: 'update shapedeck' }]);
});

async function withManifest(edit: (text: string) => string) {
  const made = await twoBuilt();
  const path = join(made.out, 'two/manifest.json');
  writeFileSync(path, edit(readFileSync(path, 'utf8')));
  return { ...made, path, before: contentsOf(made.out), compare: () => diff(made.decks[1], made.out) };
}

test('a manifest of a later version stops build, diff and --changed', async () => {
  const { rebuild, compare, out, before } = await withManifest((text) => text.replace('"version":1', '"version":2'));
  for (const run of [() => rebuild({ paper: 'letter' }), compare, () => rebuild({ changed: true })])
    await expect(run()).rejects.toMatchObject(refusal('version', 'format version 2'));
  expect(contentsOf(out)).toEqual(before);
});

test.each([
  ['cut short', (text) => text.slice(0, 300)],
  ['without pieces', (text) => text.replace('"pieces"', '"pices"')],
  ['with a path for a name', (text) => text.replace('"name":"', '"name":"../')],
])('a manifest that is %s stops diff and --changed, and build replaces it', async (_, edit) => {
  const { rebuild, compare, out, before } = await withManifest(edit);
  await expect(compare()).rejects.toMatchObject(refusal('manifest', 'damaged'));
  await expect(rebuild({ changed: true })).rejects.toMatchObject(refusal('manifest', 'damaged'));
  expect(contentsOf(out)).toEqual(before);
  expect((await rebuild())[1].problems).toMatchObject([{ severity: 'warning', code: 'manifest' }]);
  expect((await compare()).changes).toEqual([]);
});

test.each(['{"name": "My app", "version": "3.1"}', '[]', ''])('the foreign manifest %j needs --force', async (text) => {
  const { rebuild, compare, out, path, before } = await withManifest(() => text);
  await expect(compare()).rejects.toMatchObject(refusal('manifest', 'not a manifest of shapedeck'));
  await expect(rebuild({ changed: true })).rejects.toMatchObject(refusal('manifest', 'not a manifest of shapedeck'));
  await expect(rebuild({ paper: 'letter' })).rejects.toMatchObject(refusal('io', 'not written by shapedeck'));
  expect(contentsOf(out)).toEqual(before);
  await rebuild({ force: true });
  expect(readJson(path).generator).toBe('shapedeck');
});

test('a manifest that an editor saved with a byte order mark and CRLF still compares', async () => {
  const { compare } = await withManifest((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect((await compare()).changes).toEqual([]);
});
