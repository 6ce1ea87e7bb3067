import { describe, expect, test } from 'vitest';
import { replayed } from '../../support/scoring.ts';

const PLAYERS = ['A', 'B', 'C', 'D'];
const RED = { paths: { A: 'red', B: 'red', C: 'red', D: 'red' } };
const game = (rest) => replayed({ game: 'emotions', level: 'enthusiast', players: PLAYERS, ...rest });
/** A leads, from these positions. */
const from = (positions, rounds, { marker, lead = 'A', ...rest } = {}) =>
  game({
    start: {
      lead,
      marker,
      positions: Object.fromEntries(positions.map((position, seat) => [PLAYERS[seat], position])),
    },
    rounds,
    ...rest,
  });
/** "BA" is B's vote for A's card. */
const votes = (...pairs) => ({ votes: Object.fromEntries(pairs.map((pair) => [...pair])) });
const places = ({ players }) => Object.values(players).map(({ position }) => position);
const holder = ({ players }) =>
  Object.keys(players)
    .filter((name) => players[name].marker)
    .join();
const MINI = { miniGame: true };

describe('the opening', () => {
  test('most votes leads from START, even with one; others need two', () => {
    expect(game({ opening: votes('AB') })).toMatchObject({ lead: 'B' });
    expect(places(game({ opening: votes('AB') }))).toEqual([null, 0, null, null]);
    expect(places(game({ opening: votes('AB', 'CB', 'DB', 'BA') }))).toEqual([null, 0, null, null]);
  });

  test('a tie needs a named lead, and its loser still needs two votes', () => {
    const tied = votes('AB', 'CB', 'BA', 'DA');
    expect(game({ opening: tied }).problems).toEqual([
      expect.stringMatching(/^error: at the start: the opening vote is tied/),
    ]);
    expect(places(game({ opening: { ...tied, lead: 'A' } }))).toEqual([0, 0, null, null]);
    expect(places(game({ opening: { ...votes('AB', 'BA'), lead: 'A' } }))).toEqual([0, null, null, null]);
  });

  test('a named lead goes first whatever the votes', () => {
    const result = game({ opening: { ...votes('AB', 'CB'), lead: 'D' } });
    expect([result.lead, places(result)]).toEqual(['D', [null, 0, null, 0]]);
  });
});

describe('a round', () => {
  test('the lead scores each right vote; others a right vote and each vote on their card', () => {
    const result = from([0, 0, 0, 0], [votes('BA', 'CB', 'DB')]);
    expect([places(result), result.lead]).toEqual([[1, 3, 0, 0], 'B']);
    expect(result.said[1]).toBe('B: voted right +1, 2 votes on their card +2, moves START → 3');
  });

  test('any score puts a player who is off the board on START, and no further', () => {
    expect(places(from([null, null, null, 0], [votes('BA', 'CB', 'DB')]))).toEqual([0, 0, null, 0]);
  });

  test('a mini-game gives the lead 1, and a kaleidoscope 1 each to voter and lead', () => {
    expect(places(from([4, 4, 4, 4], [MINI, { correct: ['A', 'D'] }]))).toEqual([6, 6, 4, 5]);
  });

  test('of several at the finish, the first from the lead wins, and all still move', () => {
    const result = from([20, 5, 18, 20], [votes('AC', 'DC', 'BA')], { lead: 'C' });
    expect(result).toMatchObject({ finished: true, winners: ['D'], lead: null });
    expect(places(result)).toEqual([21, 5, 20, 21]);
  });
});

describe('special houses', () => {
  test('the laundress acts on red 9 alone, when a move ends there', () => {
    expect(places(from([8, 8, 0, 0], [votes('BA', 'CB')], RED))).toEqual([6, 10, 0, 0]);
    expect(places(from([8], [MINI]))[0]).toBe(9);
  });

  test('red 11 and green 14 give a letter, and each slip costs a house but no turn', () => {
    expect(from([10], [MINI], RED).letters).toEqual({ A: 'P' });
    const result = from([13], [MINI, { slip: 'A' }]);
    expect(result).toMatchObject({
      letters: { A: 'K' },
      lead: 'B',
      problems: [],
      players: { A: { position: 13, marker: false } },
    });
  });

  test('a slip under no letter counts, with a warning, sets nothing off and stops at START', () => {
    const result = from([10, 0, null], [{ slip: 'A' }, { slip: 'B' }, { slip: 'C' }], RED);
    expect(places(result)).toEqual([9, 0, null, 0]);
    expect(result.problems).toEqual([1, 2, 3].map((round) => expect.stringContaining(`warning: round ${round}:`)));
  });

  test('no house acts on Novices', () => {
    expect(from([12, 13], [votes('BA')], { level: 'novice' })).toMatchObject({
      letters: {},
      players: { A: { position: 13, marker: false } },
    });
  });
});

