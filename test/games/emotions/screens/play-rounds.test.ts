import { expect, test } from 'vitest';
import { memoize, range } from '../../../../src/engine/core/list.ts';
import { seeded } from '../../../../src/engine/core/random.ts';
import { allLanguages } from '../../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { withDefaults } from '../../../../src/engine/print/options.ts';
import { familiesOf } from '../../../../src/games/emotions/deck/deck.ts';
import { packForPlay } from '../../../../src/games/emotions/report/play-deck.ts';
import { DIFFICULTIES, newRounds, offeredFor, phraseFor } from '../../../../src/games/emotions/screens/play/rounds.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { locateDeck } from '../../../../src/node/locate.ts';

const packed = memoize(async (name: string) => {
  const options = { ...withDefaults({}), languages: allLanguages() };
  return (await packForPlay(await loadDeck(locateDeck(name)), '', options)).deck;
});

function offered(answer, deck, difficulty, seed) {
  return offeredFor(answer, deck, newRounds(deck, { difficulty }, seeded(seed), false), ENGLISH);
}

test.each(['emotions', 'emotions-junior'])('in %s, no two of the four answers share a family', async (name) => {
  const deck = await packed(name);
  const places = deck.emotions.map((answer, seed) => {
    const four = offered(answer, deck, 'names', seed);
    const families = four.flatMap(familiesOf);
    expect(four).toHaveLength(4);
    expect(families).toEqual([...new Set(families)]);
    return four.indexOf(answer);
  });
  expect([...new Set(places)].sort()).toEqual([0, 1, 2, 3]);
});

test("look-alikes are of the answer's own family, as far as the deck has them", async () => {
  for (const deck of [await packed('emotions'), await packed('emotions-junior')])
    for (const [seed, answer] of deck.emotions.entries()) {
      const isKin = ({ family }) => family === answer.family;
      const four = offered(answer, deck, 'alike', seed);
      expect(four).toHaveLength(4);
      expect(four.filter(isKin)).toHaveLength(Math.min(4, deck.emotions.filter(isKin).length));
    }
});

test('a small deck offers what it has, and never one name twice', async () => {
  const whole = await packed('emotions');
  for (const count of [1, 2, 3, 4])
    for (const difficulty of DIFFICULTIES) {
      const few = whole.emotions.slice(0, count);
      const deck = { ...whole, emotions: [...few, { ...few[0], id: 'namesake' }] };
      const ids = offered(few[0], deck, difficulty, count).map(({ id }) => id);
      expect(ids.sort()).toEqual(few.map(({ id }) => id).sort());
    }
});

test('ten rounds have ten phrases in each language, and a deck without any still plays', async () => {
  const deck = await packed('emotions-junior');
  const rounds = newRounds(deck, { difficulty: 'names' }, seeded(1), false);
  const phrases = allLanguages().flatMap((lang) =>
    range(10).map((at) => phraseFor(deck, { ...rounds, quiz: { ...rounds.quiz, at } }, lang)),
  );
  expect(new Set(phrases).size).toBe(10 * allLanguages().length);
  expect(phraseFor({ ...deck, phrases: {} }, rounds, ENGLISH)).toBe('');
});
