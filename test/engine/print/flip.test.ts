import { describe, expect, test } from 'vitest';
import { between, boxAround, centreOf, distance, type Point } from '../../../src/engine/core/geometry.ts';
import { memoize, range } from '../../../src/engine/core/list.ts';
import { nameIn } from '../../../src/engine/language/language.ts';
import { LAYOUTS } from '../../../src/engine/print/options.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built, deckOf, onPage } from '../../support/build.ts';
import { findText, isColour, isInk, type Raster } from '../../support/pdf.ts';

const PALETTE = { blue: isColour('#1f6fc4', 20), pink: isColour('#f2679f', 20), yellow: isColour('#ffc928', 20) };
const SAMPLES = 32;

function colourAt(raster: Raster, point: Point) {
  const pixel = raster.at(point);
  return Object.keys(PALETTE).find((name) => PALETTE[name](pixel));
}

/** Reads a card's face: `at` takes mm from its centre, right and down as a player holds it. */
function face(raster: Raster, place: (point: Point) => Point) {
  return (x: number, y: number) => colourAt(raster, place([x, y]));
}

/** The one coloured shape in a region of a face, told by how it fills its bounds and where its weight lies. */
function combinationIn(at: ReturnType<typeof face>, left: number, top: number, side: number) {
  const step = side / SAMPLES;
  const hits = range(SAMPLES ** 2).map((index) => {
    const [x, y] = [index % SAMPLES, Math.floor(index / SAMPLES)];
    return { x, y, colour: at(left + x * step, top + y * step) };
  });
  const colours = Object.keys(PALETTE).map((name) => hits.filter(({ colour }) => colour === name));
  const own = colours.sort((a, b) => b.length - a.length)[0];
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const ys = own.map(({ y }) => y);
  const filled = own.length / extent(own.map(({ x }) => x)) / extent(ys);
  const low = ys.filter((y) => y > Math.min(...ys) + extent(ys) / 2).length / own.length;
  const shape = filled > 0.92 ? 'square' : filled > 0.68 ? 'circle' : low > 0.6 ? 'triangle' : 'fallen triangle';
  return `${own[0]?.colour}-${shape}`;
}

/** The dashed line across the sheet: the row or column near its middle with most dark ink outside the cards. */
function foldOf(raster: Raster, page, slots) {
  const free = ([x, y]: Point) => !slots.some((s) => x > s.x && x < s.x + s.width && y > s.y && y < s.y + s.height);
  const middle: Point = [page.width / 2, page.height / 2];
  const strips = [boxAround(middle, 8, page.height), boxAround(middle, page.width, 8)];
  const lines = strips.flatMap((strip, axis) => {
    const counts = new Map<number, number>();
    for (const point of raster.find((pixel) => pixel[1] < 150, strip).filter(free))
      counts.set(point[axis], (counts.get(point[axis]) ?? 0) + 1);
    return [...counts].map(([at, count]) => ({ axis, at, count }));
  });
  return lines.sort((a, b) => b.count - a.count)[0];
}

/** Each deck is written and read once, for all the layouts and papers. */
const deckOfCount = memoize((count: number) => deckOf(count));
const deckOfSize = memoize((card: string) => deckOf(5, { 'deck.yaml': `card: ${card}` }));
const loaded = memoize((deck: string) => loadDeck(locateDeck(deck)));

