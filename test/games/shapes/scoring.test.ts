import { describe, expect, test } from 'vitest';
import { replayed } from '../../support/scoring.ts';

const PLAYERS = ['A', 'B', 'C', 'D'];
const game = (name, rounds, rest = {}) => replayed({ game: name, players: PLAYERS, rounds, ...rest });
/** The cat scores 8 for blue-triangle; 6 for blue-circle and yellow-triangle; 4 for blue-square and pink-triangle. */
const cat = (...picks) => ({
  card: 'cat',
  picks: Object.fromEntries(picks.map((pick, seat) => [PLAYERS[seat], pick])),
});
const piles = ({ players }) =>
  Object.values(players)
    .map(({ pictures, choices }) => `${pictures}+${choices}`)
    .join(' ');
const won = (winner, second) => ({ winners: [winner], second });

describe('perception', () => {
  test('first takes the picture and second keeps the card, in words', () => {
    const result = game('perception', [cat('blue-triangle', 'blue-circle', 'circle-square')]);
    expect(result.said).toEqual([
      'A: blue 4 + triangle 4 = 8, first, takes the picture',
      'B: blue 4 + circle 2 = 6, second, keeps the card',
      'C: circle 2 + square 0 = 2, puts the card back',
    ]);
    expect(result).toMatchObject({ box: 53, choicesLeft: 14, finished: false, winners: [] });
  });

  test.each([
    [
      'a tie for first, with a second after it',
      ['blue-circle', 'yellow-triangle', 'blue-square'],
      '1+0 1+0 0+1 0+0',
      52,
      14,
    ],
    ['a tie for second', ['blue-triangle', 'blue-circle', 'yellow-triangle', 'blue-square'], '1+0 0+0 0+0 0+0', 53, 15],
    ['all tied', ['blue-circle', 'yellow-triangle', 'blue-yellow', 'circle-triangle'], '1+0 1+0 1+0 1+0', 50, 15],
    ['one pick, worth nothing', ['pink-square'], '1+0 0+0 0+0 0+0', 53, 15],
    ['a player with no pick', [null, 'blue-square', 'pink-square'], '0+0 1+0 0+1 0+0', 53, 14],
    ['no picks', [], '0+0 0+0 0+0 0+0', 53, 15],
  ])('%s', (_, picks, expected, box, choicesLeft) => {
    const result = game('perception', [cat(...picks)]);
    expect([piles(result), result.box, result.choicesLeft]).toEqual([expected, box, choicesLeft]);
  });

  test("with two players, second place's card leaves play and goes to nobody", () => {
    const two = { players: ['A', 'B'] };
    expect(game('perception', [cat('blue-triangle', 'blue-circle')], two)).toMatchObject({
      players: { B: { choices: 0 } },
      choicesLeft: 14,
    });
    expect(
      game('perception', [{ winners: ['A'], secondChoice: 'blue-circle' }, cat('blue-circle')], two).problems,
    ).toEqual([expect.stringContaining('round 2: blue circle has left play')]);
  });

  test('a box that runs short still credits each winner, and ends the game', () => {
    const result = game('perception', [cat('blue-circle', 'yellow-triangle', 'blue-yellow')], { boxSize: 2 });
    expect(result).toMatchObject({ finished: true, winners: ['A', 'B', 'C'], box: 0 });
    expect(result.said).toContain('The box is 1 card short, but every winner is credited with one.');
  });

  test('it ends when 6 choice cards remain, and not before', () => {
    const rounds = Array(9).fill(won('A', 'B'));
    expect(game('perception', rounds.slice(1)).finished).toBe(false);
    expect(game('perception', rounds)).toMatchObject({
      finished: true,
      winners: ['A'],
      players: { A: { points: 18 }, B: { points: 9 } },
    });
    expect(game('perception', [...rounds, won('A')]).problems).toEqual([
      expect.stringMatching(/^error: round 10: the game was already over/),
    ]);
  });

  test('level points go to most cards, and then are shared', () => {
    const final = (...each) =>
      game('perception', [], {
        final: Object.fromEntries(each.map(([pictures, choices], seat) => [PLAYERS[seat], { pictures, choices }])),
      });
    expect(final([3, 0], [2, 2]).winners).toEqual(['B']);
    expect(final([2, 2], [2, 2], [3, 0]).winners).toEqual(['A', 'B']);
  });

  test('answers that the log saved count, whatever the deck says now', () => {
    const points = { triangle: 0, circle: 2, square: 4, blue: 0, pink: 4, yellow: 2 };
    const answers = { category: 'fish', points, missing: 'blue-circle', unique: 'blue-square' };
    expect(piles(game('perception', [{ ...cat('blue-triangle', 'pink-square'), card: 'gone', answers }]))).toBe(
      '0+1 1+0 0+0 0+0',
    );
  });
});

describe('missing, unique and category', () => {
  test.each([
    ['missing', 'pink-square', 'yellow-circle'],
    ['unique', 'Žlutý kruh', 'pink-square'],
    ['category', 'Savci', 'birds'],
  ])('%s: the right card wins', (name, right, wrong) => {
    expect(game(name, [cat(wrong, right)])).toMatchObject({
      players: { A: { pictures: 0 }, B: { pictures: 1, choices: 0, points: 1 } },
      choicesLeft: 9,
    });
  });

  test('a card that nobody wins is put aside', () => {
    const result = game('missing', [cat('blue-circle')]);
    expect(result.said.at(-1)).toBe('The answer was pink square. Nobody wins the picture, and it is put aside.');
    expect(result.box).toBe(53);
  });

  test('the first to 5 wins; an empty box goes to most cards, and a tie is shared', () => {
    expect(game('unique', Array(4).fill(won('C'))).finished).toBe(false);
    expect(game('unique', Array(5).fill(won('C'))).winners).toEqual(['C']);
    expect(game('unique', [won('A'), { winners: [] }, won('D')], { boxSize: 3 }).winners).toEqual(['A', 'D']);
  });
});

test.each([
  ['perception', cat('blue-circle', 'circle+blue'), 'two players picked blue circle'],
  ['perception', { card: 'cat', picks: { Z: 'blue-circle' } }, '"Z" is not playing'],
  ['perception', won('A', 'A'), 'A is named twice'],
  ['perception', { winners: [], second: 'A' }, 'there is a second place but no winner'],
  ['perception', { winners: ['A'], secondChoice: 'blue-pink' }, 'a choice card left play, but nobody was second'],
  ['missing', cat('blue-pink'), 'blue and pink is not on the table'],
  ['missing', { winners: ['A', 'B'] }, 'only one card is right'],
])('%s: an impossible round is named: %j', (name, round, words) => {
  expect(game(name, [{ winners: [] }, round]).problems).toEqual([expect.stringContaining(`error: round 2: ${words}`)]);
});

test('a card that comes up again counts, with a warning', () => {
  const result = game('missing', [cat('pink-square'), cat('pink-square')]);
  expect([result.players.A.pictures, result.problems]).toEqual([
    2,
    [expect.stringMatching(/^warning: round 2: "cat" was played before/)],
  ]);
});
