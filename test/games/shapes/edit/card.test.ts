import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf, rotation, translation } from '../../../../src/engine/core/geometry.ts';
import { parseYaml } from '../../../../src/engine/formats/yaml.ts';
import { layoutOf, textOf } from '../../../../src/engine/formats/yaml-layout.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { contentOf } from '../../../../src/games/shapes/deck/readers/yaml/card-reader.ts';
import * as actions from '../../../../src/games/shapes/edit/editor/actions.ts';
import { openCard, savedCard } from '../../../../src/games/shapes/edit/editor/card.ts';
import { coachingOf } from '../../../../src/games/shapes/edit/editor/coach.ts';
import { followedSelection } from '../../../../src/games/shapes/edit/editor/follow.ts';
import { handlesOf, moveHandle } from '../../../../src/games/shapes/edit/editor/handles.ts';
import {
  copyOf,
  sceneAfter,
  sceneOf,
  selectAll,
  selectionBounds,
  selectionOfCopy,
  toggled,
} from '../../../../src/games/shapes/edit/editor/scene.ts';
import {
  doubleTapped,
  dragged,
  startGesture,
  startTrayGesture,
} from '../../../../src/games/shapes/edit/editor/tool.ts';
import { mendsOf } from '../../../../src/games/shapes/edit/fix/mends.ts';
import { countFaults, SPOILING, shapeFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { pictureDifficulty } from '../../../../src/games/shapes/picture/coverage.ts';
import { figureBounds } from '../../../../src/games/shapes/picture/figure.ts';
import { asNumbers, countsOf } from '../../../../src/games/shapes/picture/picture.ts';
import { COLOURS, COMBINATIONS } from '../../../../src/games/shapes/rules/features.ts';
import { BUILT_IN_NAMES, namesOfIds } from '../../../../src/games/shapes/rules/names.ts';
import { assetPath } from '../../../../src/node/package-path.ts';

const FACE = `# A face
name: Face
category: mammals
shapes:
  - {part: head, shape: circle, Color: Yellow, x: 50, y: 40, size: 50.000} # big
  # these two belong together
  - &eye {part: eye, shape: circle, colour: blue, x: 40, y: 35, size: 8, mirror: true}
  - {<<: *eye, colour: pink, size: 4}
  - shape: kruh
    colour: modrá
    x: 20
    y: 90
    size: 6
    repeat: {count: 3, dx: 10}
  - group:
      - {shape: triangle, colour: pink, x: 0, y: -8, size: 6, rotate: 20, ring: {count: 3, x: 0, y: 0}}
      - {colour: blue, points: [[1, 0], [5, 1], [2, 4]], mirror: 0}
    x: 80
    y: 80
    rotate: 30
    scale: 1.2
    mirror: true
`;
const COMMENTED = readFileSync(assetPath('test/fixtures/cases/commented.yaml'), 'utf8');
const COMMENTED_BRACKETS = `category: birds # c01
shapes: [ # c02
  {shape: triangle, colour: pink, # c03
   x: 30, y: 30, # c04
   size: 10, mirror: true}, # c05
  {group: [ # c06
    {shape: square, colour: blue, x: 20, y: 70, size: 8}, # c07
    {shape: circle, colour: blue, x: 40, y: 70, size: 8} # c08
  ], mirror: true} # c09
  ] # c10
`;
const BLANK = 'category: birds\nshapes: []\n';
const fileOf = (text, name = 'card.yaml') => ({ name, bytes: new TextEncoder().encode(text) });
const BUILT_IN = readdirSync(assetPath('data/shapes/cards'), { recursive: true })
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => readFileSync(assetPath(`data/shapes/cards/${name}`), 'utf8'));

/** A card under edit. Each step is held to its promise: the file says what the screen showed. */
function editing(text, names = BUILT_IN_NAMES) {
  let file = fileOf(text, text.startsWith('{') ? 'card.json' : 'card.yaml');
  const card = {
    scene: sceneOf(openCard(file, names).shapes),
    text: () => new TextDecoder().decode(file.bytes),
    take({ edits }) {
      const shown = sceneAfter(card.scene, edits).picture;
      file = { ...file, bytes: savedCard(file, edits, names) };
      card.scene = sceneOf(openCard(file, names).shapes);
      const printed = shown.length ? contentOf(parseYaml(file), names).picture : card.scene.picture;
      expect(asNumbers(printed, 1e6)).toEqual(asNumbers(shown, 1e6));
      return card;
    },
  };
  return card;
}

