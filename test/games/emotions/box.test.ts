import { describe, expect, test } from 'vitest';
import { apply, distance } from '../../../src/engine/core/geometry.ts';
import { faceUp, folded, pointOn } from '../../../src/engine/print/folding.ts';
import { PAPER, panelOf } from '../../../src/engine/print/net.ts';
import { linesOf } from '../../../src/engine/print/net-piece.ts';
import { netArea } from '../../../src/engine/print/nets.ts';
import { LAYOUTS, withDefaults } from '../../../src/engine/print/options.ts';
import { NO_ART, tuckBoxNet } from '../../../src/games/emotions/print/box/net.ts';
import { depthOfPieces, planBoxes } from '../../../src/games/emotions/print/box/plan.ts';
import { built } from '../../support/build.ts';
import { covers, faultsOf } from '../../support/nets.ts';

const SHEET = netArea(withDefaults({}));
const CARD = { width: 56, height: 87 };
const DECKS = [
  [1, 1, 0.05],
  [90, 54, 0.25],
  [90, 54, 0.5],
  [150, 10, 0.5],
  [60, 20, 3],
  [5000, 500, 0.25],
];

describe.each([CARD, { width: 30, height: 30 }, { width: 88.9, height: 63.5 }, { width: 300, height: 600 }])(
  'boxes for cards of $width × $height',
  (card) => {
    test.each(DECKS)('close round %d and %d cards of %d mm', (emotions, phrases, thickness) => {
      for (const box of planBoxes(card, { emotions, phrases }, thickness, SHEET, 10)) {
        const net = tuckBoxNet(box, NO_ART);
        const panels = folded(net, faceUp());
        const middle = (name: string) => {
          const panel = panelOf(panels, name);
          return pointOn(panel, [panel.width / 2, panel.height / 2]);
        };
        const room = (one: string, other: string, axis: number) =>
          Math.abs(middle(one)[axis] - middle(other)[axis]) - 3 * PAPER;
        expect(faultsOf(net)).toEqual([]);
        expect(room('left', 'right', 0)).toBeGreaterThan(card.width);
        expect(room('lid', 'back base', 1)).toBeGreaterThan(card.height);
        expect(room('front', 'back', 2)).toBeGreaterThan(box.cardCount * thickness + box.piecesDepth);
        expect(covers(panelOf(panels, 'front'), middle('tuck'))).toBe(true);
      }
    });
  },
);

test('a deck gets one box, one for each pile, or one for each half', () => {
  const held = (emotions: number, phrases: number, thickness: number) =>
    planBoxes(CARD, { emotions, phrases }, thickness, SHEET, 0).map((box) => [box.cardCount, box.pile]);
  expect(held(90, 54, 0.25)).toEqual([[144, undefined]]);
  expect(held(90, 54, 0.5)).toEqual([
    [90, 'emotions'],
    [54, 'phrases'],
  ]);
  expect(held(151, 10, 0.5)).toEqual([
    [81, undefined],
    [80, undefined],
  ]);
});

test.each(['a4', 'letter'].flatMap((paper) => LAYOUTS.map((layout) => ({ paper, layout }))))(
  'each built-in box takes one sheet of $paper as $layout',
  async (flags) => {
    const { pieces, pages, problems } = await built('emotions', { parts: 'box', ...flags });
    expect(pieces).toHaveLength(flags.layout.startsWith('duplex') ? 1 : 2);
    expect(pages).toHaveLength(pieces.length + 1);
    expect(problems).toEqual([]);
  },
);

test.each([0.25, 0.5])('the last box has room for the tokens and figures, with cards %d mm thick', (thickness) => {
  const pieces = depthOfPieces(CARD, Array(49).fill({ width: 30, height: 30 }), thickness);
  // Two piles of tokens, and two layers of figures.
  expect(pieces).toBeGreaterThan(25 * thickness + 3);
  const last = planBoxes(CARD, { emotions: 90, phrases: 54 }, thickness, SHEET, pieces).at(-1);
  expect(last.depth).toBeGreaterThan(last.cardCount * thickness + pieces);
});

test('tab B, which stays flat, has neither a fold nor a cut along it', () => {
  const net = tuckBoxNet({ ...CARD, depth: 40 }, NO_ART);
  const { flat, width } = panelOf(net, 'B');
  const middle = apply(flat, [width / 2, 0]);
  const passes = ([a, b]) => distance(a, middle) + distance(middle, b) - distance(a, b) < 1e-6;
  expect(Object.values(linesOf(net)).flat().filter(passes)).toEqual([]);
});

test.each(['novice', 'enthusiast'])('the box is for all the cards printed at level %s', async (level) => {
  const { manifest } = await built('emotions', { parts: 'emotion-cards,phrase-cards', level });
  const count = manifest.pieces.length;
  const box = await built('emotions', { parts: 'box', level });
  expect(box.pages.at(-1).text).toContain(`For ${count} cards`);
});

test('cards too thick for two boxes get a warning', async () => {
  const { pieces, problems } = await built('emotions', { parts: 'box', thickness: '1' });
  expect(pieces).toHaveLength(2);
  expect(problems).toMatchObject([{ code: 'box-depth', severity: 'warning' }]);
});
