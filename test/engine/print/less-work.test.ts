import { expect, test } from 'vitest';
import { laidOut } from '../../../src/engine/build/pdfs.ts';
import { flagsOf } from '../../../src/engine/build/recorded.ts';
import { selectParts } from '../../../src/engine/build/selection.ts';
import { between, boxAround, boxOf, cornersOf, edges, grow } from '../../../src/engine/core/geometry.ts';
import { range, sum } from '../../../src/engine/core/list.ts';
import type { TypedFlags } from '../../../src/engine/deck/flags.ts';
import { imposeCards } from '../../../src/engine/print/cards.ts';
import { straightCuts } from '../../../src/engine/print/cut-count.ts';
import { impose } from '../../../src/engine/print/impose.ts';
import { PAPERS, withDefaults } from '../../../src/engine/print/options.ts';
import { packPieces } from '../../../src/engine/print/packing.ts';
import type { Card } from '../../../src/engine/print/piece.ts';
import { group } from '../../../src/engine/scene/draw.ts';
import type { Group } from '../../../src/engine/scene/frame.ts';
import { GAMES } from '../../../src/games/index.ts';
import { parseFlags } from '../../../src/node/flags.ts';
import { prepareAll } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built, deckOf } from '../../support/build.ts';
import { isColour, isInk, pdfText } from '../../support/pdf.ts';

const blank = { draw: () => group() };
const piece = (width: number, height: number): Card => ({
  id: 'a',
  kind: 'a',
  width,
  height,
  front: blank,
  back: blank,
});

test.each([
  [1, {}, 4],
  [6, {}, 14],
  [6, { gap: 0 }, 9],
  [3, { gap: 0 }, 7],
  [7, { gap: 0 }, 13],
  [3, { layout: 'single' }, 14],
  [3, { layout: 'fold' }, 8],
  [3, { layout: 'fold', gap: 0 }, 5],
])('%d cards, two to a row, with %o take %d cuts', (count, flags, cuts) => {
  const cards = range(count).map(() => piece(80, 80));
  expect(straightCuts(imposeCards(cards, 'cards', 'Cards', withDefaults(flags as object)))).toBe(cuts);
});

test('small nets fill the room beside large ones, whatever their order', () => {
  const pieces = [piece(90, 50), piece(90, 50), piece(190, 210), piece(130, 270), piece(50, 260)];
  expect(packPieces(pieces, boxOf({ width: 194, height: 276 }))).toHaveLength(2);
});

test('with no gap, no colour runs onto a neighbour, and the bleed runs round the block', async () => {
  const { pieces, pages } = await built('emotions', {
    parts: 'tokens',
    sides: 'fronts',
    gap: 0,
    marks: 'none',
    bleed: 3,
  });
  const raster = await pages[0].raster(8);
  const boxes = pieces.map(({ front }) => front);
  expect(boxes[1].x).toBeCloseTo(boxes[0].x + boxes[0].width);
  for (const { x, y, width, height } of boxes) {
    const corners = cornersOf(grow({ x, y, width, height }, -0.4));
    const own = `#${Buffer.from(raster.at(corners[0])).toString('hex')}`;
    expect(corners.every((corner) => isColour(own, 1)(raster.at(corner)))).toBe(true);
    expect(cornersOf(grow({ x, y, width, height }, 2.7)).every((corner) => isInk(raster.at(corner)))).toBe(true);
  }
});

test('--marks lines runs along every cut, and none prints no mark', async () => {
  const deck = deckOf(6);
  const shades = async (marks: string) => {
    const { pieces, pages } = await built(deck, { gap: 0, marks, ink: 'mono' });
    const raster = await pages[0].raster(8);
    const spots = pieces.flatMap(({ front }) => edges(cornersOf(front)).map(([a, b]) => between(a, b, 0.3)));
    return [...spots, [pieces[0].front.x, pieces[0].front.y - 4] as const].map(
      (spot) => raster.find(isInk, boxAround(spot, 0.5)).length > 0,
    );
  };
  expect(new Set(await shades('lines'))).toEqual(new Set([true]));
  expect(new Set(await shades('none'))).toEqual(new Set([false]));
});

test.each([
  ['7,5', 7.5],
  ['7,7,7,7', 7],
  ['3,4,12.5,6', [3, 4, 12.5, 6]],
  ['3; 4; 12,5; 6', [3, 4, 12.5, 6]],
  ['1,1,2,1cm', [10, 10, 20, 10]],
  [
    [3, 4, '1cm', 6],
    [3, 4, 10, 6],
  ],
])('the margin %o is read as %o', (margin, read) => {
  expect(parseFlags({ margin }).margin).toEqual(read);
});

