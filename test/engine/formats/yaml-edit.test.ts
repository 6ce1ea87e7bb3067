import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode } from '../../../src/engine/formats/encoding.ts';
import { parseYaml } from '../../../src/engine/formats/yaml.ts';
import { editedData, editYaml, editYamlFile } from '../../../src/engine/formats/yaml-edit.ts';
import { layoutOf, textOf } from '../../../src/engine/formats/yaml-layout.ts';

const read = (text) => parseYaml({ name: 'a.yaml', bytes: new TextEncoder().encode(text) }).value;

const BLOCK = `# A boat
Name: 'Boat'   # for now
note: |
  two
  lines
empty:
shapes:
  # sky
  - { shape: circle, Color: pink, x: 1.50 } # sun

  # sea
  - shape: square
    x: 2 # left
    points: [[1, 2], [3,4]]
  - group:
    - {x: 3}
    - x: 4
# the end
`;
const JSON_TEXT = '{\n\t"name": "Boat",\n\t"shapes": [\n\t\t{"x": 1},\n\t\t{"x": 2, "y": [1, 2]}\n\t]\n}\n';
const ANCHORS = `shapes:
  - &eye { shape: circle, x: &left 1, ring: { count: 2 } }
  - *eye
  - { <<: *eye, x: 5 }
  - <<: *eye
    y: *left
`;
const FLOW = '---\n{ a: [1, 2, ], # one\n  b: { c: "x", d: [] }, e: {} }';
const SAMPLES = [BLOCK, BLOCK.replaceAll('\n', '\r\n'), JSON_TEXT, ANCHORS, FLOW, 'a:\n- 1\n- b: 2'];

test.each(SAMPLES)('a text is put together again as it was: %#', (text) => {
  expect(textOf(layoutOf(text), text.includes('\r') ? '\r\n' : '\n', (leaf) => leaf.text)).toBe(text);
});

test.each([
  [{ set: ['name'], value: 'Ship: 2' }, "'Boat'", '"Ship: 2"'],
  [{ set: ['shapes', 0, 'colour'], value: 'blue' }, 'pink', 'blue'],
  [{ set: ['shapes', 0, 'y'], value: 7 }, '1.50 }', '1.50, y: 7 }'],
  [{ set: ['shapes', 0], value: { shape: 'circle', x: 1.5 } }, 'Color: pink, ', ''],
  [{ set: ['shapes', 1, 'points', 1], value: [3, 5] }, '[3,4]', '[3,5]'],
  [{ set: ['empty'], value: 'true' }, 'empty:', 'empty: "true"'],
  [{ set: ['note'], value: 'one' }, '|\n  two\n  lines', 'one'],
  [{ set: ['palette', 'blue'], value: '#00f' }, '# the end', 'palette: { blue: "#00f" }\n# the end'],
  [{ remove: ['shapes', 1, 'shape'] }, 'shape: square\n    ', ''],
  [{ remove: ['shapes', 0] }, '  - { shape: circle, Color: pink, x: 1.50 } # sun\n', ''],
  [{ insert: ['shapes', 1], value: { x: 9 } }, '# sun\n', '# sun\n  - { x: 9 }\n'],
  [{ move: ['shapes', 2, 'group', 0], to: ['shapes', 3] }, '    - {x: 3}\n    - x: 4', '    - x: 4\n  - {x: 3}'],
])('%j changes nothing else', (edit, from, to) => {
  expect(editYaml(BLOCK, [edit])).toBe(BLOCK.replace(from, to));
});

test('a moved item takes its comments along', () => {
  expect(editYaml('a:\n  # one\n  - 1 # 1\n  # two\n  - 2\n', [{ move: ['a', 0], to: ['a', 1] }])).toBe(
    'a:\n  # two\n  - 2\n  # one\n  - 1 # 1\n',
  );
});

