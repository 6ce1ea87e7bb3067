import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/engine/core/limits.ts';
import { range } from '../../src/engine/core/list.ts';
import { SHAPES_LIMITS } from '../../src/games/shapes/rules/limits.ts';
import { requireNumbers } from '../fuzz/fuzz.ts';
import { read, seen, svg } from '../games/shapes/deck/readers/svg/drawn.ts';
import { shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';
import { gridCard, playable, SMALL_HEAP } from './too-much.ts';

function run(command: string, files: Record<string, string>) {
  const folder = scratch(files);
  const { status, json } = shapedeck([...command.split(' '), '--json'], folder, { NODE_OPTIONS: SMALL_HEAP });
  return { folder, status, json, codes: json.problems?.map(({ code }) => code) };
}

const cardOf = (...entries: string[]) => ({
  'cards/a.yaml': `category: birds\nshapes:\n${entries.map((entry) => `- {colour: blue, ${entry}}\n`).join('')}`,
});

test('5,400 cards of 40 shapes are checked', () => {
  const rows = [10, 20].map((y) => `shape: square, x: 2, y: ${y}, size: 3, repeat: {count: 20, dx: 4}`);
  const card = cardOf(...rows)['cards/a.yaml'];
  const { json, codes } = run('check', Object.fromEntries(range(5400).map((index) => [`cards/${index}.yaml`, card])));
  expect(json.cards.filter(({ counts }) => counts['blue-square'] === 40)).toHaveLength(5400);
  expect(codes).not.toContain('limit');
});

test('a deck with all the shapes that it may have is checked', () => {
  const rows = range(20).map((row) => `shape: square, x: 2, y: ${2 + 4 * row}, size: 3, repeat: {count: 25, dx: 4}`);
  const full = cardOf(...rows)['cards/a.yaml'];
  const count = SHAPES_LIMITS.deckShapes / SHAPES_LIMITS.shapes;
  const { json, codes } = run('check', Object.fromEntries(range(count).map((index) => [`cards/${index}.yaml`, full])));
  expect(json.cards).toHaveLength(count);
  expect(codes).not.toContain('limit');
});

test('as many needles as may cross are checked', () => {
  const count = Math.floor(Math.sqrt(2 * SHAPES_LIMITS.overlaps));
  const { codes } = run(
    'check',
    cardOf(`points: [[50, 2], [50.3, 98], [50.6, 98]], ring: {count: ${count}, x: 50, y: 50}`),
  );
  expect(codes).toContain('too-small');
  expect(codes).not.toContain('limit');
});

test('fix mends a small fault among 500 entries', () => {
  const card = gridCard((index) => (index === 1 ? [1, 2] : playable(index)));
  const { folder, status } = run('fix --write', { 'cards/a.yaml': card });
  const before = card.split('\n');
  const after = readFileSync(join(folder, 'cards/a.yaml'), 'utf8').split('\n');
  expect([status, after.filter((line, index) => line !== before[index]).length]).toEqual([0, 1]);
  expect(shapedeck(['check', '--json'], folder).json.cards).toMatchObject([{ playable: true }]);
});

test('remix gives a card of 120 entries other answers', () => {
  const { folder } = run('remix . --seed 1 --out new', { 'cards/a.yaml': gridCard(playable, 120) });
  const [before, after] = ['cards/a.yaml', 'new'].map(
    (deck) => shapedeck(['check', deck, '--json'], folder).json.cards[0],
  );
  expect(after.playable).toBe(true);
  expect(Object.values(after.counts).reduce((total, count) => total + count)).toBe(120);
  expect(after.missing).not.toBe(before.missing);
  expect(after.unique).not.toBe(before.unique);
});

test('huge and tiny numbers are reported', () => {
  const sizes = ['1e308', '1e-308', '1e9'].flatMap((size) =>
    ['circle', 'square', 'triangle'].map((shape) => `shape: ${shape}, x: 50, y: 50, size: ${size}, rotate: 1e308`),
  );
  const { codes, json } = run('check', cardOf('shape: circle, x: 50, y: 50, size: 9', ...sizes));
  expect(codes).toEqual(expect.arrayContaining(['off-card', 'too-small']));
  expect(JSON.stringify(json)).not.toMatch(/NaN|Infinity/);
});

test.each([
  ['30x600', '2000x2000'],
  ['600x600', '2000x2000'],
  ['30x30', 'a4'],
])('the longest texts are printed on cards of %s and %s paper', (card, paper) => {
  const long = 'W'.repeat(LIMITS.characters);
  const parts = ['picture-cards', 'choice-cards', 'box'];
  const { status, folder } = run(
    `build deck --paper ${paper} --parts ${parts.join()},rulebook,score-sheet,start-here`,
    {
      'deck/deck.yaml': `title: ${long}\ncard: ${card}\ncategories: {mammals: {name: ${long}}}`,
      'deck/cards/cat.yaml': CAT.replace(/^name:.*/m, `name: ${long}`),
    },
  );
  expect(status).toBe(0);
  for (const part of parts) requireNumbers(readFileSync(join(folder, 'out', 'deck', `${part}.pdf`)));
});

test('a covered shape is told from one whose middle shows', () => {
  const under = 'shape: circle, x: 50, y: 50, size: 40';
  const said = (cover: string) =>
    run('check', cardOf(under, cover)).json.problems.find(({ code }) => code === 'hidden').message;
  expect(said('shape: square, x: 50, y: 50, size: 60')).toContain('blue circle is completely covered');
  expect(said('shape: circle, x: 50, y: 30, size: 20, ring: {count: 8, x: 50, y: 50}')).toContain(
    'none of its outline',
  );
});

test('a drawing or an icon gets nothing from the files that it names', () => {
  const dot = '<circle cx="50" cy="50" r="9"/>';
  const folder = scratch({ 'other.svg': svg(`<g id="a">${dot}</g>`), 'name.txt': 'Outside', 'a.css': '*{fill:pink}' });
  const linked = [
    `<use href="${join(folder, 'other.svg')}#a"/>`,
    `<image width="9" height="9" href="${join(folder, 'other.svg')}"/>`,
  ];
  for (const link of linked) {
    expect(read(svg(dot + link)).problems).toMatchObject([{ severity: 'error' }]);
    const deck = {
      'deck.yaml': 'categories: {mammals: {icon: a.svg}}',
      'a.svg': svg(dot + link),
      'cards/cat.yaml': CAT,
    };
    expect(run('check', deck).json.problems).toMatchObject([{ severity: 'error', file: 'a.svg' }]);
  }
  expect(seen(svg(`<style>@import "${join(folder, 'a.css')}";</style>${dot}`))[0]).toMatch(/^blue circle/);
  const entity = `<!DOCTYPE svg [<!ENTITY a SYSTEM "${join(folder, 'name.txt')}">]>`;
  expect(read(entity + svg(`<title>&a;</title>${dot}`))).toMatchObject({
    content: undefined,
    problems: [{ code: 'syntax' }],
  });
});