const pointer = (at, more = {}) => ({ at, reach: 2, adds: false, snaps: false, ...more });
const drag = ({ scene }, selection, from, to, more) =>
  dragged(scene, startGesture(scene, selection, pointer(from, more)), pointer(to, more));
const held = (...address) => ({ address, copy: 0 });

function expectSameShapes(picture, wanted) {
  const marks = (shapes) =>
    shapes.map(({ figure, colour }) => [figure.kind + colour, ...Object.values(figureBounds(figure))]);
  const isNear = (a, b) => a.every((value, at) => value === b[at] || Math.abs(value - b[at]) < 0.1);
  expect(picture).toHaveLength(wanted.length);
  expect(marks(picture).filter((one) => !marks(wanted).some((other) => isNear(one, other)))).toEqual([]);
}

test('every built-in card survives opening, and a step that changes nothing', () => {
  expect(BUILT_IN.length).toBeGreaterThan(50);
  for (const text of BUILT_IN) {
    const card = editing(text);
    expect(card.take(actions.transformed(card.scene, selectAll(card.scene), rotation(360))).text()).toBe(text);
    expect(textOf(layoutOf(text), '\n', (leaf) => leaf.text)).toBe(text);
  }
});

test('a drag rewrites only the numbers that it changes', () => {
  const card = editing(FACE);
  expect(card.take(drag(card, [], [50, 55], [50, 60]).step).text()).toBe(FACE.replace('y: 40', 'y: 45'));
});

test('dragging a twin moves the other the opposite way, but selecting both moves them as one', () => {
  const eye = 'x: 40, y: 35, size: 8, mirror: true';
  const text = `category: birds\nshapes:\n  - {shape: circle, colour: blue, ${eye}}\n`;
  const card = editing(text);
  expect(
    editing(text)
      .take(drag(card, [], [60, 35], [65, 35]).step)
      .text(),
  ).toContain('x: 35, y: 35, size: 8, mirror: true');
  const both = drag(card, [], [20, 20], [80, 50]).step.selection;
  expect(card.take(drag(card, both, [60, 35], [65, 35]).step).text()).toContain('x: 45, y: 35, size: 8, mirror: 55');
});

test('a shape snaps to the middle line, a drop off the card adds nothing, and a slip of the hand is a tap', () => {
  const card = editing(BLANK);
  const drop = (at) =>
    dragged(card.scene, startTrayGesture('pink-square', [], pointer([-20, 0])), pointer(at, { snaps: true }));
  expect(drop([-10, 50]).step.edits).toEqual([]);
  expect(drop([50.7, 20.1]).guides).toEqual([50, undefined]);
  expect(card.take(drop([50.7, 20.1]).step).text()).toContain(
    '- { shape: square, colour: pink, x: 50, y: 20, size: 12 }',
  );
  expect(drag(card, [], [50, 20], [50.3, 20]).step).toEqual({ edits: [], selection: [held(0)] });
});

test('no move takes the middle of a shape off the card', () => {
  const card = editing('category: birds\nshapes:\n  - {shape: square, colour: blue, x: 98, y: 3, size: 10}\n');
  expect(card.take(actions.shifted(card.scene, [held(0)], [5, -5])).text()).toContain('x: 100, y: 0,');
});

test('handles resize and turn a square, and pull a corner of a triangle', () => {
  const card = editing('category: birds\nshapes:\n  - {shape: square, colour: blue, x: 50, y: 50, size: 10}\n');
  expect(card.take(drag(card, [held(0)], [57, 57], [62, 62]).step).text()).toContain('x: 50, y: 50, size: 20}');
  expect(card.take(drag(card, [held(0)], [50, 34], [60, 40]).step).text()).toContain('size: 20, rotate: 45}');
  card.take(
    actions.addEntries(card.scene, [{ shape: 'triangle', colour: 'pink', x: 20, y: 20, size: 10, height: 10 }]),
  );
  expect(card.take(drag(card, [held(1)], [20, 15], [22, 5]).step).text()).toContain(
    '{ shape: triangle, colour: pink, points: [[22, 5], [25, 25], [15, 25]] }',
  );
});