test.each(['3,4,5', '3,4,5,', '3,4,5,60', '3,4,5,6,7', '3;4', '-1'])('the margin %s is refused', (margin) => {
  expect(() => parseFlags({ margin })).toThrow('--margin');
});

test.each([
  [{ layout: 'duplex' }, [3, 5, 30, 20]],
  [{ layout: 'duplex-short' }, [30, 20, 3, 5]],
  [{ layout: 'duplex', paper: 'a4-landscape' }, [30, 20, 3, 5]],
  [{ layout: 'duplex-short', paper: 'a4-landscape', backRotate: 2 }, [3, 5, 30, 20]],
])('with %o, the backs keep the margins of the front, turned over', async (flags, back) => {
  const { pages } = await built(deckOf(6), { ink: 'saver', margin: '3,20,30,5', marks: 'lines', ...flags });
  for (const [index, [top, right, bottom, left]] of [[3, 20, 30, 5], back].entries()) {
    const { width, height } = pages[index];
    const room = { x: left, y: top, width: width - left - right, height: height - top - bottom };
    expect((await pages[index].raster()).outside(isInk, grow(room, 0.3))).toEqual([]);
  }
});

test('a manifest names the new choices only if they were made, and a reprint follows them', async () => {
  const deck = deckOf(1);
  const { manifest } = await built(deck);
  expect(Object.keys(manifest.files[0].options).filter((key) => /gap|marks|cutFiles/.test(key))).toEqual([]);
  expect(manifest.files[0].options.margin).toBe(7);
  const chosen = { gap: 0, marks: 'lines', cutFiles: true, margin: [3, 4, 5, 6] };
  expect(flagsOf((await built(deck, chosen)).manifest.files[0], { game: GAMES[0], languages: [] })).toMatchObject(
    chosen,
  );
});

test('Emotions takes 31 sheets at most with start-here, and 5 for its rulebook', async () => {
  const [prepared] = await prepareAll([locateDeck('emotions')], {});
  const { deck, options } = prepared;
  const parts = selectParts(prepared);
  const sheets = (isRulebook: boolean) =>
    sum(
      parts.filter(({ name }) => (name === 'rulebook') === isRulebook),
      (part) => laidOut(part, deck.settings.title, options).sheets,
    );
  expect(sheets(false)).toBeLessThanOrEqual(31);
  expect(sheets(true)).toBeLessThanOrEqual(5);
});

test.each(['shapes', 'emotions'])('with no gap, the cards of %s take a third fewer cuts', async (game) => {
  const cuts = async (given: TypedFlags) => {
    const [prepared] = await prepareAll([locateDeck(game)], parseFlags(given));
    const { deck, options } = prepared;
    const cards = selectParts(prepared).filter(({ form }) => form === 'cards');
    return sum(cards, (part) => straightCuts(laidOut(part, deck.settings.title, options)));
  };
  expect((await cuts({ gap: 0 })) / (await cuts({}))).toBeLessThanOrEqual(2 / 3);
});

test('start-here gives the cuts, and says how to use the marks that were printed', async () => {
  const { files } = await built(deckOf(7), { parts: 'picture-cards,box,start-here', gap: 0, marks: 'lines' });
  const text = await pdfText(files.find(({ path }) => path.endsWith('start-here.pdf')).path);
  expect(text).toMatch(/13 straight cuts, and you cut round \d+ other pieces/);
  expect(text).toContain('along the thin lines');
});

test.each([
  [{}, [1, 2, 3], 2],
  [{ reverse: true }, [3, 0, 1, 2], 2],
  [{ layout: 'duplex-short' }, [1, 2, 3], 3],
  [{ sides: 'fronts', reverse: true }, [3, 2, 1], 3],
])('with %o, a booklet of three pages is printed as %o on %d sheets', (flags, order, sheets) => {
  const pages = () => [1, 2, 3].map((count) => ({ ...PAPERS.a4, draw: () => group(range(count).map(() => group())) }));
  const imposed = impose(
    { name: 'a', title: 'A', form: 'document', twoSided: true, pages },
    'B',
    withDefaults(flags as object),
  );
  expect([imposed.pages.map((page) => (page.draw().content as Group).children.length), imposed.sheets]).toEqual([
    order,
    sheets,
  ]);
});
