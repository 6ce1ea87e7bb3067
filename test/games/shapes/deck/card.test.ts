import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../../src/engine/core/limits.ts';
import { encode } from '../../../../src/engine/formats/encoding.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { sentence } from '../../../../src/engine/language/messages.ts';
import { asNumbers } from '../../../../src/games/shapes/picture/picture.ts';
import { SHAPES_LIMITS } from '../../../../src/games/shapes/rules/limits.ts';
import { cardText, circle, deckOf, draftOf, entriesWith, square } from '../../../support/cards.ts';
import { CAT } from '../../../support/files.ts';

const said = (problems) => problems.map((problem) => `${problem.line} ${problem.code} ${sentence(problem, ENGLISH)}`);
const DOT = 'shape: circle, colour: blue, x: 9, y: 9, size: 4';
const CAT_JSON = JSON.stringify(load(CAT), null, '\t');
const saved = (text, encoding, bom = false) => encode(text, { text, encoding, bom });

test.each([
  ['as JSON', CAT_JSON],
  ['as JSON on one line', JSON.stringify(load(CAT))],
  ['with CRLF and a BOM', `\ufeff${CAT.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', saved(CAT, 'utf-16le', true)],
  ['with no-break spaces', CAT.replaceAll(' ', '\u00a0')],
  ['with American and capital keys', CAT.replaceAll('colour', 'Color')],
  [
    'with Czech, Russian and full-width values',
    CAT.replaceAll('blue', 'Modrá').replaceAll('circle', 'круг').replaceAll('pink', 'ｐｉｎｋ'),
  ],
  ['with quoted decimal commas', CAT.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
  ['with control characters in its name', CAT_JSON.replace('Kočka', '\\u001b[32mKočka\\u001b[0m\\u0000')],
  ['between document marks', `---\n${CAT}...\n`],
])('the cat reads the same %s', (_, text) => {
  const { content, problems } = draftOf(text);
  expect(problems).toEqual([]);
  expect(content.name).toEqual({ en: 'Cat', cs: 'Kočka', ru: 'Кошка' });
  expect(asNumbers(content.picture)).toEqual(asNumbers(draftOf(CAT).content.picture));
});

test('a name keeps its zeros, and a number may have them', () => {
  const { content } = draftOf(`name: 007\n${cardText('{shape: circle, colour: blue, x: 010, y: 9, size: 4}')}`);
  expect([content.name, content.picture[0].figure.centre]).toEqual(['007', [10, 9]]);
});

test('anchors and merges work', () => {
  const { picture } = draftOf(cardText(`&dot {${DOT}}`, '{<<: *dot, x: 20}', '*dot')).content;
  expect(picture.map(({ figure }) => figure.centre[0])).toEqual([9, 20, 9]);
});

test.each([
  [cardText(`{${DOT}}`, `{${DOT}, rotat: 4}`), '4 schema unknown key "rotat": did you mean "rotate"?'],
  [cardText(`{${DOT.replace('colour', 'colur')}}`), '3 schema unknown key "colur": did you mean "colour"?'],
  [cardText(`{${DOT.replace('circle', 'circel')}}`), '3 schema unknown shape "circel": did you mean "circle"?'],
  [cardText(`{${DOT.replace('blue', 'red')}}`), '3 schema unknown colour "red": use blue, pink or yellow'],
  [cardText(`{${DOT.replace(', y: 9', '')}}`), '3 schema "y" is missing'],
  [cardText(`{${DOT},5}`), '3 schema unknown key "5": write decimals with a point'],
  [cardText(`{${DOT}, rotate: .nan}`), '3 schema rotate cannot be "NaN"'],
  [cardText(`{${DOT}, height: 4}`), '3 schema unknown key "height": only a triangle has it'],
  [cardText(`{${DOT}, points: []}`), '3 schema unknown key "points": only a triangle has it'],
  [cardText(`{${DOT}, mirror: left}`), '3 schema mirror cannot be "left": give true, or the x'],
  [cardText(`{${DOT}, constructor: 4}`), '3 schema unknown key "constructor"'],
  [cardText(`{${DOT}, __proto__: 4}`), '3 schema unknown key "__proto__"'],
  [cardText(`{${DOT}, <<: [1]}`), '3 schema unknown key "<<"'],
  [cardText(`{${DOT}, repeat: {count: 0}}`), '3 schema count cannot be "0": give 1 or more'],
  [cardText(`{group: [{${DOT}}], shape: circle}`), '3 schema unknown key "shape": it belongs to an entry inside'],
  [cardText('{colour: blue, points: [[1, 1], [9, 1], [5, 9]], x: 4}'), '3 schema unknown key "x": points already give'],
  [
    cardText('shape: circle\n    colour: blue\n    x: 1\n    y: 1\n    size: big'),
    '7 schema size cannot be "big": give a number',
  ],
  [CAT_JSON.replace('"mammals"', '"mammals",\n"nmae": 1'), '8 schema unknown key "nmae": did you mean "name"?'],
  [`unique: blue-circle\n${CAT}`, '1 schema unknown key "unique": answers are computed'],
  ['category: birds\nshapes: []', '2 schema this card has no shapes yet'],
  ['hello', '1 schema the file is not made of keys'],
  [`version: 2\nnew: 1\n${CAT}`, '1 version this file is of format version 2'],
  ['', '1 syntax the file is empty'],
  [cardText(`{${DOT}`), '3 syntax the { on this line is never closed'],
  [cardText(`{${DOT}, color: pink}`), '3 syntax "colour" is given twice'],
  [cardText('*dot'), '3 syntax nothing above is marked &dot'],
  ['a: 1\n---\nb: 2', '3 syntax the file holds several documents'],
  ['shapes:\n\t- a: 1', '2 syntax this line is indented with a tab'],
  [`\`\`\`yaml\n${CAT}\`\`\``, '1 syntax the ``` marks'],
  [CAT_JSON.replace('\n', '\n  // mine\n'), '2 syntax a comment cannot start with a slash'],
  [cardText(`{${DOT}, repeat: {count: 1e9}}`), '3 limit with its copies the card has more than 500'],
  [cardText('&loop {group: [*loop]}'), '3 limit the file expands'],
])('fault %# is told once, with its line', (text, expected) => {
  const { problems } = draftOf(text);
  expect(said(problems)).toEqual([expect.stringContaining(expected)]);
  expect(said(problems)[0].startsWith(expected)).toBe(true);
  expect(problems[0]).toMatchObject({ file: 'card.yaml', severity: 'error' });
});

test('each limit is reached before it is passed', () => {
  const codes = (text) => draftOf(text).problems.map(({ code }) => code);
  const copies = (count) => cardText(circle(9, 9, 4, { repeat: { count } }));
  const nested = (depth) => (depth ? { group: [nested(depth - 1)] } : circle(9, 9, 4, { repeat: { count: 2 } }));
  const padded = (bytes) => `${copies(1)}#`.padEnd(bytes);
  for (const [make, most] of [
    [copies, SHAPES_LIMITS.shapes],
    [(depth) => cardText(nested(depth)), LIMITS.nesting],
    [padded, LIMITS.yamlBytes],
  ]) {
    expect([codes(make(most)), codes(make(most + 1))]).toEqual([[], ['limit']]);
  }
});

test.each([
  [[4, 3, 4, 4, 4, 0, 5, 1, 3], []],
  [[4, 3, 4, 4, 4, 0, 5, 1, 4], ['2 shape-tie circle and square tie at 8: add or remove one']],
  [[3, 3, 3, 4, 4, 0, 6, 1, 2], ['2 colour-tie blue and yellow tie at 9: recolour or add one']],
  [[7, 3, 4, 4, 4, 2, 5, 1, 3], ['2 no-missing']],
  [[4, 3, 4, 4, 4, 0, 5, 1, 0], ['2 many-missing pink square and yellow square are missing']],
  [[4, 3, 4, 4, 4, 0, 5, 2, 3], ['2 no-unique']],
  [[4, 3, 4, 4, 4, 0, 5, 1, 1], ['2 many-unique yellow circle and yellow square each occur once']],
])('the counts %j give %j', async (counts, expected) => {
  const { problems } = await deckOf({ 'a.yaml': cardText(...entriesWith(counts)) });
  expect(said(problems)).toEqual(expected.map((words) => expect.stringContaining(words)));
  for (const problem of problems) expect(problem).toMatchObject({ severity: 'error', card: 'a', file: 'a.yaml' });
});

test("a shape's fault has its entry's line and its own severity", async () => {
  const text = cardText(
    circle(50, 50, 4, { part: 'nose' }),
    square(50, 50, 40),
    square(50, 30, 6, { repeat: { count: 9, dy: 5 } }),
    circle(30, 30, 6, { mirror: true }),
    circle(0, 5, 2, { mirror: true }),
    '{colour: pink, points: [[5, 90], [95, 90], [95, 95]]}',
  );
  const problems = (await deckOf({ 'a.yaml': text })).problems.filter(({ line }) => line > 2 && line !== 5);
  expect(problems.map(({ line, severity, code }) => `${line} ${severity} ${code}`)).toEqual([
    '3 error hidden',
    '4 warning split',
    '4 warning square-corners',
    '7 error off-card',
    '7 error too-small',
    '8 warning sliver',
  ]);
  expect(ENGLISH.say(problems[0].message)).toContain('blue circle "nose"');
});