test('a tap takes a whole group, and a double tap what is in it', () => {
  const { scene } = editing(FACE);
  const at = pointer(centreOf(selectionBounds(scene, [held(4, 0)])));
  expect(startGesture(scene, [], at).step.selection).toEqual([held(4)]);
  expect(doubleTapped(scene, [held(4)], at)).toEqual([held(4, 0)]);
});

test('grouping keeps comments, and ungrouping gives the file back', () => {
  const card = editing(FACE);
  expect(card.take(actions.groupEntries([held(0), held(1)])).text()).toContain(
    'size: 50.000} # big\n      # these two',
  );
  expect(card.take(actions.ungroupEntries(card.scene, held(0))).text()).toBe(FACE);
});

test('ungrouping and separating copies leave the picture as it is', () => {
  for (const action of [actions.ungroupEntries, actions.separateCopies]) {
    for (const copy of editing(FACE).scene.copies) {
      const card = editing(FACE);
      const { picture } = card.scene;
      expectSameShapes(card.take(action(card.scene, selectionOfCopy(copy))).scene.picture, picture);
    }
  }
});

test('everything turns as one, also what is mirrored', () => {
  const card = editing(FACE);
  const { picture } = card.scene;
  for (const degrees of [40, -40])
    card.take(actions.transformed(card.scene, selectAll(card.scene), rotation(degrees, [50, 50])));
  expectSameShapes(card.scene.picture, picture);
});

test("colours are written by the deck's own ids", () => {
  const card = editing(BLANK, namesOfIds(['red', 'green', 'black']));
  card.take(actions.addedFromTray(card.scene, 'blue-circle')).take(actions.addedFromTray(card.scene, 'blue-square'));
  expect(card.take(actions.recoloured(card.scene, [held(1)], 'yellow')).text()).toMatch(
    /circle, colour: red.*square, colour: black/s,
  );
});

test("the tutorial's steps write the file that it shows", () => {
  const card = editing('name: Chick\ncategory: birds\nshapes: []\n');
  const drawn = [
    ['yellow-circle', 50, 58, 52],
    ['yellow-circle', 50, 27, 34],
    ['blue-circle', 43, 24, 6],
    ['pink-triangle', 50, 34, 10],
  ];
  for (const [index, [combination, x, y, size]] of drawn.entries()) {
    card.take(actions.addEntries(card.scene, [actions.newEntry(combination, [x, y])]));
    card.take(actions.resized(card.scene, [held(index)], size / actions.NEW_SIZE));
  }
  card.take(actions.withCopies(card.scene, [held(2)], 'mirror', true)).take(actions.turned(card.scene, [held(3)], 180));
  expect(readFileSync(assetPath('docs/tutorial.md'), 'utf8')).toContain(card.text());
});

test('a step past the limit of shapes is refused', () => {
  const edits = [{ set: ['shapes', 3, 'repeat', 'count'], value: 600 }];
  expect(() => savedCard(fileOf(FACE), edits, BUILT_IN_NAMES)).toThrow(/more than 500 shapes/);
});

test('a mend gives the picture that it showed', () => {
  const card = editing(BUILT_IN[0]);
  card.take(actions.recoloured(card.scene, selectAll(card.scene).slice(0, 8), 'pink'));
  const mends = mendsOf(card.scene.picture);
  expect(mends.length).toBeGreaterThan(0);
  for (const mend of mends)
    expectSameShapes(editing(card.text()).take(actions.applyMend(card.scene, mend)).scene.picture, mend.picture);
});