describe('marker 13', () => {
  test('the first to land takes it, on either path, and that round still counts for them', () => {
    const result = from([12, 11], [votes('BA', 'CB')], { paths: { B: 'red' } });
    expect([places(result), holder(result)]).toEqual([[13, 13, 0, 0], 'A']);
  });

  test("votes on the holder's card count against them, as lead or not; their own point still counts", () => {
    expect(places(from([13], [votes('BA', 'CA')], { marker: 'A' }))).toEqual([11, 1, 1, 0]);
    expect(places(from([0, 13], [votes('BA', 'CB', 'DB')], { marker: 'B' }))).toEqual([1, 12, 0, 0]);
    expect(places(from([13], [{ correct: ['B'] }], { marker: 'A' }))).toEqual([12, 1, 0, 0]);
    expect(places(from([1], [votes('BA', 'CA')], { marker: 'A' }))[0]).toBe(0);
  });

  test('falling back does not free the holder, nor set a house off', () => {
    const result = from([11], [votes('BA', 'CA')], { marker: 'A', ...RED });
    expect([places(result)[0], holder(result)]).toEqual([9, 'A']);
    expect(holder(from([12], [MINI], { marker: 'A' }))).toBe('A');
  });

  test('once past 13 it is free for a later player in that round, but not an earlier one or one who stood there', () => {
    expect(holder(from([0, 13, 12, 13], [votes('BA', 'CA')], { marker: 'B' }))).toBe('C');
    expect(holder(from([0, 12, 13, 13], [votes('BA', 'CA')], { marker: 'C' }))).toBe('');
  });
});

describe('the long game', () => {
  const long = { long: true };
  test('the tower is a plain house, and the finish is 42', () => {
    expect(from([20], [MINI], long).finished).toBe(false);
    expect(from([41], [MINI], long).winners).toEqual(['A']);
  });

  test("past the tower the other path's houses act: the laundress sends 33 to 30", () => {
    expect(places(from([32], [MINI], long))[0]).toBe(30);
    expect(from([27], [MINI], { ...long, ...RED }).letters).toEqual({ A: 'K' });
  });

  test('a marker taken at 29 is held until past 29', () => {
    expect(holder(from([28], [MINI], long))).toBe('A');
    expect(holder(from([27], [MINI], { ...long, marker: 'A' }))).toBe('A');
    expect(holder(from([29], [MINI], { ...long, marker: 'A' }))).toBe('');
  });
});

test.each([
  [[0], [votes('BB')], {}, 'round 1: B votes for their own card'],
  [[0], [MINI, votes('BA')], {}, 'round 2: B leads this round'],
  [[0], [{ correct: ['A'] }], {}, 'round 1: A leads this round'],
  [[0], [votes('BZ')], {}, 'round 1: "Z" is not playing'],
  [[20], [MINI, { slip: 'A' }], {}, 'round 2: the game was already over'],
  [[0], [{ correct: [] }], { level: 'novice' }, 'round 1: the kaleidoscope is not for Novices'],
  [[0], [], { level: 'novice', long: true }, 'at the start: the long game is not for Novices'],
  [[0], [], { level: 'novice', ...RED }, 'at the start: the red path is not for Novices'],
  [[21], [], {}, 'at the start: A is already at the finish'],
  [[14], [], { marker: 'A' }, 'at the start: A cannot hold marker 13'],
])('an impossible log names its round: %j %j %j', (positions, rounds, rest, words) => {
  expect(from(positions, rounds, rest).problems).toEqual([expect.stringContaining(`error: ${words}`)]);
});
