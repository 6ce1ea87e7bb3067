import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import DxfParser from 'dxf-parser';
import { describe, expect, test } from 'vitest';
import {
  between,
  boundsOf,
  boxOf,
  centreOf,
  cornersOf,
  distance,
  edges,
  encloses,
  grow,
  type Point,
} from '../../../src/engine/core/geometry.ts';
import { range } from '../../../src/engine/core/list.ts';
import { LAYOUTS } from '../../../src/engine/print/options.ts';
import { joinedLines } from '../../../src/engine/print/traces.ts';
import { built, deckOf } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';
import { isInk } from '../../support/pdf.ts';

const isDark = (pixel) => Math.max(...pixel) < 130;

function cutFile(folder: string, name: string) {
  const svg = readFileSync(join(folder, 'cut', `${name}.svg`), 'utf8');
  const layer = (id: string) =>
    [
      ...svg
        .split(`<g id="${id}"`)[1]
        .split('</g>')[0]
        .matchAll(/d="M(.*?)(Z?)"/g),
    ].map(([, data, end]) => ({
      points: data.split('L').map((point) => point.split(' ').map(Number) as unknown as Point),
      closed: end === 'Z',
    }));
  return { svg, cut: layer('cut'), score: layer('score') };
}

/** Points along a path, about 1 mm apart and clear of its corners. */
function along({ points, closed }): Point[] {
  return edges(points)
    .slice(0, closed ? undefined : -1)
    .flatMap(([a, b]) => {
      const count = Math.ceil(distance(a, b));
      return range(count).map((step) => between(a, b, (step + 0.5) / count));
    });
}

describe('laid over the page', () => {
  test.each(LAYOUTS)("a cut file of the %s layout meets each card's edge within 0.1 mm", async (layout) => {
    // With no bleed and no marks, the ink ends where the card does.
    const sheet = { paper: '125x140', margin: '3,9,12,5', bleed: 0, gap: 3, marks: 'none', backOffset: '1,0' };
    const { folder, pages, sheets } = await built(deckOf(1), {
      parts: 'choice-cards',
      layout,
      cutFiles: true,
      ...sheet,
    });
    expect(readdirSync(join(folder, 'cut'))).toHaveLength(2 * sheets);
    const raster = await pages[0].raster(20);
    const { cut } = cutFile(folder, 'choice-cards-1');
    expect(cut.map(({ closed }) => closed)).toEqual([true, true, true, true]);
    for (const { points } of cut) {
      const round = (by: number) => along({ points: cornersOf(grow(boundsOf(points), by)), closed: true });
      expect(round(-0.1).filter((point) => !isInk(raster.at(point)))).toEqual([]);
      expect(round(0.1).filter((point) => isInk(raster.at(point)))).toEqual([]);
    }
  });

  test.each([
    ['shapes', 'box', 'silhouette'],
    ['emotions', 'props', 'silhouette'],
    ['emotions', 'board', 'corners'],
  ])('that of %s %s runs on the printed lines, which reach 0.1 mm either way', async (deck, parts, marks) => {
    const { folder, pages, pieces } = await built(deck, { parts, marks, cutFiles: true });
    const onSheet = pieces.filter(({ front }) => front.page === 1);
    const raster = await pages[0].raster(12);
    const { cut, score } = cutFile(folder, `${parts}-1`);
    expect(cut.flatMap(along).filter((point) => !isDark(raster.at(point)))).toEqual([]);
    for (const { front } of onSheet) {
      const isOutline = ({ points, closed }) =>
        closed &&
        cornersOf(boundsOf(points)).every((corner, index) => distance(corner, cornersOf(front)[index]) < 0.01);
      expect(cut.filter(isOutline)).toHaveLength(1);
    }
    expect(score.length > 0).toBe(parts !== 'board');
    // Folds are dashed.
    for (const points of score.map(along))
      expect(points.filter((point) => isDark(raster.at(point))).length / points.length).toBeGreaterThan(0.3);
  });
});

test("the mask's holes and nose are cut before its outline, and each tile of it is cut within its own edges", async () => {
  const whole = await built('emotions', { only: 'mask', parts: 'props', cutFiles: true });
  const { cut } = cutFile(join(whole.path, '..'), 'props-1');
  expect(cut.filter(({ closed }) => !closed)).toHaveLength(1);
  expect(cut.slice(0, -1).map(({ points }) => encloses(cut.at(-1).points, points[0]))).toEqual(Array(7).fill(true));

  const { path, pieces } = await built('emotions', { only: 'mask', parts: 'props', cutFiles: true, paper: 'a5' });
  expect(pieces[0].tiles.length).toBeGreaterThan(1);
  for (const tile of pieces[0].tiles) {
    const tiled = cutFile(join(path, '..'), `props-${tile.page}`).cut;
    expect(tiled.at(-1).closed).toBe(true);
    expect(tiled.flatMap(({ points }) => points).every((point) => encloses(cornersOf(grow(tile, 0.01)), point))).toBe(
      true,
    );
  }
});

test('loose lines join into one outline, which takes in the slit between two flaps', () => {
  const slit: Point[] = [
    [0, 0],
    [2, 0],
    [2, 1],
    [2, 0],
    [4, 0],
    [4, 3],
    [0, 3],
  ];
  const lines = edges(slit);
  const [outline, ...more] = joinedLines([lines[0], ...lines.slice(3), ...lines.slice(1, 3)]);
  expect([outline.closed, outline.points.length, more]).toEqual([true, slit.length, []]);
});

