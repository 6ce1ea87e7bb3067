import { describe, expect, test } from 'vitest';
import { type Box, boundsOf } from '../../../../src/engine/core/geometry.ts';
import { range } from '../../../../src/engine/core/list.ts';
import { withDefaults } from '../../../../src/engine/print/options.ts';
import { type PlayCard, packForPlay } from '../../../../src/games/shapes/report/play-deck.ts';
import { GAME_NAMES } from '../../../../src/games/shapes/rules/log/words.ts';
import { shapesOn } from '../../../../src/games/shapes/screens/picture.tsx';
import { inFlight } from '../../../../src/games/shapes/screens/play/proof/flight.ts';
import { combinationOf, inRows, inTable } from '../../../../src/games/shapes/screens/play/proof/layout.ts';
import { cardAnswers } from '../../../../src/index.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { assetPath } from '../../../../src/node/package-path.ts';
import { PLAY } from '../../../../src/ui/play/words.ts';
import { inBrowser } from '../../../support/browser.ts';
import { Player, playPageFor } from '../../../ui/play/player.ts';
import { reportsOf } from './play-support.ts';

const MEER = assetPath('test/fixtures/v2/meer');

/** Runs in the page. Clicks through a game on the wall, and notes how each card's answers stand before and after. */
async function wholeWall() {
  const click = () => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'PageDown' }));
    return new Promise((drawn) => queueMicrotask(drawn));
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const rounds = [];
  while (!document.querySelector('.end')) {
    const { card } = document.querySelector('[data-card]').dataset;
    const before = document.querySelector('.answers').outerHTML;
    await click();
    const right = all('.answer.right').map(({ dataset }) => dataset.id);
    const points = all('.answer > .points').map((badge) => [badge.parentElement.dataset.id, Number(badge.textContent)]);
    rounds.push({ card, before, right, points: Object.fromEntries(points) });
    await click();
  }
  return rounds;
}

inBrowser('the answers of the play page', () => {
  test.each([
    ['shapes', 'shapes'],
    ['shapes-junior', 'shapes-junior'],
    ['a deck with its own colours and categories', MEER],
  ])('are those of `points`, for every card and game of %s', async (_, deck) => {
    const reports = await reportsOf(deck);
    const [[id, first]] = reports;
    expect(await cardAnswers(id, { deck })).toMatchObject({ choices: first.choices, missing: first.missing });

    const player = await Player.arrives({ url: await playPageFor([deck], { lang: 'en' }) });
    for (const game of ['category', 'missing', 'unique', 'perception']) {
      await player.choose(GAME_NAMES[game]);
      await player.begins('wall');
      await player.page.waitForSelector('.wall');
      const rounds = await player.page.evaluate(wholeWall);
      expect(rounds.map(({ card }) => card).sort()).toEqual([...reports.keys()].sort());
      // Nothing in the answers tells one card from another before the choice.
      expect(new Set(rounds.map(({ before }) => before)).size).toBe(1);
      for (const { card, right, points } of rounds) {
        const { choices, ...report } = reports.get(card);
        const best = Object.keys(choices).filter((choice) => choices[choice] === Math.max(...Object.values(choices)));
        const expected = game === 'perception' ? [best, choices] : [[report[game]], {}];
        expect([right, points], `${card}, ${game}`).toEqual(expected);
      }
      await player.tap(PLAY.menu);
    }
  });
});

describe('the proof', () => {
  const holds = (box: Box, figure) => {
    const [x, y] = figure.centre ?? [];
    const own = boundsOf(figure.corners ?? [-1, 1].map((side) => [x + side * figure.radius, y + side * figure.radius]));
    return (
      own.x >= box.x &&
      own.y >= box.y &&
      own.x + own.width <= box.x + box.width &&
      own.y + own.height <= box.y + box.height
    );
  };

  test.each(['shapes', 'shapes-junior'])('lays out what `points` counts, for every card of %s', async (name) => {
    const reports = await reportsOf(name);
    const { deck } = await packForPlay(await loadDeck(locateDeck(name)), '', withDefaults({}));
    for (const card of deck.cards as PlayCard[]) {
      const { counts, dominant, unique } = reports.get(card.id);
      const shapes = shapesOn(card);
      const table = inTable(shapes, unique);
      const inside = (box, figures) => range(shapes.length).filter((at) => holds(box, figures[at]));
      for (const { combination, box } of table.cells)
        expect(inside(box, table.figures).map((at) => combinationOf(shapes[at]))).toEqual(
          Array(counts[combination]).fill(combination),
        );
      for (const by of ['shape', 'colour'] as const) {
        const { rows, figures } = inRows(shapes, by);
        expect(rows[0].feature).toBe(dominant[by]);
        expect(rows[0].box.width).toBeGreaterThan(rows[1].box.width);
        expect(rows.flatMap(({ box }) => inside(box, figures))).toHaveLength(shapes.length);
      }
      const picture = shapes.map(({ figure }) => figure);
      expect(inFlight(picture, table.figures, 1, false)).toEqual(table.figures);
      expect(inFlight(table.figures, picture, 1, true)).toEqual(picture);
    }
  });
});
