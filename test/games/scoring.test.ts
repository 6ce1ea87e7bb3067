import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/engine/core/list.ts';
import { seeded, shuffled } from '../../src/engine/core/random.ts';
import { openLog } from '../../src/engine/score/read-log.ts';
import { replay } from '../../src/engine/score/replay.ts';
import { emotionsRules } from '../../src/games/emotions/rules/scoring.ts';
import { SHAPES_GAMES } from '../../src/games/shapes/rules/log/log.ts';
import { shapesRules } from '../../src/games/shapes/rules/scoring.ts';
import { pick } from '../support/random.ts';
import { DECK, SCORINGS } from '../support/scoring.ts';

const NAMES = ['Katka', '__proto__', '</script><b>', 'constructor', 'Маша', '7', 'Žofie'];

/** Plays to the end, a step at a time, and gives the log and every state that the table saw. */
function playOut(rules, setup, nextRound) {
  const rounds = [];
  const states = [rules.start(setup).state];
  while (!states.at(-1).finished && rounds.length < 1500) {
    rounds.push(nextRound(states.at(-1), rounds.length));
    states.push(rules.step(structuredClone(states.at(-1)), rounds.at(-1)).state);
  }
  return { log: { version: 1, ...setup, rounds }, states };
}

function shapesGame(game, count, boxSize, seed) {
  const random = seeded(seed);
  const players = NAMES.slice(0, count);
  const cards = shuffled(DECK.cards, random);
  const categories = game === 'category' ? DECK.categories.map(({ id }) => id) : undefined;
  return playOut(shapesRules, { game, players, boxSize, categories }, ({ table }, index) => {
    const hands = shuffled(table, random);
    const picks = Object.fromEntries(
      players.flatMap((player, seat) => (random() < 0.9 ? [[player, hands[seat]]] : [])),
    );
    return { card: cards[index].id, answers: cards[index].answers, picks };
  });
}

function emotionsGame(count, level, long, seed) {
  const random = seeded(seed);
  const players = NAMES.slice(0, count);
  const other = (player) =>
    pick(
      players.filter((each) => each !== player),
      random,
    );
  const ballots = (voters) => Object.fromEntries(voters.map((voter) => [voter, other(voter)]));
  const advanced = level === 'enthusiast';
  const paths = Object.fromEntries(players.map((player) => [player, advanced && random() < 0.5 ? 'red' : 'green']));
  const setup = {
    game: 'emotions',
    level,
    long: advanced && long,
    players,
    paths,
    opening: { votes: ballots(players), lead: pick(players, random) },
  };
  return playOut(emotionsRules, setup, ({ lead }) => {
    const voters = players.filter((player) => player !== lead && random() < 0.9);
    const kinds = [{ miniGame: true }, { slip: pick(players, random) }, ...(advanced ? [{ correct: voters }] : [])];
    return random() < 0.25 ? pick(kinds, random) : { votes: ballots(voters) };
  });
}

const shapesGames = fc
  .tuple(
    fc.constantFrom(...SHAPES_GAMES),
    fc.integer({ min: 2, max: 7 }),
    fc.integer({ min: 1, max: 54 }),
    fc.integer(),
  )
  .map((args) => shapesGame(...args));
const emotionsGames = fc
  .tuple(fc.integer({ min: 3, max: 7 }), fc.constantFrom('novice', 'enthusiast'), fc.boolean(), fc.integer())
  .map((args) => emotionsGame(...args));

test('Shapes: picture cards and choice cards are conserved, and every game ends with a winner', () => {
  fc.assert(
    fc.property(shapesGames, ({ log, states }) => {
      for (const { piles, box, aside, credited, table, choicesLeft } of states) {
        expect(sum(piles, ({ pictures }) => pictures) - credited + aside + box).toBe(log.boxSize);
        expect(table).toHaveLength(choicesLeft);
        const kept = sum(piles, ({ choices }) => choices);
        expect(kept).toBe(log.players.length === 2 ? 0 : states[0].choicesLeft - choicesLeft);
      }
      expect(states.at(-1).winners.length).toBeGreaterThan(0);
    }),
  );
});

test('Emotions: one marker at most, never past its 13; nobody leaves the board or passes the finish', () => {
  let marked = 0;
  fc.assert(
    fc.property(emotionsGames, ({ log, states }) => {
      let held = 0;
      for (const { events } of replay(emotionsRules, log).turns) {
        for (const { type } of events) {
          held += Number(type === 'marker-taken') - Number(type === 'marker-returned');
          expect([0, 1]).toContain(held);
        }
      }
      states.forEach(({ figures, marker, finish }, round) => {
        figures.forEach(({ player, position }, seat) => {
          if (states[round - 1]?.figures[seat].position != null) expect(position).toBeGreaterThanOrEqual(0);
          expect(position ?? 0).toBeLessThanOrEqual(marker?.player === player ? marker.at : finish);
        });
        marked += Number(marker !== undefined);
      });
      expect(states.at(-1).winners).toHaveLength(1);
    }),
    { numRuns: 60 },
  );
  expect(marked).toBeGreaterThan(50);
});

test('undo restores: a saved log that is cut short replays to the state that the table was in then', () => {
  fc.assert(
    fc.property(fc.oneof(shapesGames, emotionsGames), fc.nat(), ({ log, states }, cut) => {
      const rounds = cut % states.length;
      const saved = JSON.stringify({ ...log, rounds: log.rounds.slice(0, rounds) });
      const { owner, read } = openLog(JSON.parse(saved), SCORINGS);
      const { turns, stopped } = replay(owner.referee, read());
      expect(stopped).toBeUndefined();
      expect(turns.at(-1).state).toEqual(states[rounds]);
    }),
  );
});
