import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { pileDoubts } from '../../../src/games/shapes/screens/score/pile-doubts.ts';

test.each([
  ['perception', '5+2 4+5 3+2', undefined],
  ['perception', '9+0 9+0 8+0', undefined],
  ['perception', '9+0 9+0 9+0', 'the box had only 24'],
  ['perception', '5+1 4+0', 'with two players'],
  ['perception', '5+1 0+0 0+0', 'too few were won'],
  ['perception', '1+0 0+1 0+1', 'too few were won'],
  ['missing', '5+0 4+0 4+0', undefined],
  ['missing', '6+0 0+0', 'as soon as one player has 5'],
  ['unique', '5+0 5+0', 'as soon as one player has 5'],
])('%s, with 24 cards and the piles %s: %s', (game, piles, doubt) => {
  const final = Object.fromEntries(
    piles.split(' ').map((pile, seat) => [`P${seat}`, { pictures: Number(pile[0]), choices: Number(pile[2]) }]),
  );
  const doubts = pileDoubts({ game, players: Object.keys(final), boxSize: 24, final });
  expect(doubts.map(({ message }) => ENGLISH.say(message))).toEqual(doubt ? [expect.stringContaining(doubt)] : []);
});
