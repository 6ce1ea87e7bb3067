import { expect, test } from 'vitest';
import { built, deckOf } from '../../support/build.ts';
import { CAT } from '../../support/files.ts';

test.each([
  ['{shapes: [4, 2, 0], colours: [4, 2, 0]}', /6 Katka.*6 Petra.*Draws the next picture.*4 Monika/],
  // These give each of the 15 choice cards a sum of its own, so no tied round can be shown.
  ['{shapes: [13, 8, 5], colours: [3, 2, 1]}', /^(?!.*Draws the next picture).*The end and the final score/s],
])('the example of a tie is true for the points %s', async (points, ending) => {
  const deck = deckOf(0, { 'cards/cat.yaml': CAT, 'deck.yaml': `points: ${points}` });
  const { pages } = await built(deck, { parts: 'rulebook' });
  expect(pages[3].text).toMatch(ending);
});
