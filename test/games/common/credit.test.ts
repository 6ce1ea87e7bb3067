import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { built, deckOf } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';

const CREDIT = 'author: Class **3B**\nlicense: CC BY 4.0\n';
const DECKS = {
  shapes: (settings) => deckOf(4, { 'deck.yaml': settings }),
  emotions: (settings) => scratch({ 'deck.yaml': `game: emotions\n${settings}` }),
};
const letters = (text) => text.replace(/[\s\u2060]/g, '');
const printed = async (deck, parts) => letters(await pdfText(readFileSync((await built(deck, { parts })).path)));

describe.each(['shapes', 'emotions'])('the credit of %s', (game) => {
  it.each(['rulebook', 'box', 'taster'])('is printed on the %s, as it was typed', async (part) => {
    const text = await printed(DECKS[game](CREDIT), part);
    expect(text).toContain(letters('By Class **3B**'));
    expect(text).toContain(letters('Licence: CC BY 4.0'));
  });

  it('calls the pictures shapedeck’s own only in a built-in deck', async () => {
    const claim = letters('pictures and texts are its own');
    expect(await printed(game, 'rulebook')).toContain(claim);
    const own = await printed(DECKS[game](''), 'rulebook');
    expect(own).toContain(letters('not affiliated'));
    expect(own).not.toContain(claim);
  });
});

it('reports a credit that cannot be printed as it was typed', () => {
  const deck = DECKS.shapes('author: 三年B組\nlicence: Number #1\nlicense: MIT\n');
  const { problems } = shapedeck(['check', deck, '--json']).json;
  const found = problems.filter(({ file }) => file?.endsWith('deck.yaml')).map(({ code, line }) => [line, code]);
  expect(found.sort()).toEqual([
    [1, 'missing-letter'],
    [2, 'cut-text'],
    [3, 'unused-setting'],
  ]);
});
