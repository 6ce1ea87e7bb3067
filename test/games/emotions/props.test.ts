import { describe, expect, test } from 'vitest';
import { apply, boundsOf, centreOf, distance, encloses, grow, type Point } from '../../../src/engine/core/geometry.ts';
import { groupBy, range, sum } from '../../../src/engine/core/list.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { faceUp, folded, pointOn } from '../../../src/engine/print/folding.ts';
import { LAYOUTS } from '../../../src/engine/print/options.ts';
import { HEROES } from '../../../src/games/emotions/print/art/heroes/index.ts';
import { figureNet, markerNet } from '../../../src/games/emotions/print/props/figures.ts';
import { BRIDGE, MASK, maskNet } from '../../../src/games/emotions/print/props/mask.ts';
import { ribbonNet } from '../../../src/games/emotions/print/props/ribbon.ts';
import { built } from '../../support/build.ts';
import { faultsOf } from '../../support/nets.ts';
import { findText, isColour, isInk } from '../../support/pdf.ts';

const PAPERS = ['a4', 'letter'];
const SPOTS = range(64).map((spot): Point => [(spot % 8) / 8, Math.floor(spot / 8) / 8]);

describe('voting tokens', () => {
  test("a hero's seven backs look alike and bear no text, and the fronts count from 1 to 7", async () => {
    const { pieces, pages } = await built('emotions', { parts: 'tokens' });
    const rasters = await Promise.all(pages.map((page) => page.raster(8)));
    const within = ({ page, x, y, width, height }) =>
      pages[page - 1]
        .letters()
        .filter(({ origin: [left, top] }) => left > x && left < x + width && top > y && top < y + height)
        .map(({ letter }) => letter)
        .join('');
    // Each square millimetre's mean green, since the pixel grid falls differently on each token.
    const look = ({ page, x, y, width }) =>
      range(width * width).map((cell) => {
        const [left, top] = [x + (cell % width), y + Math.floor(cell / width)];
        return sum(SPOTS, ([across, down]) => rasters[page - 1].at([left + across, top + down])[1]) / SPOTS.length;
      });
    const apart = (one: number[], other: number[]) =>
      Math.max(...one.map((tone, cell) => Math.abs(tone - other[cell])));
    const sets = [...groupBy(pieces, ({ id }) => id.split('-')[1]).values()];
    expect(sets).toHaveLength(7);
    const firsts = sets.map((set) => look(set[0].back));
    for (const [index, set] of sets.entries()) {
      expect(set.map(({ front }) => within(front)).join(' ')).toBe('1 2 3 4 5 6 7');
      expect(set.map(({ back }) => within(back)).join('')).toBe('');
      for (const { back } of set) expect(apart(look(back), firsts[index])).toBeLessThan(30);
      expect(apart(firsts[index], firsts[(index + 1) % 7])).toBeGreaterThan(90);
    }
  });

  test.each(PAPERS.flatMap((paper) => LAYOUTS.map((layout) => ({ paper, layout }))))(
    'take two pages of $paper as $layout',
    async (flags) => {
      const { pieces, pages } = await built('emotions', { parts: 'tokens', ...flags });
      expect(pieces).toHaveLength(49);
      expect(pages).toHaveLength(2);
    },
  );
});

describe('props', () => {
  test.each(PAPERS)('lie whole on two sheets of %s, and the eye holes are 60 mm apart', async (paper) => {
    const { pieces, pages } = await built('emotions', { parts: 'props', paper });
    expect(pieces.map(({ kind }) => kind).sort()).toEqual([...Array(7).fill('figure'), 'marker', 'mask', 'ribbon']);
    expect(pages).toHaveLength(3);
    const { front } = pieces.find(({ kind }) => kind === 'mask');
    const raster = await pages[front.page - 1].raster(8);
    const [middle] = centreOf(front);
    const eyes = [middle - 55, middle].map((x) => {
      const band = { x, y: front.y + BRIDGE[1] - 20, width: 55, height: 40 };
      return centreOf(boundsOf(raster.find(isColour('#35bcd4'), band)));
    });
    expect(distance(eyes[0], eyes[1])).toBeCloseTo(60, 0);
    for (const [x, y] of eyes) expect(raster.find(isInk, grow({ x, y, width: 0, height: 0 }, 6))).toEqual([]);
  });

  test('novices get no marker, and no step for it', async () => {
    const [novice, full] = await Promise.all(
      ['novice', 'enthusiast'].map((level) => built('emotions', { parts: 'props', level })),
    );
    expect(full.pieces.filter(({ kind }) => kind !== 'marker').map(({ id }) => id)).toEqual(
      novice.pieces.map(({ id }) => id),
    );
    expect(full.pages.flatMap((page) => findText(page, 'marker 13'))).toHaveLength(1);
    expect(novice.pages.map(({ text }) => text).join()).not.toContain('13');
  });

  test.each([figureNet(HEROES[0], ENGLISH), markerNet()].map((net) => ({ net })))(
    'two faces fold back to back, both upright',
    ({ net }) => {
      const [front, back] = folded(net, faceUp());
      expect(faultsOf(net)).toEqual([]);
      expect(back.down[1]).toBeCloseTo(1);
      for (const corner of back.corners) {
        const [x, y] = pointOn(back, corner);
        expect(Math.min(...front.corners.map((mate) => distance(mate, [x, y])))).toBeCloseTo(0);
      }
    },
  );

  test("the hole in each of the mask's flaps folds onto a string hole", () => {
    const [face, ...flaps] = folded(maskNet(), faceUp());
    const holes = face.windows(face).map((corners) => centreOf(boundsOf(corners)));
    expect(faultsOf(maskNet())).toEqual([]);
    expect(flaps).toHaveLength(2);
    for (const flap of flaps) {
      const centre = centreOf(boundsOf(flap.windows(flap)[0]));
      const [x, y] = pointOn(flap, centre);
      expect(Math.min(...holes.map((hole) => distance(hole, [x, y])))).toBeCloseTo(0);
      expect(encloses(face.corners, apply(flap.flat, centre))).toBe(false);
    }
  });

  test('the mask and the ribbon are drawn over all that is cut out', () => {
    const [ribbon] = ribbonNet('Emotions', ENGLISH);
    expect(boundsOf(maskNet()[0].corners)).toEqual({ x: 0, y: 0, ...MASK });
    expect(boundsOf(ribbon.corners)).toEqual({ x: 0, y: 0, width: ribbon.width, height: ribbon.height });
  });
});
