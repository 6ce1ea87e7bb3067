import { describe, expect, test } from 'vitest';
import { boundsOf, boxAround, cross, edges, overlapArea, signedArea } from '../../../src/engine/core/geometry.ts';
import { range, sum } from '../../../src/engine/core/list.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { faceUp, folded, pointOn } from '../../../src/engine/print/folding.ts';
import { flatCorners, netOf, panelOf } from '../../../src/engine/print/net.ts';
import { withDefaults } from '../../../src/engine/print/options.ts';
import { HEROES } from '../../../src/games/emotions/print/art/heroes/index.ts';
import { BOARD_SIZE, CORNER, houseCentre, siteOf } from '../../../src/games/emotions/print/board/layout.ts';
import { NO_ART, tuckBoxNet } from '../../../src/games/emotions/print/box/net.ts';
import { emotionCards, phraseCards } from '../../../src/games/emotions/print/cards/index.ts';
import { CLIP_REACH, EMBLEM_BOX, FIGURE, queueOf } from '../../../src/games/emotions/print/props/figures.ts';
import { boardPlane, trayBehind, wingsOn } from '../../../src/games/emotions/print/tray/model.ts';
import { BOX_PLACE, INSET, standNets } from '../../../src/games/emotions/print/tray/nets.ts';
import { EMOTIONS_RULES, PATHS, TOWER } from '../../../src/games/emotions/rules/board.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built } from '../../support/build.ts';
import { covers, faultsOf } from '../../support/nets.ts';

/** Of 160 g paper, in grams a square mm. */
const WEIGHT = 160e-6;
const { width, height } = BOARD_SIZE;
const nets = standNets(ENGLISH);
const deck = await loadDeck(locateDeck('emotions'));
const kit = { deck, options: withDefaults({}), level: 'enthusiast' };
const board = folded(netOf({ name: 'board', ...BOARD_SIZE }), boardPlane());
const [wings, tray] = [wingsOn(nets, boardPlane()), trayBehind(nets)];
const cornersIn = (panels) => panels.flatMap((panel) => panel.corners.map((corner) => pointOn(panel, corner)));

/** Each triangle of each panel, with its weight and how far it is behind the board's foot. */
function weighed(panels) {
  return panels.flatMap((panel) =>
    edges(panel.corners).map(([a, b]) => ({
      grams: (WEIGHT * cross([0, 0], a, b) * Math.sign(signedArea(panel.corners))) / 2,
      behind: -pointOn(panel, [(a[0] + b[0]) / 3, (a[1] + b[1]) / 3])[1],
    })),
  );
}

/** The level push at the top, in grams, that would tip it forwards and backwards. */
function tippingPushes(cardsInBox, misplaced = 0) {
  const { card } = deck.settings;
  const boxGrams = sum(weighed(folded(tuckBoxNet({ ...card, depth: 48 }, NO_ART), faceUp())), ({ grams }) => grams);
  const loads = [
    ...weighed([...board, ...wings.flat(), ...tray]),
    { grams: boxGrams + cardsInBox * card.width * card.height * WEIGHT, behind: BOX_PLACE + misplaced },
  ];
  const top = -Math.min(...cornersIn(board).map(([, , z]) => z));
  const depth = -Math.min(...cornersIn(tray).map(([, y]) => y));
  return [0, depth].map((pivot) => Math.abs(sum(loads, ({ grams, behind }) => grams * (behind - pivot))) / top);
}

describe('the stand', () => {
  const cards = emotionCards(kit).length + phraseCards(kit).length;

  test('takes a push of 30 g either way, even while seven players hold their cards', () => {
    const inHands = EMOTIONS_RULES.players.most * EMOTIONS_RULES.hand;
    for (const misplaced of [-3, 0, 3])
      expect(Math.min(...tippingPushes(cards - inHands, misplaced))).toBeGreaterThan(30);
    // The weight is what does it.
    expect(Math.min(...tippingPushes(0))).toBeLessThan(15);
  });

  test.each(Object.entries(nets))('the %s can be cut out', (_name, net) => {
    expect(faultsOf(net)).toEqual([]);
  });

  test('each wing stands on the table with its whole foot, beside a wall of the tray that is as high as its end', () => {
    for (const [side, lower] of [
      ['left', wings[0]],
      ['right', wings[2]],
    ]) {
      const corners = cornersIn([panelOf(lower, 'wing')]);
      const onTable = corners.filter(([, , z]) => Math.abs(z) < 0.2);
      expect(onTable).toHaveLength(2);
      expect(Math.max(...corners.map(([, , z]) => z))).toBeLessThan(0.2);
      const end = Math.min(...onTable.map(([, y]) => y));
      expect(covers(panelOf(tray, side), [corners[0][0], end, -13.5])).toBe(true);
      expect(covers(panelOf(lower, 'wing'), [corners[0][0], end + 1, -13.5])).toBe(true);
    }
  });

  test('stiffens the board near every house, and leaves room for a clip', () => {
    const glued = wingsOn(nets, faceUp()).map((net) =>
      boundsOf(cornersIn([panelOf(net, 'strip')]).map(([x, y]) => [x, y])),
    );
    const apart = ([x, y], box) =>
      Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
    for (const path of PATHS)
      for (const number of range(TOWER + 1)) {
        const [x, y] = houseCentre(path, number);
        const clip = number > CORNER ? [x, 0] : [path === 'green' ? 0 : width, y];
        const nearest = Math.min(...glued.map((box) => apart(clip, box)));
        expect(nearest).toBeLessThan(50);
        expect(nearest).toBeGreaterThan(2 * CLIP_REACH);
      }
  });

  test('folds flat within the board, neither wing reaching over the hinge of the other', () => {
    for (const [x, y, z] of cornersIn(wingsOn(nets, faceUp(), 2).flat())) {
      expect(Math.abs(z)).toBeLessThan(1);
      expect([x > INSET - 0.01, x < width - INSET + 0.01, y > 0, y < height + 0.01]).toEqual([true, true, true, true]);
    }
    const flat = boundsOf(nets.tray.flatMap(flatCorners));
    expect([flat.width < width, flat.height < height]).toEqual([true, true]);
  });

  test.each(['a4', 'letter'])('is whole on three sheets of %s, with steps that join the tiles', async (paper) => {
    const { pages, pieces } = await built('emotions', { parts: 'tray', paper });
    expect(pages).toHaveLength(4);
    expect(pieces.filter(({ tiles }) => tiles)).toEqual([]);
    expect(pages[3].text).toContain('tiles');
  });
});

test('all seven figures fit on any house, on the top edge too, and no figure covers an emblem', () => {
  for (const number of range(TOWER + 1)) {
    const { plot } = siteOf('green', number);
    expect(number > CORNER ? plot.width : plot.height).toBeGreaterThan(FIGURE.height);
  }
  // Out from the board's edge.
  const figures = queueOf(HEROES.length).map((out) => boxAround([out, FIGURE.height / 2], FIGURE.width, FIGURE.height));
  for (const figure of figures) {
    const emblem = { ...EMBLEM_BOX, x: figure.x + EMBLEM_BOX.x };
    expect(figures.filter((other) => overlapArea(other, emblem) > 0)).toEqual([figure]);
    // The next one's wire reaches less than a third of the way over it.
    expect(figure.x + figure.width - CLIP_REACH).toBeGreaterThan(emblem.x + (emblem.width * 2) / 3);
  }
});