const STEPS = [
  (scene, _, n) => actions.addedFromTray(scene, COMBINATIONS[n % 9]),
  (scene, some, n) => actions.transformed(scene, some, translation((n % 19) - 9, (n % 7) / 3)),
  (scene, some, n) => actions.turned(scene, some, n % 360),
  (scene, some, n) => actions.resized(scene, some, (n % 20) / 10),
  (scene, some) => actions.duplicateEntries(scene, some),
  (scene, some, n) => actions.recoloured(scene, some, COLOURS[n % 3]),
  (scene, some, n) => actions.lockEntries(scene, some, n % 2 === 0),
  (scene, some, n) => actions.restackEntries(scene, some, n % 2 ? 1 : -1, n % 3 === 0),
  (_, some) => actions.groupEntries(some),
  (scene, [one]) => actions.ungroupEntries(scene, one),
  (scene, [one]) => actions.separateCopies(scene, one),
  (scene, some, n) =>
    actions.withCopies(scene, some, ['mirror', 'repeat', 'ring'][n % 3], n % 4 > 0 && scene.picture.length < 60),
  (scene, [one], n) => actions.turned(scene, [{ ...one, whole: true }], n % 360),
  (scene, [one], n) => {
    const handles = handlesOf(scene, [one], 2).filter(({ kind }) => !['resize', 'turn'].includes(kind));
    return handles.length ? moveHandle(scene, one, handles[n % handles.length], [n % 100, n % 97]) : { edits: [] };
  },
  (scene, some) => actions.removeEntries(scene, some),
];
const WITHOUT_DELETE = STEPS.slice(0, -1);

const anyOf = (steps) =>
  fc.tuple(fc.constantFrom(...steps), fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), fc.nat());

function stepOn(scene, [action, picks, number]) {
  const { copies } = scene;
  const some = picks
    .flatMap((pick) => copies[pick % copies.length] ?? [])
    .map(selectionOfCopy)
    .reduce(toggled, []);
  return (some.length > 0 ? action : STEPS[0])(scene, some, number);
}