test('a hole that two notches make comes before the outline round it', () => {
  const outline = boxOf({ width: 9, height: 9 });
  const traces = joinedLines([outline, grow(outline, -3)].flatMap((box) => edges(cornersOf(box))));
  expect(traces.map(({ points }) => boundsOf(points).width)).toEqual([3, 9]);
});

test('with no gap, a front and back that meet on the fold are one piece with a score', async () => {
  const { folder } = await built(deckOf(3), { layout: 'fold', gap: 0, cutFiles: true });
  const { cut, score } = cutFile(folder, 'picture-cards-1');
  expect(cut.map(({ points }) => boundsOf(points))).toMatchObject(
    Array(3).fill({ width: expect.closeTo(160), height: expect.closeTo(80) }),
  );
  expect(score.flatMap(({ points }) => points.map(([x]) => x))).toEqual([105, 105]);
});

test('the SVG is plain and in mm, and another library reads the same paths from the DXF, with y up', async () => {
  const { folder } = await built(deckOf(3), { parts: 'box', paper: 'letter', cutFiles: true });
  const { svg, cut, score } = cutFile(folder, 'box-1');
  expect(svg).toContain('width="215.9mm" height="279.4mm" viewBox="0 0 215.9 279.4"');
  expect(svg).toMatch(/id="score" fill="none" stroke="#0000ff".*id="cut" fill="none" stroke="#ff0000"/s);
  expect(svg).not.toMatch(/transform|clip|<text/);
  const dxf = new DxfParser().parseSync(readFileSync(join(folder, 'cut/box-1.dxf'), 'utf8'));
  expect(dxf.header.$INSUNITS).toBe(4);
  const expected = Object.entries({ score, cut }).flatMap(([layer, traces]) =>
    traces.map(({ points, closed }) => ({
      layer,
      shape: closed,
      vertices: points.map(([x, y]) => ({ x, y: expect.closeTo(279.4 - y, 2) })),
    })),
  );
  const corners = [
    { x: 0, y: 279.4 },
    { x: 215.9, y: 279.4 },
    { x: 215.9, y: 0 },
    { x: 0, y: 0 },
  ];
  expect(dxf.entities).toMatchObject([...expected, { layer: 'page', shape: true, vertices: corners }]);
  expect(Object.keys(dxf.tables.layer.layers)).toEqual(['score', 'cut', 'page']);
});

test.each([
  { parts: 'phrase-cards', sides: 'fronts', layout: 'duplex', gap: 2, backOffset: '0,1' },
  { parts: 'tokens', sides: 'fronts', layout: 'duplex-short', paper: 'letter', bleed: 5, gap: 0 },
  { parts: 'tokens', layout: 'fold', paper: 'a4-landscape', margin: 0 },
  { parts: 'tokens', sides: 'fronts', layout: 'single', paper: 'a5', margin: '2,9,3,0' },
  { parts: 'props', margin: 3 },
  { parts: 'board', paper: 'letter' },
])("no ink enters the clear zone of Silhouette's marks: %o", async (flags) => {
  const { pages } = await built('emotions', { marks: 'silhouette', ...flags });
  const { width, height } = pages[0];
  const marks = [
    [{ x: 10, y: 10, width: 5, height: 5 }],
    [
      { x: width - 15, y: 9.75, width: 5.25, height: 0.5 },
      { x: width - 10.25, y: 9.75, width: 0.5, height: 5.25 },
    ],
    [
      { x: 9.75, y: height - 10.25, width: 5.25, height: 0.5 },
      { x: 9.75, y: height - 15, width: 0.5, height: 5.25 },
    ],
  ];
  const zones = [
    [0, 0],
    [width - 16.5, 0],
    [0, height - 16.5],
  ].map(([x, y]) => ({ x, y, width: 16.5, height: 16.5 }));
  const raster = await pages[0].raster(4);
  zones.forEach((zone, index) => {
    const bars = marks[index];
    const isMark = (point: Point) => bars.some((bar) => encloses(cornersOf(grow(bar, 0.25)), point));
    expect(raster.find(isInk, zone).filter((point) => !isMark(point))).toEqual([]);
    expect(bars.every((bar) => isDark(raster.at(centreOf(bar))))).toBe(true);
  });
});

test('a margin that the marks would enter is refused', async () => {
  await expect(built(deckOf(1), { marks: 'silhouette', margin: '7,7,14,7' })).rejects.toThrow('inside the margin');
});

test('cut files never outlive the sheets that they were made for', async () => {
  const [deck, out] = [deckOf(7), scratch()];
  const run = async (flags) => {
    const { folder } = await built(deck, { out, ...flags });
    return readdirSync(join(folder, 'cut'))
      .filter((name) => name.endsWith('.svg'))
      .sort();
  };
  const both = ['choice-cards-1.svg', 'picture-cards-1.svg'];
  expect(await run({ cutFiles: true, parts: 'picture-cards,choice-cards' })).toEqual([...both, 'picture-cards-2.svg']);
  rmSync(join(out, 'deck/manifest.json'));
  expect(await run({ cutFiles: true, paper: 'a3' })).toEqual(both);
  expect(await run({ sides: 'backs', paper: 'a3' })).toEqual(both);
  writeFileSync(join(out, 'deck/cut/picture-cards-9.svg'), '<svg/>');
  expect(await run({})).toEqual(['choice-cards-1.svg', 'picture-cards-9.svg']);
});
