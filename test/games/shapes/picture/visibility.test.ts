import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapeFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { circle, pictureOf, square, triangle } from '../../../support/cards.ts';

// A slow judge that shares no geometry with src/picture: it tests points, in each entry's own frame.

const GRID = 90;

function holds({ shape, x, y, size, rotate = 0 }, margin = 0) {
  const [cos, sin] = [Math.cos((rotate * Math.PI) / 180), Math.sin((rotate * Math.PI) / 180)];
  const height = (size * Math.sqrt(3)) / 2;
  return (px, py) => {
    const across = Math.abs((px - x) * cos + (py - y) * sin);
    const down = (py - y) * cos - (px - x) * sin;
    if (shape === 'circle') return Math.sqrt(across ** 2 + down ** 2) < size / 2 + margin;
    if (shape === 'square') return Math.max(across, Math.abs(down)) < size / 2 + margin;
    return down < height / 2 + margin && across * Math.sqrt(3) < down + height / 2 + 2 * margin;
  };
}

function cornersOf({ shape, x, y, size, rotate }) {
  const height = Math.sqrt(3) / 2;
  const unit = {
    square: [-1, 1, 1, -1].map((u, index) => [u, index < 2 ? -1 : 1]),
    triangle: [
      [0, -height],
      [1, height],
      [-1, height],
    ],
    circle: Array.from({ length: 240 }, (_, index) => [
      Math.cos((index * Math.PI) / 120),
      Math.sin((index * Math.PI) / 120),
    ]),
  }[shape];
  const [cos, sin] = [Math.cos((rotate * Math.PI) / 180), Math.sin((rotate * Math.PI) / 180)];
  return unit.map(([u, v]) => [x + ((u * cos - v * sin) * size) / 2, y + ((u * sin + v * cos) * size) / 2]);
}

/** The shares of the separate pieces that show, largest first, by flooding a grid. */
function piecesOf(entry, covered, margin) {
  const [inside, near] = [holds(entry), holds(entry, margin)];
  const open = new Set<number>();
  let whole = 0;
  for (let cell = 0; cell < GRID * GRID; cell++) {
    const x = entry.x + ((cell % GRID) / GRID - 0.5) * 1.5 * entry.size;
    const y = entry.y + (Math.floor(cell / GRID) / GRID - 0.5) * 1.5 * entry.size;
    if (inside(x, y)) whole++;
    if (near(x, y) && !covered(x, y)) open.add(cell);
  }
  const pieces = [];
  for (const start of open) {
    const piece = [start];
    open.delete(start);
    for (const cell of piece)
      for (const step of [1, -1, GRID, -GRID]) if (open.delete(cell + step)) piece.push(cell + step);
    pieces.push(piece.length / whole);
  }
  return pieces.sort((a, b) => b - a);
}

/** The codes for the first entry, with the covers grown by `margin` and the shares read `bias` too low. */
function judge([first, ...later], margin, bias) {
  const covers = later.map((entry) => holds(entry, margin));
  const covered = (x, y) => covers.some((cover) => cover(x, y));
  const corners = cornersOf(first);
  const steps = 240 / corners.length;
  const outline = corners.flatMap(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    return Array.from({ length: steps }, (_, step) =>
      covered(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps),
    );
  });
  const pieces = piecesOf(first, covered, -margin);
  if (outline.filter((each) => !each).length / 240 - bias < 0.5 || pieces.reduce((a, b) => a + b, 0) - bias < 0.1)
    return { codes: 'hidden' };
  const fewCorners = first.shape === 'square' && corners.filter(([x, y]) => !covered(x, y)).length < 3;
  const codes = [pieces[1] - bias >= 0.2 && 'split', fewCorners && 'square-corners'].filter(Boolean).join();
  return { codes, pieces: pieces.filter((piece) => piece > 0.05).length };
}

const real = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const entry = (reach, least, most) =>
  fc
    .tuple(
      fc.constantFrom(circle, square, triangle),
      real(50 - reach, 50 + reach),
      real(50 - reach, 50 + reach),
      real(least, most),
      real(0, 360),
    )
    .map(([make, x, y, size, rotate]) => make(x, y, size, { rotate }));
const scattered = fc.array(entry(18, 5, 34), { minLength: 1, maxLength: 6 });
const chain = fc.tuple(entry(5, 7, 11), real(0, 3)).map(([link, turn]) =>
  Array.from({ length: 13 }, (_, index) => ({
    ...link,
    x: link.x + (index - 6) * 4 * Math.cos(turn),
    y: link.y + (index - 6) * 4 * Math.sin(turn),
  })),
);
const cornered = fc.array(entry(20, 8, 18), { minLength: 6, maxLength: 9 });
const picture = fc.oneof(
  cornered.map((later) => [square(50, 50, 34, { rotate: 0 }), ...later]),
  fc.tuple(entry(2, 20, 40), fc.oneof(scattered, chain)).map(([first, later]) => [first, ...later]),
  fc.tuple(entry(2, 20, 40), real(0.85, 0.99)).map(([first, share]) => [first, { ...first, size: first.size * share }]),
);

test('the checks agree with a sampler, wherever it is sure', () => {
  const seen = {};
  for (const entries of fc.sample(fc.noBias(picture), 800)) {
    // A share near a limit, or a neck thinner than the grid, makes these two differ.
    const [strict, lenient] = [judge(entries, 0.3, 0.01), judge(entries, -0.3, -0.01)];
    if (strict.codes !== lenient.codes || strict.pieces !== lenient.pieces) continue;
    const verdict = strict.codes;
    const faults = shapeFaults(pictureOf(...entries)).filter(({ shape }) => shape === 0);
    expect(faults.map(({ code }) => code).join(), JSON.stringify(entries)).toBe(verdict);
    seen[verdict] = (seen[verdict] ?? 0) + 1;
  }
  for (const verdict of ['', 'hidden', 'split', 'square-corners']) expect(seen[verdict], verdict).toBeGreaterThan(4);
});
