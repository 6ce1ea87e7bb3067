import { expect, test } from 'vitest';
import { GAME_NAMES } from '../../../../src/games/shapes/rules/log/words.ts';
import { SHAPES_PLAY } from '../../../../src/games/shapes/screens/play/words.ts';
import { PLAY } from '../../../../src/ui/play/words.ts';
import { TALLY } from '../../../../src/ui/score/words.ts';
import { inBrowser, phone } from '../../../support/browser.ts';
import { Player, TABLET } from '../../../ui/play/player.ts';
import { choiceOnPad, freeChoices, skipsProof } from './play-support.ts';

/** Goes through every screen of Perception, which has the most choice cards, and calls `look` on each. */
async function tour(player: Player, look: (screen: string) => Promise<void>) {
  await look('the menu');
  await player.tap(PLAY.settings);
  await look('the settings');
  await player.confirm(TALLY.close);
  await player.choose(GAME_NAMES.perception);

  await player.begins('alone');
  await look('the example');
  await player.followsExample();
  await player.tapAt('.answer', 0);
  await look('an answer');
  await player.page.evaluate(async () => {
    while (!document.querySelector('.end')) {
      document.querySelector('.prompt .go, .answer:enabled').click();
      await new Promise((drawn) => queueMicrotask(drawn));
    }
  });
  await look('the end of ten pictures');
  await player.tap(PLAY.menu);

  await player.begins('together');
  if (await player.page.locator('dialog').count()) {
    await look('how many play');
    await player.tapAt('.how-many button', -1);
  }
  await player.tap(PLAY.next);
  await player.touchesAtOnce([choiceOnPad(0, (await freeChoices(player))[0])]);
  await look('the pads');
  await player.tap(PLAY.show);
  await skipsProof(player);
  await look('the result');
  await player.leaves();

  await player.begins('wall');
  await look('the question about the game that has points');
  await player.confirm(TALLY.newGame);
  await player.tap(PLAY.teams);
  await player.tapAt('.how-many button', -1);
  await player.tap(PLAY.show);
  await look('the wall');
  await player.tap(PLAY.finish);
  await look('the podium');
}

/** Runs in the page. The ids of the drawings that are shown, but have not been unpacked. */
function absentDrawings() {
  return [...document.querySelectorAll('use, [fill^=url]')]
    .map((part) => (part.getAttribute('href') ?? part.getAttribute('fill')).match(/#([^)]+)/)[1])
    .filter((id) => !document.getElementById(id));
}

inBrowser('the screens of the play page', () => {
  test('have no violations from axe-core, and fit a small phone', async () => {
    const player = await Player.arrives();
    await tour(player, async (screen) => {
      await player.runsAxe(screen);
      await player.checksLayout(screen);
    });
  });

  test('unpack the drawings that they show, and at first no others', async () => {
    const player = await Player.arrives();
    await player.page.waitForSelector('.menu');
    const unused = await player.page.$$eval('.drawings > symbol', (all) =>
      all.map(({ id }) => id).filter((id) => !document.querySelector(`use[href="#${id}"]`)),
    );
    expect(unused).toEqual([]);
    await player.tap(PLAY.settings);
    await player.choose(SHAPES_PLAY.withPatterns);
    await player.confirm(TALLY.close);
    await tour(player, async (screen) => expect(await player.page.evaluate(absentDrawings), screen).toEqual([]));
  });

  test('fit a phone on its side, in French, with enough contrast in the dark', async () => {
    const on = await phone({ viewport: { width: 640, height: 360 }, locale: 'fr', colorScheme: 'dark' });
    const player = await Player.arrives({ lang: 'fr', on });
    await tour(player, async (screen) => {
      await player.runsAxe(screen, ['color-contrast']);
      await player.checksLayout(screen);
    });
  });

  test('fit a tablet with four players, in Russian', async () => {
    const player = await Player.arrives({ lang: 'ru', on: await phone({ ...TABLET, locale: 'ru' }) });
    await tour(player, (screen) => player.checksLayout(screen));
  });
});
