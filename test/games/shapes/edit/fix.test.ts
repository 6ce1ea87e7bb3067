import { chmodSync, chownSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, recordOf } from '../../../../src/engine/core/list.ts';
import { lostContrasts } from '../../../../src/games/shapes/edit/fix/contrasts.ts';
import { mendsOf } from '../../../../src/games/shapes/edit/fix/mends.ts';
import { patchesOf, recoloured } from '../../../../src/games/shapes/edit/fix/patches.ts';
import { countFaults, shapeFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { expand } from '../../../../src/games/shapes/picture/expand.ts';
import { asNumbers, countsOf } from '../../../../src/games/shapes/picture/picture.ts';
import { COLOURS, COMBINATIONS, SHAPES } from '../../../../src/games/shapes/rules/features.ts';
import { assetPath } from '../../../../src/node/package-path.ts';
import { circle, pictureOf as drawn, entriesWith, square } from '../../../support/cards.ts';
import { shapedeck } from '../../../support/cli.ts';
import { scratch } from '../../../support/files.ts';

const entry = (shape) =>
  fc.record({
    shape: fc.constant(shape),
    colour: fc.constantFrom(...COLOURS),
    x: fc.integer({ min: 30, max: 70 }),
    y: fc.integer({ min: 30, max: 70 }),
    size: fc.integer({ min: 4, max: 36 }),
    repeat: fc.record({ count: fc.constantFrom(1, 1, 2, 2, 2, 3, 4) }),
    lock: fc.constantFrom(false, false, false, false, true),
  });
const pictureOf = (perShape) =>
  fc
    .tuple(...SHAPES.map((shape) => fc.array(entry(shape), { minLength: perShape, maxLength: perShape })))
    .map((lists) => expand(lists.flat(), ({ lock }) => ({ lock })));

/** The least [shapes added or removed, entries recoloured] over every mend that adds or removes at most one shape. */
function byBruteForce(patches, accepts = () => true) {
  const counts = recordOf(COMBINATIONS, () => 0);
  const paints = [];
  let least = [2, 0];
  const visit = (index, moves, entries) => {
    if (moves > least[0] || (moves === least[0] && entries >= least[1])) return;
    const patch = patches[index];
    if (!patch) {
      const values = Object.values(counts);
      if (values.filter((count) => count < 2).length > 3 || !accepts(paints)) return;
      if (countFaults(counts).length === 0) least = [moves, entries];
      else if (moves === 0 && (least[0] > 1 || (least[0] === 1 && entries < least[1])))
        if (COMBINATIONS.some((each) => countFaults({ ...counts, [each]: counts[each] + 1 }).length === 0))
          least = [1, entries];
      return;
    }
    for (const colour of patch.origin.lock ? [patch.colour] : COLOURS) {
      paints[index] = colour;
      counts[`${colour}-${patch.kind}`] += patch.count;
      visit(index + 1, moves, entries + Number(colour !== patch.colour));
      counts[`${colour}-${patch.kind}`] -= patch.count;
    }
    paints[index] = null;
    if (!patch.origin.lock) visit(index + 1, moves + patch.count, entries);
  };
  visit(0, 0, 0);
  return least;
}

const movesOf = ({ add, remove }, picture) =>
  add.length + picture.filter(({ origin }) => remove.includes(origin)).length;

/** Each is playable, is what it says it is, spares the locks, and differs from the others. */
function expectSound(mends, picture) {
  expect(mends.length).toBeGreaterThan(0);
  expect(mends.length).toBeLessThanOrEqual(3);
  for (const { recolour, remove, add, picture: after } of mends) {
    expect(countFaults(countsOf(after))).toEqual([]);
    const kept = recoloured(picture, recolour).filter(({ origin }) => !remove.includes(origin));
    expect(after).toEqual([...kept, ...expand(add, () => ({ lock: false }))]);
    expect([...recolour.keys()].filter(({ lock }) => lock)).toEqual([]);
    expect(shapeFaults(after).length).toBeLessThanOrEqual(shapeFaults(kept).length);
  }
  expect(new Set(mends.map((mend) => asNumbers(mend.picture).join())).size).toBe(mends.length);
}

describe('the search', () => {
  test('adds or removes fewest, then keeps contrasts, then recolours fewest, just as trying everything does', () => {
    const seen = new Set();
    for (const picture of fc.sample(fc.noBias(pictureOf(3)), 50)) {
      if (countFaults(countsOf(picture)).length === 0) continue;
      const patches = patchesOf(picture);
      const lostBy = lostContrasts(picture, patches);
      const [any, apart] = [byBruteForce(patches), byBruteForce(patches, (paints) => lostBy(paints).length === 0)];
      const mends = mendsOf(picture);
      expectSound(mends, picture);
      const [first] = mends;
      if (any[0] > 1) expect(movesOf(first, picture)).toBeGreaterThan(1);
      else {
        const blends = apart[0] > any[0];
        expect([movesOf(first, picture), first.recolour.size, first.blends]).toEqual([
          ...(blends ? any : apart),
          blends,
        ]);
        if (blends) expect(mends[1].blends).toBe(false);
        seen.add(`${any[0]} ${blends}`);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['0 false', '1 false', '0 true']));
  });

  test('mends cards of 60 entries', () => {
    for (const picture of fc.sample(pictureOf(20), 4))
      if (countFaults(countsOf(picture)).length > 0) expectSound(mendsOf(picture), picture);
  });

  test.each([
    ['one shape', [circle(50, 50, 30)]],
    ['no bare ground', [square(50, 50, 100), circle(50, 50, 30, { colour: 'pink' })]],
    ['forty entries of one kind', range(40).map((at) => circle(5 + 10 * (at % 10), 5 + 10 * Math.floor(at / 10), 8))],
    ['all nine combinations locked', entriesWith([2, 3, 4, 2, 3, 4, 2, 3, 5]).map((each) => ({ ...each, lock: true }))],
  ])('mends a card with %s', (_, entries) => {
    const picture = drawn(...entries);
    expectSound(mendsOf(picture), picture);
  });

  test('of two equal mends, the fair one comes first', () => {
    // Either pink square may turn blue, and the other is then the unique shape.
    const squares = [square(80, 80, 12, { colour: 'pink' }), square(60, 80, 5, { colour: 'pink' })];
    const others = entriesWith([7, 3, 2, 2, 2, 0, 2, 2, 0]).map((each) => ({ ...each, lock: true }));
    const [first] = mendsOf(drawn(...squares, ...others));
    expect([first.fair, [...first.recolour.keys()][0].line]).toEqual([true, 4]);
  });
});

describe('the command', () => {
  const sample = (name) => readFileSync(assetPath('test/fixtures/cases/fix', name), 'utf8');
  const CAT = sample('cat.yaml');
  // Its knot or its tail could turn pink, but the knot is too small to be a fair answer.
  const TAIL = 'tail, shape: square, colour: ';
  const spoilt = CAT.replace('nose, shape: circle, colour: yellow', 'nose, shape: circle, colour: blue');
  const read = (folder, name = 'cat.yaml') => readFileSync(join(folder, name));

  test('shows the change, and writes nothing unless asked', () => {
    const folder = scratch({ 'cat.yaml': spoilt });
    const { status, json } = shapedeck(['fix', '.', '--json'], folder);
    expect(status).toBe(1);
    expect(json.cards[0].recolour).toEqual([
      { file: 'cat.yaml', line: 6, part: 'tail', shape: 'square', count: 1, from: 'yellow', to: 'pink' },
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
    [
      'Czech words',
      (text) =>
        Buffer.from(text.replaceAll('blue', 'modrá').replaceAll('pink', 'růžová').replaceAll('yellow', 'žlutá')),
    ],
  ])('--write changes one word and keeps %s', (_, saved) => {
    const folder = scratch({ 'cat.yaml': saved(spoilt) });
    chmodSync(join(folder, 'cat.yaml'), 0o666);
    if (process.getuid?.() === 0) chownSync(join(folder, 'cat.yaml'), 1234, 4321);
    const { mode, uid, gid } = statSync(join(folder, 'cat.yaml'));
    expect(shapedeck(['fix', 'cat.yaml', '--write'], folder).status).toBe(0);
    expect(read(folder)).toEqual(saved(spoilt.replace(`${TAIL}yellow`, `${TAIL}pink`)));
    expect(statSync(join(folder, 'cat.yaml'))).toMatchObject({ mode, uid, gid });
  });

  test('keeps a locked entry', () => {
    const folder = scratch({ 'cat.yaml': spoilt.replaceAll('part: tail,', 'part: tail, lock: true,') });
    const { recolour } = shapedeck(['fix', '--json'], folder).json.cards[0];
    expect(recolour).toMatchObject([{ part: 'eye', from: 'yellow', to: 'pink' }]);
  });

  test('leaves a file alone when a word paints other entries too', () => {
    const anchored = `${spoilt.replace(`${TAIL}yellow`, `${TAIL}&k yellow`)}  - {shape: triangle, colour: *k, x: 80, y: 12, size: 9}\n`;
    const folder = scratch({ 'cat.yaml': anchored });
    const { status, json } = shapedeck(['fix', '--write', '--json'], folder);
    expect([status, json.problems[0].code]).toEqual([1, 'by-hand']);
    expect(read(folder).toString()).toBe(anchored);
  });

  test('says what to add or remove when shapes tie, and writes nothing', () => {
    const tied = `${CAT}  - {shape: square, colour: blue, x: 85, y: 15, size: 8}\n`;
    const folder = scratch({ 'cat.yaml': tied });
    const { status, stdout } = shapedeck(['fix', '--write'], folder);
    expect([status, read(folder).toString()]).toEqual([1, tied]);
    expect(stdout).toMatch(/1\. add 1 × \w+ (circle|square) +there is room at x [\d.]+, y [\d.]+, size 7\n/);
    expect(stdout).toMatch(/\. remove 1 × \w+ (circle|square) +cat.yaml:\d+/);
    const [{ recolour, amend }] = shapedeck(['fix', '--json'], folder).json.cards;
    expect(recolour).toEqual([]);
    expect(amend).toEqual(expect.arrayContaining([1, -1].map((by) => [{ combination: expect.any(String), by }])));
  });

  test('the boat needs two more shapes, and then --write does the rest', () => {
    const folder = scratch({ 'boat.csv': sample('boat.csv') });
    const [{ mends, amend, recolour }] = shapedeck(['fix', '--json'], folder).json.cards;
    const [{ add, remove }] = mends;
    expect([add.length, remove.length, recolour]).toEqual([2, 0, mends[0].recolour]);
    expect(amend[0].reduce((all, { by }) => all + by, 0)).toBe(2);
    const rows = add.map(({ shape, colour, x, y, size }) => `;;;${[shape, colour, x, y, size].join(';')}`);
    const drawnOn = scratch({ 'boat.csv': [sample('boat.csv').trimEnd(), ...rows].join('\n') });
    expect(shapedeck(['fix', '--write', '--json'], drawnOn).json).toMatchObject({ ok: true, problems: [] });
  });

  test('the ray is offered a mend that keeps its body and its spots apart', () => {
    const [{ mends }] = shapedeck(['fix', '--json'], scratch({ 'ray.csv': sample('ray.csv') })).json.cards;
    // Colour alone can mend it in no other way than by painting the body.
    expect(mends[0]).toMatchObject({ recolour: [{ line: 2, to: 'pink' }], blends: true });
    expect(mends[1]).toMatchObject({ recolour: [{ line: 9 }], add: [{}], remove: [], blends: false, fair: true });
  });
});
