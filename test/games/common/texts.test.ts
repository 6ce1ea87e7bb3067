import { expect, test } from 'vitest';
import { built, deckOf } from '../../support/build.ts';

test("stars in a deck's own word are printed in the rulebook, and set nothing in bold", async () => {
  const palette = 'palette: {blue: {colour: navy, name: "**ink*"}}';
  const { pages } = await built(deckOf(9, { 'deck.yaml': palette }), { parts: 'rulebook' });
  expect(pages[0].text).toContain('**ink*');
});
