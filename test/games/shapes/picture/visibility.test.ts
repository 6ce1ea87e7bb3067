import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/engine/core/list.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { pdfChunks } from '../../../../src/engine/render/pdf.ts';
import { shapeFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { pictureIn } from '../../../../src/games/shapes/print/cards/front.ts';
import { circle, pictureOf, square, triangle } from '../../../support/cards.ts';
import { readPdf } from '../../../support/pdf.ts';

// The judge is the PDF: one shape is printed in red under others, and again alone, and the red pixels are measured.

/** A page shows this much of the canvas round its centre, a millimetre to the unit. */
const WINDOW = 26;
const PIXELS = 14;
const SIDE = WINDOW * PIXELS;
const LOOK = { palette: { blue: '#0000ff', pink: '#ff0000', yellow: '#00ff00' }, patterns: false, ink: 'full' };

async function printed(pictures) {
  const box = { x: WINDOW / 2 - 50, y: WINDOW / 2 - 50, width: 100, height: 100 };
  const frames = pictures.map((picture) => ({ width: WINDOW, height: WINDOW, content: pictureIn(box, picture, LOOK) }));
  return readPdf(Buffer.concat([...pdfChunks(frames, { title: 'trials', lang: ENGLISH })]));
}

/** For each pixel, how red it is, from 0 to 255. */
async function redOf(page) {
  const { data } = await page.raster(PIXELS);
  const red = new Uint8Array(SIDE * SIDE);
  for (let at = 0; at < red.length; at++) red[at] = Math.max(0, data[4 * at] - data[4 * at + 2]);
  return red;
}

function pixelsOver(red, level) {
  const found = [];
  for (let at = 0; at < red.length; at++) if (red[at] > level) found.push(at);
  return found;
}

/** The widest round spot of ink, up to 2 units. */
function widestSpot(red, inked) {
  const steps = range(31 * 31)
    .map((at) => [(at % 31) - 15, Math.floor(at / 31) - 15])
    .map(([x, y]) => ({ offset: y * SIDE + x, radius: Math.hypot(x, y) }))
    .filter(({ radius }) => radius <= 15)
    .sort((a, b) => a.radius - b.radius);
  let widest = 0;
  for (const at of inked) {
    widest = Math.max(widest, steps.find(({ offset }) => !(red[at + offset] > 127))?.radius ?? 15);
    if (widest === 15) break;
  }
  return (2 * widest - 0.5) / PIXELS;
}

/** The size of the second largest piece that is redder than `level`. */
function secondPiece(red, level) {
  const open = red.slice();
  const sizes = pixelsOver(red, level).flatMap((start) => {
    if (open[start] === 0) return [];
    const piece = [start];
    open[start] = 0;
    for (const at of piece)
      for (const next of [at + 1, at - 1, at + SIDE, at - SIDE])
        if (open[next] > level) {
          open[next] = 0;
          piece.push(next);
        }
    return piece.length;
  });
  return sizes.sort((a, b) => b - a)[1] ?? 0;
}

function measure(red, alone, { shape, x, y, size, rotate }) {
  const [inked, whole] = [pixelsOver(red, 127), pixelsOver(alone, 127)];
  const shown = (pixels) => pixels.filter((at) => red[at] > 127).length / pixels.length;
  const solid = pixelsOver(alone, 250);
  const edge = solid.filter((at) => [1, -1, SIDE, -SIDE].some((step) => alone[at + step] <= 250));
  const corners = range(shape === 'square' ? 4 : 0).map((index) => {
    const [angle, reach] = [((rotate + 45 + 90 * index) * Math.PI) / 180, (size - 0.6) / Math.SQRT2];
    const [column, row] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)].map(
      (value) => (value - 50 + WINDOW / 2) * PIXELS - 0.5,
    );
    const within = (units) =>
      solid.filter((at) => ((at % SIDE) - column) ** 2 + (Math.floor(at / SIDE) - row) ** 2 < (units * PIXELS) ** 2);
    return { isWhole: shown(within(0.9)) === 1, isCut: shown(within(0.6)) < 0.6 };
  });
  return {
    widest: widestSpot(red, inked),
    area: inked.length / whole.length,
    edge: shown(edge),
    // A neck thinner than a pixel makes these two differ.
    second: [8, 247].map((level) => secondPiece(red, level) / whole.length),
    whole: corners.filter(({ isWhole }) => isWhole).length,
    cut: corners.filter(({ isCut }) => isCut).length,
  };
}

const real = (min, max) =>
  fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) }).map((value) => value / 100);
const entry = (reach, least, most, kinds = [circle, square, triangle]) =>
  fc
    .tuple(
      fc.constantFrom(...kinds),
      real(50 - reach, 50 + reach),
      real(50 - reach, 50 + reach),
      real(least, most),
      real(0, 360),
    )
    .map(([make, x, y, size, rotate]) => make(x, y, size, { rotate }));
const chain = fc.tuple(entry(2, 4, 6), real(0, 3), real(0.6, 1.15)).map(([link, turn, step]) =>
  range(7).map((index) => ({
    ...link,
    x: link.x + (index - 3) * step * link.size * Math.cos(turn),
    y: link.y + (index - 3) * step * link.size * Math.sin(turn),
  })),
);
const trial = fc.oneof(
  fc.tuple(entry(0.5, 12, 16, [square]), fc.array(entry(9, 4, 8), { minLength: 6, maxLength: 9 })),
  fc.tuple(entry(0.5, 8, 16), fc.array(entry(7, 4, 14), { minLength: 1, maxLength: 5 })),
  fc.tuple(entry(0.5, 13, 16), chain),
  // Under a twin that is a little smaller, or nudged.
  fc
    .tuple(entry(0.5, 7, 14), real(0.3, 4), real(0, 1), fc.boolean())
    .map(([first, less, by, isNudged]) => [
      first,
      [{ ...first, size: first.size - less, x: first.x + (isNudged ? by : 0) }],
    ]),
);

test('the checks say what the PDF shows', async () => {
  const trials = fc.sample(fc.noBias(trial), 200);
  const pictures = trials.map(([first, later]) => pictureOf({ ...first, colour: 'pink' }, ...later));
  const pages = await printed(pictures.flatMap((picture) => [picture, picture.slice(0, 1)]));
  const seen = new Set();
  for (const [index, picture] of pictures.entries()) {
    const ink = measure(await redOf(pages[2 * index]), await redOf(pages[2 * index + 1]), trials[index][0]);
    const faults = shapeFaults(picture).filter(({ shape }) => shape === 0);
    const has = (code) => faults.some((fault) => fault.code === code);
    const holds = (claim) => expect(claim, JSON.stringify({ faults, ink, trial: trials[index] })).toBe(true);
    for (const { code, measure = '' } of faults) seen.add(`${code} ${measure}`.trim());
    if (faults.length === 0) seen.add('clear');

    // Each limit is given the slack of a pixel or two.
    if (has('hidden')) {
      holds({ ink: ink.widest < 0.72, area: ink.area < 0.11, outline: ink.edge < 0.6 }[faults[0].measure]);
      continue;
    }
    holds(ink.widest > 0.48);
    if (has('thin')) holds(ink.widest < 1.32 || ink.area < 0.11 || ink.edge < 0.45);
    else holds(ink.widest > 1.08 && ink.area > 0.09 && ink.edge > 0.35);
    holds(has('split') ? Math.max(...ink.second) > 0.18 : Math.min(...ink.second) < 0.22);
    holds(has('square-corners') ? ink.whole < 3 : ink.cut < 2);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['clear', 'hidden ink', 'hidden outline', 'thin', 'split', 'square-corners']),
  );
});
