import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { TERMINAL } from '../../../cli/words.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { BIN, shapedeck } from '../../support/cli.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';
import { AGAIN, contentsOf, IS_WINDOWS, meeting, twoBuilt } from './support.ts';

const SECOND_PDF = { call: 'writeFile', path: 'two/\\.shapedeck-[^/]*/5' };
const hiddenIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('.'));

// Windows cannot send a signal that a process may catch.
describe.skipIf(IS_WINDOWS)('a signal', () => {
  test.each([
    ['SIGINT', 130, { call: 'readFileSync', path: 'cards/cat' }],
    ['SIGTERM', 143, { call: 'mkdtempSync', path: 'out/one' }],
    ['SIGINT', 130, SECOND_PDF],
    ['SIGTERM', 143, SECOND_PDF],
  ])('%s ends with %i at %j, and leaves the last output', async (signal, status, when) => {
    const { home, out, before } = await twoBuilt();
    const stderr = `${ENGLISH.say(TERMINAL.interrupted)}\n`;
    expect(meeting([{ ...when, with: signal }], AGAIN, home)).toMatchObject({ status, stdout: '', stderr });
    expect(contentsOf(out)).toEqual(before);
  });

  test('stops the reading of 5,000 cards before the last is opened', () => {
    const home = scratch(Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`cards/c${n}.yaml`, CAT])));
    const faults = [
      { call: 'readFileSync', path: '/c10\\.yaml', with: 'SIGINT' },
      { call: 'readFileSync', path: '/c4999\\.yaml', with: 'SIGKILL' },
    ];
    expect(meeting(faults, ['build'], home).status).toBe(130);
    expect(readdirSync(home)).toEqual(['cards']);
  });

  test('that comes during the renames lets them end, and claims no stop', async () => {
    const { home, out } = await twoBuilt();
    const run = meeting([{ call: 'renameSync', path: '> out/one/choice', with: 'SIGINT' }], AGAIN, home);
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(readJson(out, 'two/manifest.json').files[0].options.paper.height).toBe(279.4);
  });

  test('SIGKILL leaves a hidden folder, which the next build clears', async () => {
    const { home, out, before, rebuild } = await twoBuilt();
    meeting([{ ...SECOND_PDF, with: 'SIGKILL' }], AGAIN, home);
    expect(hiddenIn(join(out, 'one'))).toHaveLength(1);
    expect(readdirSync(join(out, 'one', hiddenIn(join(out, 'one'))[0]))).toContain('lock');
    expect(contentsOf(out)).toMatchObject(before);
    await rebuild();
    expect(contentsOf(out)).toEqual(before);
  });

  test('SIGKILL between two renames leaves no false manifest, and the old files are kept', async () => {
    const { home, out, before, rebuild } = await twoBuilt();
    meeting([{ call: 'renameSync', path: '> out/one/choice', with: 'SIGKILL' }], AGAIN, home);
    expect(existsSync(join(out, 'one/manifest.json'))).toBe(false);
    await rebuild();
    const [hidden] = hiddenIn(join(out, 'one'));
    expect(Object.values(contentsOf(join(out, 'one', hidden)))).toContain(before[join('one', 'manifest.json')]);
  });
});

test("a build under way, another computer's and a lookalike are left alone; one that is days old is cleared", async () => {
  const { out, rebuild } = await twoBuilt();
  const folder = join(out, 'one');
  let running = '';
  await rebuild({}, () => {
    running ||= hiddenIn(folder)[0];
  });
  const kept = [running, '.shapedeck-00000000-999999999-abcdef', '.shapedeck-notes'];
  const old = '.shapedeck-00000000-7-abcdef';
  for (const name of [...kept, old]) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, '0'), '');
  }
  for (const name of [old, '.shapedeck-notes']) utimesSync(join(folder, name), 1e9, 1e9);
  await rebuild();
  expect(hiddenIn(folder).sort()).toEqual(kept.sort());
});

describe('a fault in the second deck changes neither', () => {
  test.each([
    ['ENOSPC', SECOND_PDF, 'the disk is full'],
    ['EIO', SECOND_PDF, '(EIO), so nothing was changed'],
    ['EROFS', { call: 'mkdtempSync', path: 'out/two' }, 'allow writing there'],
    ['EBUSY', { call: 'renameSync', path: '^out/two/picture' }, 'picture-cards.pdf" is locked'],
    ['EPERM', { call: 'renameSync', path: '/\\d+ > out/two/choice' }, 'choice-cards.pdf" is locked'],
  ])('%s', async (code, when, says) => {
    const { home, out, before } = await twoBuilt();
    const run = meeting([{ ...when, with: code }], AGAIN, home);
    expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(says) });
    expect(contentsOf(out)).toEqual(before);
  });

  test("a stranger's file is refused before a page is drawn", async () => {
    const { out, rebuild } = await twoBuilt();
    writeFileSync(join(out, 'two/choice-cards.pdf'), 'mine');
    const before = contentsOf(out);
    await expect(rebuild({ paper: 'letter' }, () => expect.unreachable())).rejects.toThrow('not written by shapedeck');
    expect(contentsOf(out)).toEqual(before);
  });

  test('a read-only PDF', async () => {
    const { out, rebuild, before } = await twoBuilt();
    chmodSync(join(out, 'two/choice-cards.pdf'), 0o444);
    await expect(rebuild({ paper: 'letter' })).rejects.toThrow('cannot write to');
    expect(contentsOf(out)).toEqual(before);
  });

  // No folder is read-only to root, nor through chmod on Windows. EROFS above stands in.
  test.skipIf(IS_WINDOWS || process.getuid?.() === 0)('a read-only folder', async () => {
    const { out, rebuild, before } = await twoBuilt();
    chmodSync(join(out, 'two'), 0o555);
    const refused = rebuild({ paper: 'letter' }).finally(() => chmodSync(join(out, 'two'), 0o755));
    await expect(refused).rejects.toThrow(`cannot write to "${join(out, 'two')}"`);
    expect(contentsOf(out)).toEqual(before);
  });
});

