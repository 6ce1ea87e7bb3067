import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseChoices } from '../../../../src/commands/points.ts';
import { balanceOf, fairShare } from '../../../../src/games/shapes/deck/balance.ts';
import { countsOf } from '../../../../src/games/shapes/picture/picture.ts';
import { answersOf } from '../../../../src/games/shapes/rules/answers.ts';
import { difficultyOf, effortOf } from '../../../../src/games/shapes/rules/difficulty.ts';
import { CHOICES, COLOURS, COMBINATIONS } from '../../../../src/games/shapes/rules/features.ts';
import { BUILT_IN_NAMES } from '../../../../src/games/shapes/rules/names.ts';
import { entriesWith, pictureOf } from '../../../support/cards.ts';

const SCALE = { shapes: [4, 2, 0], colours: [5, 3, 1] };
const answers = (entries) => answersOf(countsOf(pictureOf(...entries)), SCALE);
const counted = (counts) => countsOf(pictureOf(...entriesWith(counts)));
const anyCounts = fc.array(fc.nat(6), { minLength: 9, maxLength: 9 }).filter((counts) => counts.some(Boolean));

test('the order of entries never changes a count', () => {
  const shuffled = (counts) => fc.shuffledSubarray(entriesWith(counts), { minLength: entriesWith(counts).length });
  fc.assert(
    fc.property(
      anyCounts.chain((counts) => fc.tuple(fc.constant(counts), shuffled(counts))),
      ([counts, entries]) => {
        expect(Object.values(answers(entries).counts)).toEqual(counts);
      },
    ),
  );
});

test('swapping two colours swaps their answers', () => {
  fc.assert(
    fc.property(anyCounts, fc.shuffledSubarray([...COLOURS], { minLength: 2, maxLength: 2 }), (counts, [a, b]) => {
      const swapped = (value) =>
        JSON.parse(JSON.stringify(value).replace(new RegExp(`${a}|${b}`, 'g'), (colour) => (colour === a ? b : a)));
      expect(answers(swapped(entriesWith(counts)))).toEqual(swapped(answers(entriesWith(counts))));
    }),
  );
});

test.each([
  [[10, 0, 0, 0, 9, 0, 0, 0, 0], 43, 'medium'],
  [[12, 0, 0, 0, 10, 0, 0, 0, 0], 34, 'easy'],
  [[12, 0, 0, 0, 10, 0, 0, 0, 1], 35, 'medium'],
  [[11, 0, 0, 0, 10, 0, 0, 0, 1], 46, 'medium'],
  [[11, 0, 0, 0, 10, 0, 0, 0, 2], 47, 'hard'],
])('%j takes an effort of %d and is %s', (counts, effort, difficulty) => {
  expect([effortOf(counted(counts)), difficultyOf(counted(counts), { blue: 3, pink: 2, yellow: 1 })]).toEqual([
    effort,
    difficulty,
  ]);
});

test('balance finds an answer that a category gives away', () => {
  const card = { category: { id: 'birds' }, picture: [], answers: answers(entriesWith([4, 3, 4, 4, 4, 0, 5, 1, 3])) };
  expect(fairShare(54)).toEqual({ least: 5, most: 7 });
  expect(balanceOf([card, card]).giveaways).toEqual([]);
  const balance = balanceOf([card, card, card]);
  expect(balance.even).toBe(false);
  expect(balance.giveaways).toContainEqual({
    category: 'birds',
    role: 'missing',
    combination: 'pink-square',
    cards: 3,
    of: 3,
  });
});

test('every choice is read in any order, case, separator and language', () => {
  expect([COMBINATIONS.length, new Set(CHOICES).size]).toEqual([9, 15]);
  for (const choice of CHOICES) {
    const [a, b] = choice.split('-');
    const separated = ['-', '+', ' ', '_', '/', ' & ', ','].map((sign) => `${b.toUpperCase()}${sign}${a}`);
    for (const typed of [choice, ...separated, ...Object.values(BUILT_IN_NAMES.name(choice))])
      expect(BUILT_IN_NAMES.choice(typed), typed).toBe(choice);
  }
  expect(['zluty ctverec', 'желтый круг', 'blueCircle'].map(BUILT_IN_NAMES.choice)).toEqual([
    'yellow-square',
    'yellow-circle',
    'blue-circle',
  ]);
  for (const typed of ['', 'blue', 'blue-blue', 'red-circle', 'blue-pink-circle'])
    expect(BUILT_IN_NAMES.choice(typed)).toBeUndefined();
});

test('choices need no quotes, and may be a list', () => {
  expect(parseChoices(['pink', 'and', 'blue', 'square+circle,blue-circle', 'yellow,circle'], BUILT_IN_NAMES)).toEqual([
    'blue-pink',
    'circle-square',
    'blue-circle',
    'yellow-circle',
  ]);
  expect(() => parseChoices(['blue', 'pink-circle'], BUILT_IN_NAMES)).toThrow('"blue" is not a choice card');
});
