import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contains } from '../../../src/games/shapes/picture/figure.ts';
import { numberSpots } from '../../../src/games/shapes/print/worksheets/number-spots.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { cat, workshop } from '../../commands/build/support.ts';
import { built } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';
import { seaDeck } from '../../support/sea.ts';

test('every shape of the built-in deck has its number on what shows of it', async () => {
  for (const { id, picture } of (await loadDeck(locateDeck('shapes'))).cards) {
    const shown = numberSpots(picture).map(({ centre }) =>
      picture.findLastIndex(({ figure }) => contains(figure, centre)),
    );
    expect(shown, id).toEqual(picture.map((_, index) => index));
  }
});

test('a worksheet numbers each shape by its colour, and the answers hold its counts', async () => {
  const { pages } = await built(seaDeck(), { parts: 'worksheets', only: 'wal' });
  const [sheet, answers] = pages.map(({ text }) => text);
  expect(pages).toHaveLength(2);
  expect(sheet).toMatch(/1 ?red 2 ?green 3 ?orange/);
  expect(sheet.replaceAll(' ', '')).toContain('1'.repeat(10) + '2'.repeat(7) + '3'.repeat(4));
  expect(answers).toContain('red 5 3 2 10 green 4 1 2 7 orange 2 0 2 4 in all 11 4 6 21');
  expect(answers).toMatch(/missing\? orange circle.*once\? green circle/);
});

test('worksheets are named as out of date when a picture or a colour changes, and not before', async () => {
  const shop = workshop(2);
  const staleAfter = async (edit: () => void) => {
    await shop.run({ parts: 'worksheets' });
    edit();
    return (await shop.run({ parts: 'score-sheet' })).stale;
  };
  expect(await staleAfter(() => shop.save('cat0', `${cat()}\n# a comment`))).toEqual([]);
  expect(await staleAfter(() => shop.save('cat0', cat(5)))).toEqual(['worksheets.pdf']);
  const repaint = () => writeFileSync(join(shop.deck, 'deck.yaml'), 'palette: {blue: navy}');
  expect(await staleAfter(repaint)).toEqual(['worksheets.pdf']);
});

test('a plain build leaves the worksheets out', async () => {
  const out = scratch();
  await built(seaDeck(), { out, parts: undefined });
  expect(readdirSync(join(out, 'meer'))).toContain('rulebook.pdf');
  expect(readdirSync(join(out, 'meer'))).not.toContain('worksheets.pdf');
});