const commentsOf = (text) => text.match(/# c\d\d.*/g).sort();

test('no action but Delete loses or repeats a comment', () => {
  for (const text of [COMMENTED, COMMENTED_BRACKETS])
    for (const copy of editing(text).scene.copies)
      for (const action of WITHOUT_DELETE) {
        const card = editing(text);
        expect(commentsOf(card.take(action(card.scene, [selectionOfCopy(copy)], 40)).text())).toEqual(commentsOf(text));
      }
  const start = fc.constantFrom(COMMENTED, COMMENTED.replaceAll('\n', '\r\n'), COMMENTED_BRACKETS);
  fc.assert(
    fc.property(start, fc.array(anyOf(WITHOUT_DELETE), { minLength: 3, maxLength: 8 }), (text, steps) => {
      const card = editing(text);
      for (const step of steps)
        expect(commentsOf(card.take(stepOn(card.scene, step)).text())).toEqual(commentsOf(text));
    }),
    { numRuns: 60 },
  );
});

test("Delete takes only its entry's own comments, and a tilted pair keeps each comment on its line", () => {
  const card = editing(COMMENTED);
  const own = /# c(06|07|08|09|10|11)/;
  expect(
    commentsOf(
      editing(COMMENTED)
        .take(actions.removeEntries(card.scene, [held(1)]))
        .text(),
    ),
  ).toEqual(commentsOf(COMMENTED).filter((comment) => !own.test(comment)));
  expect(card.take(actions.turned(card.scene, [{ ...held(1), whole: true }], 15)).text()).toMatch(
    /- group:\n +# c05 above eyes\n +- part: eye # c06\n.*x: 38 # c08 keep near the nose\n/s,
  );
});

test('the selection follows its shapes through changes from outside, and never passes to another', () => {
  const { entries } = editing(COMMENTED).scene;
  const [head, eye, brow, feet, nose] = entries;
  const after = (now, ...address) => followedSelection(entries, now, [held(...address)]).map((each) => each.address);
  expect(after([nose, head, eye, brow, feet], 1)).toEqual([[2]]);
  expect(after([head, brow, feet, nose], 1)).toEqual([]);
  expect(after([head, { ...eye, x: 30, colour: 'pink' }, brow, feet, nose], 1)).toEqual([[1]]);
  expect(after([head, { ...nose, x: 1 }, brow, feet, nose], 1)).toEqual([]);
  expect(after([head, eye, brow, { ...feet, group: feet.group.toReversed() }, nose], 3, 0)).toEqual([[3, 1]]);

  // Undoing any step leaves selected only entries with the labels that were selected.
  const { scene } = editing(COMMENTED);
  fc.assert(
    fc.property(anyOf(STEPS), (step) => {
      const changed = sceneAfter(scene, stepOn(scene, step).edits);
      for (const copy of changed.copies)
        for (const now of followedSelection(changed.entries, entries, [selectionOfCopy(copy)]))
          expect(copyOf(scene, now).entry.part).toBe(copy.entry.part);
    }),
  );
});

test('any steps read back as the picture on the screen, and select only what is there', () => {
  const json = JSON.stringify(parseYaml(fileOf(FACE)).value, null, 2);
  const start = fc.oneof(
    fc.constantFrom(FACE, FACE.replaceAll('\n', '\r\n'), json, BLANK),
    fc.constantFrom(...BUILT_IN),
  );
  fc.assert(
    fc.property(start, fc.array(anyOf(STEPS), { minLength: 3, maxLength: 8 }), (text, steps) => {
      const card = editing(text);
      for (const step of steps) {
        const taken = stepOn(card.scene, step);
        const addresses = card.take(taken).scene.copies.map(({ address }) => address);
        for (const { address } of taken.selection ?? []) expect(addresses).toContainEqual(address);
      }
    }),
    { numRuns: 40 },
  );
});

test('every remedy leaves fewer faults, so none can be followed for ever', () => {
  const errorsIn = ({ picture }) => shapeFaults(picture).filter(({ code }) => SPOILING.includes(code)).length;
  let taken = 0;
  fc.assert(
    fc.property(fc.constantFrom(FACE, BLANK, COMMENTED), fc.array(anyOf(STEPS), { minLength: 4 }), (text, steps) => {
      let scene = steps.reduce((now, step) => sceneAfter(now, stepOn(now, step).edits), editing(text).scene);
      const seen = new Set();
      for (let remedy = coachingOf(scene, BUILT_IN_NAMES).remedy; remedy; taken++) {
        expect(seen).not.toContain(String(asNumbers(scene.picture)));
        seen.add(String(asNumbers(scene.picture)));
        const next = sceneAfter(scene, remedy.step.edits);
        expect(errorsIn(next)).toBeLessThanOrEqual(errorsIn(scene));
        scene = next;
        remedy = coachingOf(scene, BUILT_IN_NAMES).remedy;
      }
    }),
    { numRuns: 40 },
  );
  expect(taken).toBeGreaterThan(20);
});

test.each([
  ['Move it aside', { size: 20 }, { size: 20 }],
  ['Bring it to the front', { size: 10 }, { size: 20 }],
  ['Make it smaller', { size: 120 }],
  ['Move it in', { size: 10, x: 2, repeat: { count: 2, dx: 12 } }],
  [undefined, { size: 10, x: 4, repeat: { count: 2, dx: 90.5 } }],
])('the coach offers %s', (label, ...circles) => {
  const scene = sceneOf(circles.map((own) => ({ shape: 'circle', colour: 'blue', x: 50, y: 50, ...own })));
  const { remedy } = coachingOf(scene, BUILT_IN_NAMES);
  expect(remedy && ENGLISH.say(remedy.label)).toBe(label);
});

test('from any start, doing what the coach says ends in a playable card', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...COMBINATIONS), { maxLength: 20, size: 'max' }), (drawn) => {
      let scene = sceneOf([]);
      const take = ({ edits }) => {
        scene = sceneAfter(scene, edits);
      };
      for (const combination of ['blue-circle', ...drawn]) take(actions.addedFromTray(scene, combination));
      for (let steps = 0; ; steps++) {
        expect(steps).toBeLessThan(40);
        const { add, remedy, shapes, playable, message } = coachingOf(scene, BUILT_IN_NAMES);
        if (/quick to count/.test(ENGLISH.say(message))) expect(pictureDifficulty(scene.picture)).toBe('easy');
        if (add) take(actions.addedFromTray(scene, add));
        else if (remedy) take(remedy.step);
        else if (!playable) take(actions.removeEntries(scene, [held(shapes[0])]));
        else break;
      }
      expect(countFaults(countsOf(scene.picture))).toEqual([]);
      expect(shapeFaults(scene.picture).filter(({ code }) => code === 'hidden')).toEqual([]);
    }),
    { numRuns: 15 },
  );
});
