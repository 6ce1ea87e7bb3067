import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { grow, overlapArea } from '../../../src/engine/core/geometry.ts';
import { built, deckOf } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';
import { isInk } from '../../support/pdf.ts';
import { exported } from './support.ts';

const PRESETS = ['square-80', 'square-70', 'square-89', 'poker', 'mini-euro'];
/** An eighth of an inch, less half a pixel. */
const SAFE = 3.175 - 0.09;

test.each(PRESETS)('on %s, all but the backgrounds of Shapes lies in the safe area', async (card) => {
  const deck = deckOf(1, { 'deck.yaml': `card: ${card}\nchoice-card: ${card}` });
  for (const parts of ['picture-cards', 'choice-cards']) {
    // Mono prints no backgrounds.
    const { pages, pieces } = await built(deck, { parts, ink: 'mono', marks: 'none' });
    const rasters = await Promise.all(pages.slice(0, 2).map((page) => page.raster(6)));
    for (const slot of pieces.flatMap(({ front, back }) => [front, back]).filter(({ page }) => page <= 2)) {
      const { x, y, width, height } = slot;
      const rim = [
        { x, y, width, height: SAFE },
        { x, y, width: SAFE, height },
        { x, y: y + height - SAFE, width, height: SAFE },
        { x: x + width - SAFE, y, width: SAFE, height },
      ];
      expect(rim.flatMap((strip) => rasters[slot.page - 1].find(isInk, strip))).toEqual([]);
    }
  }
});

test.each(PRESETS)('on %s, every letter of Emotions lies in the safe area', async (card) => {
  const deck = scratch({ 'deck.yaml': `game: emotions\ncard: ${card}` });
  // Texts are fitted to their boxes, so a few cards of each kind stand for all.
  for (const only of ['squeamishness,clap,joy', 'phrase-1,rhyme-1,coolness']) {
    const { pages, pieces } = await built(deck, { parts: undefined, only });
    expect(pages[0].letters().some(({ box }) => overlapArea(box, pieces[0].front) > 0)).toBe(true);
    for (const slot of pieces.flatMap(({ front, back }) => [front, back])) {
      const own = pages[slot.page - 1].letters().filter(({ box }) => overlapArea(box, slot) > 0);
      const safe = grow(slot, -SAFE);
      expect(own.filter(({ box }) => overlapArea(box, safe) < box.width * box.height - 1e-6)).toEqual([]);
    }
  }
});

test('choice-card sets the size of the choice cards alone', async () => {
  const deck = deckOf(1, { 'deck.yaml': 'choice-card: poker' });
  const { pieces } = await exported('svg', deck, { parts: 'picture-cards,choice-cards' });
  expect(pieces.map(({ width, height }) => [width, height])).toEqual([[80, 80], ...Array(15).fill([63.5, 88.9])]);
});

test('each page of a booklet is an image of the paper, with its bleed', async () => {
  const flags = { parts: 'rulebook', paper: 'a5', bleed: 3, dpi: 50 };
  const { pieces, path } = await exported('png', 'shapes', flags);
  const { pages } = await built('shapes', { parts: 'rulebook' });
  expect(pieces.map(({ front }) => front)).toEqual(pages.map((_, page) => `rulebook/rulebook-${page + 1}-front.png`));
  const image = sharp(path(pieces[0].front));
  expect(await image.metadata()).toMatchObject({ width: 303, height: 425 });
  expect((await image.stats()).channels[0].min).toBeLessThan(100);
  const drawn = await exported('svg', 'shapes', { parts: 'score-sheet' });
  expect(readFileSync(drawn.path(drawn.pieces[0].front), 'utf8')).toContain('width="210mm"');
});