test.skipIf(IS_WINDOWS)('a real limit on file size reads as a full disk', async () => {
  const { home, out, before } = await twoBuilt();
  const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, BIN, ...AGAIN];
  const { status, stderr } = spawnSync('sh', limited, { cwd: home, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('the disk is full')]);
  expect(contentsOf(out)).toEqual(before);
});

describe('a command that replaces source files', () => {
  const BROKEN = CAT.replace('colour: yellow', 'colour: pink');
  const OLD = { 'cards/a.yaml': BROKEN, 'cards/b.yaml': BROKEN, 'languages/nl.yaml': 'names:\n  Cat: Kat\n' };
  const textsIn = (home: string) =>
    Object.fromEntries(Object.keys(OLD).map((name) => [name, readFileSync(join(home, name), 'utf8')]));

  test.skipIf(IS_WINDOWS).each([
    ['fix --write', 'a\\.yaml$', []],
    ['fix --write', '> .*cards/b\\.yaml$', ['cards/a.yaml']],
    ['translate nl', '> .*languages/nl\\.yaml$', []],
  ])('%s, killed at the rename %s, leaves every file in its place', (line, path, changed) => {
    const home = scratch(OLD);
    expect(meeting([{ call: 'renameSync', path, with: 'SIGKILL' }], line.split(' '), home).status).toBe(null);
    const now = textsIn(home);
    expect(Object.keys(OLD).filter((name) => now[name] !== OLD[name])).toEqual(changed);
    expect(shapedeck(['check'], home).status).toBe(1);
  });

  test('puts the first file back if the second cannot be replaced', () => {
    const home = scratch(OLD);
    const fault = { call: 'renameSync', path: '> .*cards/b\\.yaml$', with: 'EIO' };
    expect(meeting([fault], ['fix', '--write'], home).stderr).toContain('nothing was changed');
    expect(textsIn(home)).toEqual(OLD);
    expect(hiddenIn(join(home, 'cards'))).toEqual([]);
  });
});

test('a rename that a virus scanner holds up is tried again', async () => {
  const { home, out } = await twoBuilt();
  const held = { call: 'renameSync', path: '> out/one/choice', with: 'EPERM', times: 3 };
  expect(meeting([held], AGAIN, home)).toMatchObject({ status: 0, stderr: '' });
  expect(readJson(out, 'one/manifest.json').files[1].options.paper.height).toBe(279.4);
});

test('a first build that fails leaves no folder behind', () => {
  const home = scratch({ 'one/cat.yaml': CAT, 'two/cat.yaml': CAT });
  const locked = { call: 'renameSync', path: '> out/two', with: 'EBUSY' };
  expect(meeting([locked], [...AGAIN, '--only', 'cat'], home).stderr).toContain('is locked');
  expect(readdirSync(home).sort()).toEqual(['one', 'two']);
});

test('a file that cannot be put back is kept, and the message says where', async () => {
  const { home, out } = await twoBuilt();
  const old = readFileSync(join(out, 'one/choice-cards.pdf'));
  const { stderr } = meeting([{ call: 'renameSync', path: '> out/one/choice', with: 'EIO' }], AGAIN, home);
  expect(stderr).not.toContain('nothing was changed');
  const folder = join(home, /is kept in "(.*)"/.exec(stderr)?.[1] ?? '');
  expect(readFileSync(join(folder, 'old-1-choice-cards.pdf')).equals(old)).toBe(true);
});

test('a hidden folder that cannot be removed does not fail a build that is done', async () => {
  const { home } = await twoBuilt();
  expect(meeting([{ call: 'rmSync', path: 'shapedeck-', with: 'EBUSY' }], AGAIN, home).status).toBe(0);
});

test('decks whose names differ only in case are refused, as they are one folder on some systems', () => {
  const home = scratch({ 'a/Pets/cat.yaml': CAT, 'b/pets/cat.yaml': CAT });
  expect(shapedeck(['build', 'a/Pets', 'b/pets'], home).status).toBe(2);
});

test.each(['points cat', 'check --json', '--help', 'build shapes --parts choice-cards'])(
  'a closed pipe is silent: %s',
  async (line) => {
    const child = spawn(process.execPath, [BIN, ...line.split(' ')], { cwd: scratch() });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([status, stderr]).toEqual([0, '']);
  },
);

test('the summary tells how to flip only if there are cards', () => {
  const summary = (part: string) => shapedeck(['build', 'shapes', '--parts', part]).stdout;
  expect(summary('score-sheet')).toMatch(/print at 100%, one-sided\.\n$/);
  expect(summary('choice-cards')).toMatch(/cards: flip on the long edge\.\n$/);
});
