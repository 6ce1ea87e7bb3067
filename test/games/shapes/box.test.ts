import { describe, expect, test } from 'vitest';
import { boundsOf, encloses, type Point } from '../../../src/engine/core/geometry.ts';
import { range, recordOf } from '../../../src/engine/core/list.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { type FoldedPanel, faceDown, faceUp, folded, pointOn, type Vector } from '../../../src/engine/print/folding.ts';
import { PAPER, panelOf } from '../../../src/engine/print/net.ts';
import { netPiece } from '../../../src/engine/print/net-piece.ts';
import { imposeNets } from '../../../src/engine/print/nets.ts';
import { LAYOUTS, PAPERS, withDefaults } from '../../../src/engine/print/options.ts';
import { group } from '../../../src/engine/scene/draw.ts';
import { measuresFor, WALL } from '../../../src/games/shapes/print/box/measures.ts';
import { boxNets } from '../../../src/games/shapes/print/box/nets.ts';
import { choiceSize } from '../../../src/games/shapes/print/cards/choice-cards.ts';
import { bandOf } from '../../../src/games/shapes/print/cards/front.ts';
import { built } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { covers, faultsOf } from '../../support/nets.ts';

const BLANK = recordOf(['plain', 'paper', 'frieze', 'lid', 'cover', 'spine', 'base'], () => () => group());
const SQUARE = { width: 80, height: 80 };
const CARDS = [
  SQUARE,
  { width: 30, height: 30 },
  { width: 44, height: 68 },
  { width: 88.9, height: 63.5 },
  { width: 600, height: 300 },
];
const DECKS = [
  [1, 0.05],
  [18, 0.25],
  [54, 0.25],
  [54, 0.5],
  [20, 3],
  [5000, 0.25],
] as const;

/** The least and the greatest of one coordinate over some panels. */
function span(panels: FoldedPanel[], axis: 0 | 1 | 2) {
  const values = panels.flatMap((panel) => panel.corners.map((corner) => pointOn(panel, corner)[axis]));
  return { from: Math.min(...values), to: Math.max(...values), length: Math.max(...values) - Math.min(...values) };
}

