import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { deckOf } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';

const CARDS = ['--parts', 'picture-cards,choice-cards'];
const NO_UNIQUE = CAT.replace('part: nose, shape: circle, colour: yellow', 'part: nose, shape: circle, colour: pink');
const MISSPELT = CAT.replace('shape: square', 'shape: sqare');

function contents(folder: string) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]));
}

test('the built-in deck is written, the same bytes each time, and the build says what it wrote', () => {
  const [first, second] = [scratch(), scratch()];
  const { status, stdout, stderr } = shapedeck(['build', 'shapes', ...CARDS], first);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/picture-cards\.pdf +54 pieces +9 sheets/);
  expect(stdout).toMatch(/choice-cards\.pdf +15 pieces +1 sheet/);
  expect(stdout).toContain('10 sheets in all, on A4');
  shapedeck(['build', 'shapes', ...CARDS], second, { TZ: 'Asia/Tokyo', LANG: 'cs_CZ.UTF-8' });
  expect(contents(join(second, 'out', 'shapes'))).toEqual(contents(join(first, 'out', 'shapes')));
});

test('with invalid cards it lists every problem, exits 1 and leaves the last output as it was', () => {
  const deck = deckOf(2);
  const out = join(deck, 'out', 'deck');
  expect(shapedeck(['build', '.', ...CARDS], deck).status).toBe(0);
  const before = contents(out);
  writeFileSync(join(deck, 'cards', 'one.yaml'), NO_UNIQUE);
  writeFileSync(join(deck, 'cards', 'two.yaml'), MISSPELT);

  const { status, stdout, stderr } = shapedeck(['build', '.', ...CARDS], deck);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/one\.yaml.*\[no-unique\]/);
  expect(stderr).toMatch(/one\.yaml.*\[many-missing\]/);
  expect(stderr).toMatch(/two\.yaml:4.*\[schema\]/);
  expect(stderr).toContain('--skip-invalid');
  expect(shapedeck(['build', '.', '--json'], deck).json.ok).toBe(false);
  expect(contents(out)).toEqual(before);

  const skipping = shapedeck(['build', '.', ...CARDS, '--skip-invalid', '--json'], deck);
  expect([skipping.status, skipping.json.decks[0].skipped]).toEqual([0, ['one', 'two']]);
  expect(readJson(out, 'manifest.json').pieces).toHaveLength(17);
});

test('--skip-invalid does not print a deck with no card left', () => {
  const deck = deckOf(0, { 'cards/one.yaml': NO_UNIQUE });
  expect(shapedeck(['build', '.', '--skip-invalid'], deck).status).toBe(1);
  expect(existsSync(join(deck, 'out'))).toBe(false);
});

test.each(['choice-cards.pdf', 'manifest.json'])("a stranger's %s is replaced only with --force", (name) => {
  const deck = deckOf(1, { [`out/deck/${name}`]: 'mine', 'out/deck/notes.txt': 'mine' });
  const out = join(deck, 'out', 'deck');
  const before = contents(out);
  const { status, stderr } = shapedeck(['build', '.', ...CARDS], deck);
  expect(status).toBe(1);
  expect(stderr).toContain('was not written by shapedeck');
  expect(contents(out)).toEqual(before);
  expect(shapedeck(['build', '.', ...CARDS, '--force'], deck).status).toBe(0);
  expect(contents(out)[name]).not.toBe(before[name]);
  expect(contents(out)['notes.txt']).toBe(before['notes.txt']);
});

test("calibrate writes its page, but not over a stranger's file", () => {
  const folder = scratch({ 'mine.pdf': 'mine' });
  expect(shapedeck(['calibrate', '--back-offset', '-1,2'], folder).status).toBe(0);
  expect(existsSync(join(folder, 'out', 'calibration.pdf'))).toBe(true);
  expect(shapedeck(['calibrate', '--out', 'mine.pdf'], folder).status).toBe(1);
  expect(readFileSync(join(folder, 'mine.pdf'), 'utf8')).toBe('mine');
});

test('a wrong flag exits 2', () => {
  const { status, stderr } = shapedeck(['build', 'shapes', '--bleed', 'wide']);
  expect(status).toBe(2);
  expect(stderr).toContain('--bleed');
});

test('progress shows on a terminal, and is wiped at the end', () => {
  // A terminal, and a clock by which every page is slow.
  const folder = scratch({
    'terminal.mjs': 'process.stderr.isTTY = true; let now = 0; performance.now = () => (now += 1000);',
  });
  const NODE_OPTIONS = `--import=${pathToFileURL(join(folder, 'terminal.mjs'))}`;
  const { stderr, stdout } = shapedeck(['build', deckOf(7), '--parts', 'picture-cards'], folder, { NODE_OPTIONS });
  expect(stderr).toMatch(/█+░+ 2\/4 picture-cards\.pdf/);
  expect(stderr.endsWith('\r\x1b[K')).toBe(true);
  expect(stdout).not.toContain('█');
});