async function expectOwnBacks(deck: string, layout: string, paper: string) {
  const { pieces, pages } = await built(deck, { layout, paper });
  const { cards, settings } = await loaded(deck);
  const { width, height } = settings.card;
  // The letters come first, since rendering closes a page.
  for (const { back } of pieces) pages[back.page - 1].letters();
  const rasters = await Promise.all(pages.map((page) => page.raster(3)));
  const foldOn = memoize((page: number) => {
    const slots = pieces.filter(({ front }) => front.page === page).flatMap(({ front, back }) => [front, back]);
    return foldOf(rasters[page - 1], pages[page - 1], slots);
  });
  expect(pieces.map(({ id }) => id).sort()).toEqual(cards.map(({ id }) => id).sort());

  for (const { id, front, back } of pieces) {
    const { name, answers, picture } = cards.find((card) => card.id === id);
    const sheet = pages[front.page - 1];
    const frontRaster = rasters[front.page - 1];

    // The front is this card's, upright: its topmost shapes have their colours, and the fingerprint is at its foot.
    const band = Math.min(width, height) / 8;
    const unit = (Math.min(width - 0.4 * band, height - 1.2 * band) * 0.955) / 100;
    const frontAt = face(frontRaster, (point) => onPage(front, point));
    const last = picture.at(-1);
    const [x, y] =
      last.figure.kind === 'circle'
        ? last.figure.centre
        : [0, 1].map(
            (axis) => last.figure.corners.reduce((total, c) => total + c[axis], 0) / last.figure.corners.length,
          );
    expect(frontAt((x - 50) * unit, (y - 50) * unit - 0.4 * band), `${id}'s front`).toBe(last.colour);
    const [footX, footY] = onPage(front, [0, (height - band) / 2]);
    const print = frontRaster.find((pixel) => pixel[0] < 200, boxAround([footX, footY], 3));
    expect(print.length, `${id}'s fingerprint`).toBeGreaterThan(10);

    // What is printed behind a point of the front. A sheet turns about the edge that the layout names.
    let backPage = front.page + 1;
    let through: (point: Point) => Point;
    if (layout === 'fold') {
      const { axis, at } = foldOn(front.page);
      backPage = front.page;
      through = ([px, py]) => (axis === 0 ? [2 * at - px, py] : [px, 2 * at - py]);
    } else {
      const longEdgeIsUpright = sheet.height > sheet.width;
      const aboutUprightEdge = layout === 'duplex' ? longEdgeIsUpright : !longEdgeIsUpright;
      through = ([px, py]) => (aboutUprightEdge ? [sheet.width - px, py] : [px, sheet.height - py]);
    }
    // Turned over like a page, the card's left becomes its right. Single pieces are put together by hand.
    const place = ([right, down]: Point) =>
      layout === 'single' ? onPage(back, [right, down]) : through(onPage(front, [-right, down]));
    if (layout === 'single') backPage = back.page;
    if (layout.startsWith('duplex')) expect(front.page % 2).toBe(1);
    expect(back.page).toBe(backPage);
    expect(distance(place([10, 20]), onPage(back, [10, 20])), `${id} in the manifest`).toBeLessThan(0.4);

    const scale = (Math.min(width, height) - 10) / 70;
    const backAt = face(rasters[backPage - 1], place);
    const top = height / 2 - 5 - 20.5 * scale;
    expect(combinationIn(backAt, -width / 2 + 5 + 3.8 * scale, top, 16 * scale), id).toBe(answers.missing);
    expect(combinationIn(backAt, width / 2 - 5 - 19.8 * scale, top, 16 * scale), id).toBe(answers.unique);

    // Its own name heads it, and reads from left to right.
    const spare = height - 10 - 70 * scale;
    const head = (right: number) => place([right, 5 - height / 2 + spare / 5 + 6 * scale]);
    const named = findText(pages[backPage - 1], nameIn(name, 'en')).find(
      ({ start, end }) => distance(between(start, end, 0.5), head(0)) < 5 * scale,
    );
    expect(named, `${id} behind its front`).toBeDefined();
    expect(distance(named.start, head(-40))).toBeLessThan(distance(named.end, head(-40)));
    expect(isInk(rasters[backPage - 1].at(place([width / 2 + 1.5, 0]))), 'bleed').toBe(true);
  }
  return { pieces, pages };
}

describe.each(LAYOUTS)('%s', (layout) => {
  describe.each(['a4', 'letter', '297x210'])('on %s', (paper) => {
    test.each([1, 6, 7, 12])('each of %i cards has its own back behind it', async (count) => {
      const { pages } = await expectOwnBacks(deckOfCount(count), layout, paper);
      const full = layout.startsWith('duplex') ? 2 * Math.ceil(count / 6) : Math.ceil(count / 3);
      expect(pages).toHaveLength(full);
    });
  });

  test.each([
    ['poker', 'a4'],
    ['poker', 'letter-landscape'],
    ['{width: 130, height: 90}', 'a4'],
    ['{width: 90, height: 130}', '297x210'],
  ])('so has a card of %s on %s, which may be turned on the page', async (card, paper) => {
    const { pieces } = await expectOwnBacks(deckOfSize(card), layout, paper);
    if (card !== 'poker') expect(pieces[0].front.rotate).toBe(90);
    expect(new Set(pieces.map(({ front }) => `${front.page} ${centreOf(front)}`)).size).toBe(5);
  });
});