describe.each(CARDS)('the box for cards of $width × $height', (card) => {
  const boxes = DECKS.map(([count, thickness]) => {
    const measures = measuresFor(card, count, thickness, choiceSize({ card }));
    const nets = boxNets(measures, BLANK, ENGLISH);
    const tray = folded(nets.tray, faceDown([measures.tray.width, 0, 0]));
    return { thickness, measures, nets, tray, stack: measures.capacity * thickness };
  });

  test('has tabs that meet edges of their own length, and no panels that overlap', () => {
    for (const { nets } of boxes) expect(Object.values(nets).flatMap(faultsOf)).toEqual([]);
  });

  test('holds the stack and the lid with a little play, and has no wall in front of any card', () => {
    for (const { nets, tray, stack } of boxes) {
      const named = (name: string) => [panelOf(tray, name)];
      const between = span(named('left lining'), 0).from - span(named('right lining'), 0).to;
      const lid = span(folded(nets.lid, faceUp()), 0).length;
      expect(between - card.width).toBeGreaterThanOrEqual(1);
      expect(between - card.width).toBeLessThanOrEqual(2.5);
      expect(lid).toBeGreaterThan(card.width);
      expect(lid).toBeLessThan(between);
      expect(span(tray, 1).to - span(named('back left lining'), 1).to).toBeGreaterThanOrEqual(card.height);
      expect(span(tray, 2).length).toBeGreaterThan(stack + 2 * PAPER + 0.9);
      const mouth = range(10).map((step): Vector => [card.width / 2, span(tray, 1).to, -1 - (stack * step) / 10]);
      expect(mouth.some((point) => tray.some((panel) => covers(panel, point)))).toBe(false);
    }
  });

  test('lets the top card out and holds back all the others, from a full box to the last card', () => {
    for (const { nets, tray, measures, thickness } of boxes) {
      const { capacity, lid, gate } = measures;
      for (const left of new Set([capacity, Math.ceil(capacity / 2), Math.min(2, capacity), 1])) {
        // The lid lies on the stack, and the gate was glued one card below it.
        const level = left * thickness;
        const [x, y] = [(measures.tray.width - gate.width) / 2, WALL + lid.height];
        const hung = folded(nets.gate, { origin: [x, y, thickness - level], across: [1, 0, 0], down: [0, 0, 1] });
        const front = span([panelOf(hung, 'front')], 2);
        const isHeld = (fromTop: number) => {
          const z = (fromTop + 0.5) * thickness - level;
          return z > front.from && z < front.to;
        };
        expect(range(left).filter((card) => !isHeld(card))).toEqual([0]);

        // It sinks past the tray without touching it, and stays above the table while the tray is on its case.
        const ends = hung.filter(({ name }) => name === 'left' || name === 'right');
        const walls = tray.filter(({ name }) => name === 'left' || name === 'right');
        expect(span(ends, 1).from).toBeGreaterThan(span(walls, 1).to + 0.5);
        expect(y).toBeGreaterThan(span(tray, 1).to + 0.5);
        expect(ends.some((end) => covers(panelOf(tray, 'floor'), [span([end], 0).from, y - 3, 0]))).toBe(false);
        expect(front.to).toBeLessThan(measures.case.height);
      }
      // A card that has crept up to the gate still shows only its band.
      expect(measures.window.height + lid.height - card.height).toBeLessThan(bandOf(card).height + 0.2);
    }
  });

  test('has room in its case for the choice cards on the lid, and for those of a print shop', () => {
    for (const { measures, stack, thickness } of boxes) {
      expect(measures.case.height).toBeGreaterThan(stack + 2 * PAPER + 15 * thickness);
      const { case: large, tray } = measuresFor(card, measures.capacity, thickness, {
        width: card.width + 9,
        height: card.height + 20,
      });
      expect([large.width - card.width > 9, large.length - card.height > 20]).toEqual([true, true]);
      expect(large.height).toBeGreaterThan(tray.height + 15 * thickness);
    }
  });

  test('keeps the lid by its tail, at any level', () => {
    for (const { nets, tray } of boxes) {
      const halves = ['back left', 'back right'].map((name) => span([panelOf(tray, name)], 0));
      const gap = Math.max(...halves.map(({ from }) => from)) - Math.min(...halves.map(({ to }) => to));
      const { corners, width } = panelOf(nets.lid, 'top');
      const reaches = (half: number, y: number) => encloses(corners, [width / 2 + half, y]);
      expect(reaches(gap / 2 - 0.5, -1)).toBe(false);
      expect(reaches(gap / 2 + 4, -2)).toBe(true);
    }
  });

  test('shows only the band through the window, also when the stack has crept forward', () => {
    const band = bandOf(card);
    for (const { nets } of boxes) {
      const [top, underside] = folded(nets.lid, faceUp()) as [FoldedPanel, FoldedPanel];
      const edge = range(41).map((step): Point => [0.1 + ((top.width - 0.2) * step) / 40, band.y + band.height / 5]);
      expect(edge.every((point) => covers(top, [...point, 0]) && covers(underside, [...point, 0]))).toBe(true);
      expect(covers(top, [top.width / 2, band.y + band.height / 2, 0])).toBe(false);
    }
  });

  test('goes into a case that is closed on five sides', () => {
    for (const { nets, tray } of boxes) {
      const sleeve = folded(nets.case, faceUp());
      const [x, y, z] = ([0, 1, 2] as const).map((axis) => span(sleeve, axis).length) as [number, number, number];
      const tail = -boundsOf(panelOf(nets.lid, 'top').corners).y;
      expect(x - span(tray, 0).length).toBeGreaterThan(4 * PAPER);
      expect(y - span(tray, 1).length).toBeGreaterThan(tail - 0.01);
      expect(z - span(tray, 2).length).toBeGreaterThan(4 * PAPER);
      const middles: Vector[] = [
        [x / 2, y / 2, 0],
        [x / 2, y / 2, z],
        [0, y / 2, z / 2],
        [x, y / 2, z / 2],
        [x / 2, y, z / 2],
      ];
      expect(middles.every((point) => sleeve.some((panel) => covers(panel, point)))).toBe(true);
    }
  });
});

test.each(LAYOUTS)('the box for 54 cards in the %s layout fits A4 and Letter whole', (layout) => {
  for (const paper of [PAPERS.a4, PAPERS.letter]) {
    const options = withDefaults({ layout, paper });
    const nets = Object.values(
      boxNets(measuresFor(SQUARE, 54, options.thickness, choiceSize({ card: SQUARE })), BLANK, ENGLISH),
    );
    const pieces = () => nets.map((net) => netPiece('box', 'box', net, '#ffffff'));
    const { pages } = imposeNets({ form: 'nets', pieces }, 'box', '', options);
    expect(pages.flatMap(({ placements }) => placements.map(({ tile }) => tile))).toEqual(Array(4).fill(undefined));
  }
});

test('box.pdf has four pieces and then a page of steps, which is no piece', async () => {
  const { files, pieces } = (await built('shapes', { parts: 'box' })).manifest;
  expect(files).toMatchObject([{ name: 'box.pdf', pages: 3 }]);
  expect(pieces).toMatchObject([
    { id: 'box-tray', kind: 'box', front: { page: 1 } },
    { id: 'box-lid', kind: 'box', front: { page: 1 } },
    { id: 'box-gate', kind: 'box', front: { page: 1 } },
    { id: 'box-case', kind: 'box', front: { page: 2 } },
  ]);
});

test('a stack that is too high gets a box for part of it, and a warning', () => {
  const { status, stdout, stderr } = shapedeck(['build', 'shapes', '--parts', 'box', '--thickness', '3']);
  expect(status).toBe(0);
  expect(stdout + stderr).toContain('the box is made for 20 of them');
});
