import { describe, expect, test } from 'vitest';
import { calibrate } from '../../../src/commands/calibrate.ts';
import {
  apply,
  boxAround,
  chain,
  distance,
  type Point,
  rotation,
  translation,
} from '../../../src/engine/core/geometry.ts';
import { best, range, sum } from '../../../src/engine/core/list.ts';
import { parseFlags } from '../../../src/node/flags.ts';
import { built, deckOf, onPage } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';
import { findText, type PdfPage, type Raster, readPdf } from '../../support/pdf.ts';

const isDark = (pixel) => Math.max(...pixel) < 200;
const mean = (points: Point[], axis: number) => sum(points, (point) => point[axis]) / points.length;

async function testPage(flags) {
  const [front, back] = await readPdf(await calibrate(parseFlags({ out: scratch(), ...flags })));
  return { front, back, frontRaster: await front.raster(8), backRaster: await back.raster(8) };
}

/** Whole numbers printed in a region, with the middle of each. */
function numbersIn(page: PdfPage, inside: (point: Point) => boolean) {
  const letters = page.letters();
  return letters.flatMap(({ letter, box, origin }, index) => {
    if (!/\d/.test(letter) || !inside(origin)) return [];
    const before = letters[index - 1];
    const minus = before.letter === '-' && distance(before.origin, origin) < 2;
    return { value: minus ? -Number(letter) : Number(letter), box };
  });
}

/** Follows a line of the scale outwards to its end. */
function endOfLine(raster: Raster, from: Point, [dx, dy]: Point): Point {
  const inked = ([x, y]: Point) => raster.find((pixel) => pixel[0] < 235, boxAround([x, y], 0.25)).length > 0;
  const point = (step: number): Point => [from[0] + dx * step * 0.1, from[1] + dy * step * 0.1];
  return point(range(1000).find((step) => !inked(point(step))));
}

/** What a person reads off the back, where `shining` is the place on it at which a point of the front shows. */
function readOff({ front, back, frontRaster, backRaster }, shining: (point: Point) => Point, upsideDown: boolean) {
  const [x, y] = [front.width / 2, front.height / 2];
  const cross = [
    mean(frontRaster.find(isDark, boxAround([x, y + 5], 4, 1)), 0),
    mean(frontRaster.find(isDark, boxAround([x + 5, y], 1, 4)), 1),
  ];
  const [crossX, crossY] = shining(cross as Point);
  const lineAt = (axis: number, wanted: number) => {
    const strip = axis === 0 ? boxAround([wanted, y - 12], 1, 0.5) : boxAround([x + 12, wanted], 0.5, 1);
    return mean(
      backRaster.find((pixel) => pixel[0] < 235, strip),
      axis,
    );
  };
  const nearest = (numbers, end: Point) =>
    best(numbers, ({ box }) => -distance([box.x + box.width / 2, box.y + box.height / 2], end)).value;
  const offset = [
    nearest(
      numbersIn(back, ([px, py]) => Math.abs(px - x) < 14 && py < y - 12 && py > y - 52),
      endOfLine(backRaster, [lineAt(0, crossX), y - 12], [0, -1]),
    ),
    nearest(
      numbersIn(back, ([px, py]) => px > x + 12 && Math.abs(py - y) < 12),
      endOfLine(backRaster, [x + 12, lineAt(1, crossY)], [1, 0]),
    ),
  ];

  const ruleAt = (dx: number) =>
    frontRaster.find(isDark, { x: x + dx, y: upsideDown ? y - 28 : y + 20, width: 0.2, height: 8 })[0];
  const [a, b] = [shining(ruleAt(-70)), shining(ruleAt(70))];
  const slope = (b[1] - a[1]) / (b[0] - a[0]);
  const heights = (dx: number) =>
    backRaster
      .find(isDark, { x: x + dx, y: y + 30, width: 0.125, height: 43 })
      .map((point) => point[1])
      .filter((each, index, all) => index === 0 || each - all[index - 1] > 1);
  const [lefts, rights] = [heights(-70), heights(70)];
  const line = best(range(lefts.length), (index) => -Math.abs((rights[index] - lefts[index]) / 140 - slope));
  const label = back
    .letters()
    .filter(({ box }) => box.x > x + 77 && Math.abs(box.y + box.height / 2 - rights[line]) < 1.6);
  return { backOffset: offset.join(','), backRotate: label.map(({ letter }) => letter).join('') };
}

describe.each([
  ['a4', 'duplex', false],
  ['letter', 'duplex-short', true],
  ['297x210', 'duplex', true],
  ['297x210', 'duplex-short', false],
])('on %s, %s', (paper, layout, overTheTop) => {
  let page: Awaited<ReturnType<typeof testPage>>;
  let perfect: Awaited<ReturnType<typeof built>>;
  test.each([
    [2, -3, 0.6],
    [-4, 1, -0.4],
    [0, 0, 0],
  ])('a printer that is off by %d, %d and %d° is put right', async (dx, dy, turn) => {
    page ??= await testPage({ paper, layout });
    const { width, height } = page.front;
    const centre: Point = [width / 2, height / 2];
    const printer = chain(rotation(turn, centre), translation(dx, dy));
    const undone = chain(translation(-dx, -dy), rotation(-turn, centre));
    const flipped = ([x, y]: Point): Point => (overTheTop ? [x, height - y] : [width - x, y]);
    const reading = readOff(page, (point) => apply(undone, flipped(point)), overTheTop);

    const deck = deckOf(4);
    perfect ??= await built(deck, { paper, layout });
    const mended = await built(deck, { paper, layout, ...reading });
    expect(mended.pieces.map(({ front }) => front)).toEqual(perfect.pieces.map(({ front }) => front));
    for (const word of ['missing', 'only one']) {
      const wanted = findText(perfect.pages[1], word);
      const printed = findText(mended.pages[1], word).map(({ start }) => apply(printer, start));
      expect(printed).toHaveLength(4);
      for (const point of printed)
        expect(Math.min(...wanted.map(({ start }) => distance(start, point)))).toBeLessThan(0.1);
    }
    for (const { front, back } of mended.pieces)
      expect(distance(apply(printer, onPage(back, [40, 40])), flipped(onPage(front, [-40, 40])))).toBeLessThan(0.1);
  });
});

test('a page that is already corrected says so', async () => {
  const flags = parseFlags({ out: scratch(), backOffset: '0.5,-1', backRotate: '0.2' });
  const [, back] = await readPdf(await calibrate(flags));
  expect(back.text).toContain('already moved by 0.5,-1 and turned by 0.2');
});

test('one-sided layouts and small paper are refused', async () => {
  await expect(testPage({ layout: 'fold' })).rejects.toMatchObject({ problems: [{ code: 'usage' }] });
  await expect(testPage({ paper: '148x210' })).rejects.toThrow('the test page needs 186 × 186 mm');
});
