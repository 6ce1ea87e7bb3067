import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordOf, sum } from '../../../../src/engine/core/list.ts';
import { amendments, fewestRecolourings } from '../../../../src/games/shapes/mend/amendments.ts';
import { patchesOf, recoloured } from '../../../../src/games/shapes/mend/recolour.ts';
import { countFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { expand } from '../../../../src/games/shapes/picture/expand.ts';
import { countsOf } from '../../../../src/games/shapes/picture/picture.ts';
import { COLOURS, COMBINATIONS, SHAPES } from '../../../../src/games/shapes/rules/features.ts';
import { shapedeck } from '../../../support/cli.ts';
import { CAT, scratch } from '../../../support/files.ts';

const entry = (shape) =>
  fc.record({
    shape: fc.constant(shape),
    colour: fc.constantFrom(...COLOURS),
    x: fc.constant(50),
    y: fc.constant(50),
    size: fc.integer({ min: 3, max: 30 }),
    repeat: fc.record({ count: fc.constantFrom(1, 1, 2, 2, 2, 3, 4) }),
    lock: fc.constantFrom(false, false, false, false, true),
  });
const pictureOf = (perShape) =>
  fc
    .tuple(...SHAPES.map((shape) => fc.array(entry(shape), { minLength: perShape, maxLength: perShape })))
    .map((lists) => expand(lists.flat(), ({ lock }) => ({ lock })));

/** The least [entries, area] over every colouring there is. */
function byBruteForce(patches) {
  const counts = recordOf(COMBINATIONS, () => 0);
  let least: number[] | undefined;
  const visit = (index, entries, area) => {
    const patch = patches[index];
    if (least && (entries > least[0] || (entries === least[0] && area >= least[1]))) return;
    if (!patch && countFaults(counts).length === 0) least = [entries, area];
    for (const colour of !patch ? [] : patch.origin.lock ? [patch.colour] : COLOURS) {
      const changed = Number(colour !== patch.colour);
      counts[`${colour}-${patch.kind}`] += patch.count;
      visit(index + 1, entries + changed, area + changed * patch.area);
      counts[`${colour}-${patch.kind}`] -= patch.count;
    }
  };
  visit(0, 0, 0);
  return least;
}

describe('the search', () => {
  test('finds the fewest entries, then the least area, just as trying every colouring does', () => {
    let solved = 0;
    fc.assert(
      fc.property(pictureOf(3), (picture) => {
        const patches = patchesOf(picture);
        const least = byBruteForce(patches);
        const changes = fewestRecolourings(picture);
        expect(changes?.size).toBe(least?.[0]);
        if (!changes) return;
        solved++;
        expect(sum(patches, ({ origin, area }) => (changes.has(origin) ? area : 0))).toBeCloseTo(least[1], 6);
        expect([...changes.keys()].filter(({ lock }) => lock)).toEqual([]);
        expect(countFaults(countsOf(recoloured(picture, changes)))).toEqual([]);
      }),
      { numRuns: 80 },
    );
    expect(solved).toBeGreaterThan(10);
  });

  test('mends any card of 60 entries whose shapes do not tie', () => {
    fc.assert(
      fc.property(pictureOf(20), (picture) => {
        for (const { origin } of picture) origin.lock = false;
        fc.pre(!countFaults(countsOf(picture)).some(({ code }) => code === 'shape-tie'));
        expect(countFaults(countsOf(recoloured(picture, fewestRecolourings(picture))))).toEqual([]);
      }),
      { numRuns: 10 },
    );
  });

  test('whatever it says to add or remove makes the counts playable', () => {
    fc.assert(
      fc.property(fc.record(recordOf(COMBINATIONS, () => fc.nat(5))), (counts) => {
        const ways = amendments(counts);
        expect(ways.length).toBeGreaterThan(0);
        for (const way of ways) {
          const after = { ...counts };
          for (const { combination, by } of way) after[combination] += by;
          expect(Math.min(...Object.values(after))).toBe(0);
          expect(countFaults(after)).toEqual([]);
        }
      }),
    );
  });
});

describe('the command', () => {
  const spoilt = CAT.replace('nose, shape: circle, colour: yellow', 'nose, shape: circle, colour: blue');
  const read = (folder, name = 'cat.yaml') => readFileSync(join(folder, name));

  test('shows the change, and writes nothing unless asked', () => {
    const folder = scratch({ 'cat.yaml': spoilt });
    const { status, json } = shapedeck(['fix', '.', '--json'], folder);
    expect(status).toBe(1);
    expect(json.cards[0].recolour).toEqual([
      { file: 'cat.yaml', line: 22, part: 'knot', shape: 'square', count: 1, from: 'blue', to: 'pink' },
    ]);
    expect(read(folder).toString()).toBe(spoilt);
  });

  test.each([
    ['comments and spacing', (text) => Buffer.from(`# my blue cat\n${text.replaceAll('}\n', '}   # blue?\n\n')}`)],
    ['a BOM and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    [
      'quotes and capitals',
      (text) => Buffer.from(text.replace(/colour: (\w+)/g, (_, word) => `Color: "${word.toUpperCase()}"`)),
    ],
    ['Czech words', (text) => Buffer.from(text.replaceAll('blue', 'modrá').replaceAll('pink', 'růžová'))],
  ])('--write changes one word and keeps %s', (_, saved) => {
    const folder = scratch({ 'cat.yaml': saved(spoilt) });
    chmodSync(join(folder, 'cat.yaml'), 0o600);
    const { mode } = statSync(join(folder, 'cat.yaml'));
    expect(shapedeck(['fix', 'cat.yaml', '--write'], folder).status).toBe(0);
    expect(read(folder)).toEqual(
      saved(spoilt.replace('knot, shape: square, colour: blue', 'knot, shape: square, colour: pink')),
    );
    expect(statSync(join(folder, 'cat.yaml')).mode).toBe(mode);
  });

  test('keeps a locked entry', () => {
    const folder = scratch({ 'cat.yaml': spoilt.replace('part: knot,', 'part: knot, lock: true,') });
    const { recolour } = shapedeck(['fix', '--json'], folder).json.cards[0];
    expect(recolour).toMatchObject([{ part: 'nose', from: 'blue', to: 'yellow' }]);
  });

  test('leaves a file alone when a word paints other entries too', () => {
    const anchored = `${spoilt.replace('knot, shape: square, colour: blue', 'knot, shape: square, colour: &k blue')}  - {shape: triangle, colour: *k, x: 80, y: 12, size: 9, repeat: {count: 2, dx: 10}}\n`;
    const folder = scratch({ 'cat.yaml': anchored });
    const { status, json } = shapedeck(['fix', '--write', '--json'], folder);
    expect([status, json.problems[0].code]).toEqual([1, 'by-hand']);
    expect(read(folder).toString()).toBe(anchored);
  });

  test('says what to add or remove when shapes tie', () => {
    const folder = scratch({ 'cat.yaml': `${CAT}  - {shape: square, colour: blue, x: 85, y: 15, size: 8}\n` });
    const { status, stdout } = shapedeck(['fix', '--write'], folder);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /colour cannot help\n {2}add 1 × \w+ (circle|square)\n {2}or remove 1 × \w+ (circle|square)/,
    );
  });
});