test.each([
  ['a: 1 # one\nb: 2\n', { set: ['a'], value: undefined }, '# one\nb: 2\n'],
  ['a:\n  - 1 # one\n  - "#2" # two\n', { set: ['a'], value: 3 }, '# one\n# two\na: 3\n'],
  ['a: { b: 1, # one\n  c: 2 }\n', { remove: ['a', 'b'] }, '# one\na: { c: 2 }\n'],
  ['a:\n  - 1 # one\n  - 2\nb: [3]\n', { move: ['a', 0], to: ['b', 0] }, 'a:\n  - 2\n# one\nb: [1, 3]\n'],
])('a comment that loses its place gets a line of its own: %j', (text, edit, edited) => {
  expect(editYaml(text, [edit])).toBe(edited);
});

test('an empty file or list grows a line at a time, and shrinks back', () => {
  expect(editYaml('# mine', [{ set: ['title'], value: 'Sea' }])).toBe('# mine\ntitle: Sea\n');
  const one = editYaml('shapes: []\n', [{ insert: ['shapes', 0], value: { x: 1 } }]);
  expect(one).toBe('shapes:\n  - { x: 1 }\n');
  expect(editYaml(one, [{ remove: ['shapes', 0] }])).toBe('shapes: []\n');
});

test('an alias is written out only when it would carry the edit elsewhere', () => {
  expect(editYaml(ANCHORS, [{ set: ['shapes', 2, 'shape'], value: 'square' }])).toBe(
    ANCHORS.replace('x: 5', 'x: 5, shape: square'),
  );
  const text = editYaml(ANCHORS, [{ set: ['shapes', 0, 'shape'], value: 'square' }]);
  expect(read(text).shapes.map(({ shape }) => shape)).toEqual(['square', 'circle', 'circle', 'circle']);
  expect(text).toContain('y: *left');
});

test('a file keeps its encoding, unless that lacks a new letter', () => {
  const file = {
    name: 'a.yaml',
    encoding: 'windows-1250',
    bytes: encode('name: Kůň\n', { encoding: 'windows-1250', bom: false }),
  };
  const named = (value) => decode({ ...file, bytes: editYamlFile(file, [{ set: ['name'], value }]) });
  expect(named('Žába')).toMatchObject({ text: 'name: Žába\n', encoding: 'windows-1250' });
  expect(named('Кот')).toMatchObject({ text: 'name: Кот\n', encoding: 'utf-8' });
});

test('a text that cannot be read is refused', () => {
  expect(() => editYaml('a: [1', [{ set: ['b'], value: 1 }])).toThrow(/never closed/);
});

const pathsIn = (data, path = []) =>
  typeof data === 'object' && data
    ? Object.entries(data).flatMap(([key, each]) => {
        const inner = [...path, Array.isArray(data) ? Number(key) : key];
        return [inner, ...pathsIn(each, inner)];
      })
    : [];

test('any edits read back as the same edits of the data, and JSON stays JSON', () => {
  const value = fc.oneof(
    fc.integer(),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
    fc.constantFrom('a, b', '007', 'null', '# no', 'a\nb', [], {}, [1, [2]], { group: [{ x: 1 }] }, { a: { b: 1 } }),
  );
  const step = fc.tuple(fc.nat(4), fc.nat(), fc.nat(), value);
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), fc.array(step, { maxLength: 6 }), (sample, steps) => {
      let data = read(sample);
      let text = sample;
      const edits = [];
      for (const [kind, one, other, value] of steps) {
        const pick = (from, number, fits = () => true) => {
          const paths = pathsIn(from).filter(fits);
          return paths[number % paths.length];
        };
        const inList = (path) => typeof path.at(-1) === 'number';
        const path = pick(data, one, kind > 2 ? inList : undefined);
        const to = path && pick(editedData(data, { remove: path }), other, inList);
        if (!path || (kind === 4 && !to)) continue;
        const edit = [
          { set: path, value },
          { set: [...path, 'new'], value },
          { remove: path },
          { insert: path, value },
          { move: path, to },
        ][kind];
        edits.push(edit);
        data = editedData(data, edit);
        text = editYaml(text, [edit]);
        expect(read(text)).toEqual(data);
      }
      expect(read(editYaml(sample, edits))).toEqual(data);
      if (sample === JSON_TEXT) expect(JSON.parse(editYaml(sample, edits))).toEqual(data);
    }),
    { numRuns: 200 },
  );
});
