import { describe, expect, test } from 'vitest';
import { cardText, entriesWith } from '../support/cards.ts';
import { shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';

const TIED = cardText(...entriesWith([3, 3, 3, 4, 4, 0, 6, 1, 2]));
const ESCAPE = '\x1b[';

describe('points', () => {
  test('the cat gives the published example', () => {
    const { status, json, stderr } = shapedeck(['points', 'cat', '--json']);
    expect([status, stderr]).toEqual([0, '']);
    expect(json).toMatchObject({
      card: 'cat',
      category: 'mammals',
      playable: true,
      counts: { 'pink-square': 0, 'yellow-circle': 1 },
      points: { triangle: 4, circle: 2, square: 0, blue: 4, yellow: 2, pink: 0 },
      dominant: { shape: 'triangle', colour: 'blue' },
      missing: 'pink-square',
      unique: 'yellow-circle',
      choices: { 'blue-circle': 6, 'circle-square': 2 },
      problems: [],
    });
    expect(Object.entries(json.choices)[0]).toEqual(['blue-triangle', 8]);
    expect(Object.values(json.choices)).toEqual([8, 6, 6, 6, 6, 4, 4, 4, 4, 4, 2, 2, 2, 2, 0]);
  });

  test('shows just the choices asked for', () => {
    expect(shapedeck(['points', 'cat', 'Square+circle', 'modrý kruh']).stdout).toBe(
      'circle-square  2\nblue-circle    6\n',
    );
  });

  test('a tie gives nulls, exit 1 and still one JSON value', () => {
    const { status, json, stderr } = shapedeck(['points', 'a.yaml', '--json'], scratch({ 'a.yaml': TIED }));
    expect(status).toBe(1);
    expect(json).toMatchObject({
      playable: false,
      points: { blue: null, yellow: null, pink: 0, triangle: 4 },
      dominant: { shape: 'triangle', colour: null },
      choices: { 'blue-circle': null, 'pink-yellow': null, 'pink-circle': 2, 'circle-triangle': 6 },
      missing: 'pink-square',
      problems: [{ code: 'colour-tie' }],
    });
    expect(stderr).toBe('a.yaml:2: error: blue and yellow tie at 9: recolour or add one [colour-tie]\n');
  });

  test('is plain when piped or under NO_COLOR', () => {
    const run = (env) => shapedeck(['points', 'cat', '--lang', 'ru'], undefined, env).stdout;
    expect(run({})).toMatch(/^Кошка[\s\S]*розовый квадрат/);
    expect(run({})).not.toContain(ESCAPE);
    expect(run({ FORCE_COLOR: '1' })).toContain(ESCAPE);
    expect(run({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain(ESCAPE);
  });
});

describe('check', () => {
  test('lists the problems of every card', () => {
    const folder = scratch({ 'd/cards/a.yaml': TIED, 'd/cards/b.json': '{', 'd/cards/cat.yaml': CAT });
    const { status, json } = shapedeck(['check', 'd', '--json'], folder);
    expect(status).toBe(1);
    expect(json).toMatchObject({
      ok: false,
      cards: [{ playable: false }, { playable: false, missing: null }, { playable: true }],
      problems: [
        { severity: 'error', code: 'colour-tie', card: 'a', file: 'cards/a.yaml', line: 2 },
        { severity: 'error', code: 'syntax', card: 'b', file: 'cards/b.json', line: 1 },
      ],
    });
    const { stdout } = shapedeck(['check', 'd'], folder);
    expect(stdout).toContain('3 cards, 1 playable: 2 errors, 0 warnings');
    expect(stdout).not.toContain('evenly');
  });

  test('a broken deck.yaml still gives JSON', () => {
    const { status, json } = shapedeck(['check', '--json'], scratch({ 'deck.yaml': 'titel: x' }));
    expect([status, json]).toMatchObject([1, { ok: false, cards: [], problems: [{ file: 'deck.yaml', line: 1 }] }]);
  });

  test('a warning alone exits 0', () => {
    const { status, stderr } = shapedeck(['check'], scratch({ 'cards/cat.yaml': CAT, 'cards/more.ods': '' }));
    expect([status, stderr]).toEqual([0, expect.stringContaining('warning')]);
  });

  test.each([
    ['the built-in deck, outside any other', [], { 'notes.yaml': `shapes: ${'#'.repeat(80)}\n` }, 54],
    ['loose cards in this folder', [], { 'cat.yaml': CAT }, 1],
    ['a folder that is a deck, over a built-in name', ['shapes'], { 'shapes/cards/cat.yaml': CAT }, 1],
    ['a built-in name, over a folder that is no deck', ['shapes'], { 'shapes/notes.txt': '' }, 54],
    ['one card of a deck', ['cards/a.yaml'], { 'cards/a.yaml': CAT, 'cards/b.yaml': TIED }, 1],
  ])('finds %s', (_, args, files, count) => {
    const { status, json } = shapedeck(['check', ...args, '--json'], scratch(files));
    expect([status, json.cards.length]).toEqual([0, count]);
  });
});

test.each([
  ['chek', 'did you mean "check"?'],
  ['check --jsno', 'did you mean "--json"?'],
  ['chek --paper a4', 'unknown command "chek"'],
  ['--lang en', 'name a command: see shapedeck --help'],
  ['check -x', 'did not expect "x"'],
  ['check --lang', '--lang needs a value'],
  ['check nowhere', 'there is no deck at "nowhere"'],
  ['check a b --lang cs', '„b“ je tu navíc'],
  ['points', 'something is missing from "points <card> [choices..]": see'],
  ['points dgo', 'did you mean "dog"?'],
  ['points fox.yaml', '"fox.yaml" does not exist'],
  ['points cat blue-circel', 'did you mean "blue-circle"?'],
  ['points check --deck', '--deck needs a value: see shapedeck points --help'],
  ['points cat --lang nl', 'or ru, not "nl"'],
])('%s is wrong usage', (line, words) => {
  const { status, stdout, stderr } = shapedeck(line.split(' '));
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
});
