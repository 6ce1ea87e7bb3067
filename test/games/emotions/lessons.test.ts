import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { signsOf } from '../../../src/games/emotions/print/flash-cards/signs.ts';
import { FAMILIES } from '../../../src/games/emotions/rules/cards.ts';
import { FACE_PARTS, PLAIN_FACE } from '../../../src/games/emotions/rules/faces.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';

const names = ({ files }) => files.map(({ path }) => basename(path));
const emotion = (name, family, face) =>
  `- {name: ${name}, family: ${family}, strength: 1, exclamation: Oh!, face: ${face}}\n`;

test('a plain build of emotions-junior has flash cards and worksheets, and no warning', async () => {
  const whole = await built('emotions-junior', { parts: undefined });
  expect(whole.problems).toEqual([]);
  expect(names(whole)).toEqual(expect.arrayContaining(['flash-cards.pdf', 'worksheets.pdf']));
  expect(names(await built('emotions-junior', { parts: undefined, only: 'shy' }))).toEqual(['emotion-cards.pdf']);
});

test('any two faces of emotions-junior differ in at least three parts besides the child', async () => {
  const { emotions } = await loadDeck(locateDeck('emotions-junior'));
  const parts = Object.keys(FACE_PARTS).filter((part) => part !== 'look');
  const alike = emotions.flatMap((one, index) =>
    emotions
      .slice(0, index)
      .filter((other) => parts.filter((part) => one.face[part] !== other.face[part]).length < 3)
      .map((other) => [one.id, other.id]),
  );
  expect([emotions.length, alike]).toEqual([24, []]);
});

test('the front of a flash card depends on the face alone', async () => {
  const deck = scratch({
    'emotions.yaml':
      emotion('Cross', 'anger', '{mouth: pout, extras: [flushed, steam]}') +
      emotion('Blue', 'sadness', '{mouth: pout, extras: [cloud]}'),
  });
  const { pieces, pages } = await built(deck, { parts: 'flash-cards' });
  expect(pieces[0].hash.front).toBe(pieces[1].hash.front);
  expect(pages[0].text).not.toMatch(/Cross|Blue|Oh!/);
  expect(pages[1].text).toMatch(/Cross.*Oh!.*The lips pout\..*Blue/);
});

test.each([
  ['a4', 'duplex', 120, 2],
  ['letter', 'duplex', 120, 2],
  ['letter', 'fold', 120, 4],
  ['a5', 'fold', 90, 4],
])('on %s, laid out as %s, flash cards are %i mm across', async (paper, layout, side, sheets) => {
  const only = 'happy,sad,angry,scared';
  const { pieces, files, problems } = await built('emotions-junior', { parts: 'flash-cards', only, paper, layout });
  expect([pieces.map(({ front }) => front.width), files[0].sheets, problems]).toEqual([
    Array(4).fill(side),
    sheets,
    [],
  ]);
});

test('every gesture and every family has signs to say', () => {
  const say = (face, family = 'joy') =>
    signsOf({ face: { ...PLAIN_FACE, ...face }, family }).map((sign) => ENGLISH.say(sign));
  for (const hands of FACE_PARTS.hands.slice(1)) expect(say({ hands })).toHaveLength(1);
  for (const family of FAMILIES) expect(say({}, family).length).toBeGreaterThan(1);
  expect(say({ lids: 'shut', gaze: 'up' })).toEqual(['The eyes are closed.']);
});

test("a photo gets its family's signs, and not those of the drawing that it hides", () => {
  const say = (emotion) => signsOf({ family: 'joy', ...emotion }).map((sign) => ENGLISH.say(sign));
  expect(say({ face: { ...PLAIN_FACE, hands: 'thumb-up' }, photo: {} })).toEqual(say({ face: PLAIN_FACE }));
});

test.each([2, 3, 7])(
  'the worksheets of %i chosen cards show each, and no word stands beside its face',
  async (count) => {
    const chosen = ['Happy', 'Sad', 'Angry', 'Scared', 'Shy', 'Tired', 'Bored'].slice(0, count);
    const { pages } = await built('emotions-junior', { parts: 'worksheets', only: chosen.join(), paper: 'letter' });
    const wordsOn = (title) =>
      pages
        .filter(({ text }) => text.startsWith(title))
        .flatMap(({ text }) => text.match(/Happy|Sad|Angry|Scared|Shy|Tired|Bored|Proud/g));
    for (const title of ['How do I feel today?', 'Faces and words', 'Finish the faces', 'Answers'])
      expect(wordsOn(title).toSorted()).toEqual(chosen.toSorted());
    const answers = wordsOn('Answers');
    expect(wordsOn('Faces and words').filter((word, row) => word === answers[row])).toEqual([]);
  },
);

test('one card has nothing to match, and so no answers', async () => {
  const { pages } = await built('emotions', { parts: 'worksheets', only: 'joy', lang: 'cs' });
  expect(pages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Jak se dnes cítím/),
    expect.stringMatching(/^Dokresli/),
  ]);
});

test.each(['Ненависть', 'Оскомина'])('--only finds loathing by the name %s', async (only) => {
  const { pages } = await built('emotions', { parts: 'emotion-cards,flash-cards', only, lang: 'ru' });
  expect(pages.map(({ text }) => text).join(' ')).toContain('Ненависть');
});
