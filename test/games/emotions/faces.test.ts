import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { facePartsChart } from '../../../docs/scripts/face-chart.ts';
import { apply, averageScale, boundsOf, chain, IDENTITY } from '../../../src/engine/core/geometry.ts';
import { flatten } from '../../../src/engine/core/path.ts';
import { path } from '../../../src/engine/scene/draw.ts';
import { inked } from '../../../src/engine/scene/ink.ts';
import { CAST } from '../../../src/games/emotions/face/cast.ts';
import { drawPortrait, FACE_BOX } from '../../../src/games/emotions/face/index.ts';
import { patch } from '../../../src/games/emotions/face/pen.ts';
import { EKMAN_FAMILIES, FAMILIES } from '../../../src/games/emotions/rules/cards.ts';
import { FACE_EXTRAS, FACE_PARTS, PLAIN_FACE } from '../../../src/games/emotions/rules/faces.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';

const { emotions, problems } = await loadDeck(locateDeck('emotions'));
const unblended = emotions.filter(({ blend }) => !blend);
const facesOf = (family) => unblended.filter((emotion) => emotion.family === family).map(({ face }) => face);

const variants = [
  ...Object.entries(FACE_PARTS).flatMap(([part, forms]) => forms.slice(1).map((form) => ({ [part]: form }))),
  ...FACE_EXTRAS.map((extra) => ({ extras: [extra] })),
  { tilt: 10 },
  {},
];

/** The corners of all the ink, as if nothing were clipped. */
function inkOf(drawing, map = IDENTITY) {
  if (drawing.kind === 'group')
    return drawing.children.flatMap((child) => inkOf(child, chain(drawing.transform ?? IDENTITY, map)));
  const { x, y, width, height } = boundsOf(
    flatten(drawing.outline, 6)
      .flat()
      .map((point) => apply(map, point)),
  );
  const pen = ((drawing.paint.width ?? 0) * averageScale(map)) / 2;
  return [
    [x - pen, y - pen],
    [x + width + pen, y + height + pen],
  ];
}

function isCutOff(face) {
  const { x, y, width } = boundsOf(inkOf(drawPortrait({ face })));
  return !(x >= FACE_BOX.x && y >= FACE_BOX.y && x + width <= FACE_BOX.x + FACE_BOX.width);
}

test('every form of every part draws differently', () => {
  const drawn = variants.map((change) => JSON.stringify(drawPortrait({ face: { ...PLAIN_FACE, ...change } })));
  expect(new Set(drawn).size).toBe(variants.length);
});

test('no form and no card is cut off at the top or the sides', () => {
  expect(variants.filter((change) => isCutOff({ ...PLAIN_FACE, ...change }))).toEqual([]);
  const poses = FACE_PARTS.hands.flatMap((hands) => FACE_PARTS.lean.map((lean) => ({ hands, lean })));
  expect(poses.filter((pose) => isCutOff({ ...PLAIN_FACE, ...pose }))).toEqual([]);
  expect(emotions.filter(({ face }) => isCutOff(face)).map(({ name }) => name.en)).toEqual([]);
});

test('in mono no skin turns black, even when tinted', () => {
  for (const { skin } of Object.values(CAST))
    expect(inked(path('M0 0H1V1Z', patch(skin)), 'mono').paint).toMatchObject({ fill: '#ffffff', stroke: undefined });
  const mono = (extras) => inked(drawPortrait({ face: { ...PLAIN_FACE, look: 'noah', extras } }), 'mono');
  expect(mono(['flushed'])).toEqual(mono([]));
});

test('85 emotions: three of each strength in each of the seven families, then trust, anticipation and blends', () => {
  expect(problems).toEqual([]);
  expect(emotions).toHaveLength(85);
  for (const family of EKMAN_FAMILIES) {
    const strengths = unblended.filter((emotion) => emotion.family === family).map(({ strength }) => strength);
    expect(strengths).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
  }
  expect([facesOf('trust').length, facesOf('anticipation').length]).toEqual([4, 4]);
});

test.each(['en', 'cs', 'ru'])('no name and no exclamation is repeated in %s', (lang) => {
  expect(new Set(emotions.map(({ name }) => name[lang])).size).toBe(emotions.length);
  expect(new Set(emotions.map(({ exclamation }) => exclamation[lang])).size).toBe(emotions.length);
});

test('any two faces differ in at least two parts, leaving aside the child and the tilt', () => {
  const parts = ['brows', 'lids', 'gaze', 'nose', 'mouth', 'hands', 'lean', 'extras'];
  const alike = emotions.flatMap((one, index) =>
    emotions
      .slice(index + 1)
      .filter((other) => parts.filter((part) => `${one.face[part]}` !== `${other.face[part]}`).length < 2)
      .map((other) => `${one.name.en}, ${other.name.en}`),
  );
  expect(alike).toEqual([]);
});

test.each(FAMILIES)('each card of %s, blends too, has a gesture of its own to act', (family) => {
  const gestures = emotions.filter((emotion) => emotion.family === family).map(({ face }) => face.hands);
  expect(gestures).toEqual([...new Set(gestures)]);
});

test('a card that was renamed keeps its id', () => {
  expect(emotions.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['aversion', 'repulsion', 'revulsion', 'loathing']),
  );
});

test.each([
  ['joy', 'mouth', ['smile', 'grin', 'laugh']],
  ['anger', 'brows', ['lowered', 'knitted', 'furious']],
  ['anger', 'gaze', ['ahead']],
  ['surprise', 'brows', ['lifted', 'raised']],
  ['surprise', 'mouth', ['small-o', 'open', 'gaping']],
  ['sadness', 'brows', ['sad', 'anguished']],
  ['sadness', 'mouth', ['downturned', 'frown', 'pout', 'wail']],
  ['fear', 'brows', ['worried', 'frightened']],
  ['fear', 'lids', ['tense', 'staring']],
  ['contempt', 'mouth', ['smirk', 'crooked-grin', 'sneer']],
  ['disgust', 'nose', ['wrinkled']],
  ['disgust', 'brows', ['pinched']],
])('%s shows in the %s', (family, part, signs) => {
  for (const face of facesOf(family)) expect(signs).toContain(face[part]);
});

test('the manual names every form, and its chart shows them all', () => {
  const manual = readFileSync('docs/faces.md', 'utf8');
  const forms = [...Object.values(FACE_PARTS).flat(), ...FACE_EXTRAS];
  expect(forms.filter((form) => !manual.includes(`\`${form}\``))).toEqual([]);
  const texts = (drawing) => (drawing.kind === 'group' ? drawing.children.flatMap(texts) : [drawing.text]);
  expect(texts(facePartsChart().content)).toEqual(expect.arrayContaining(forms));
});
