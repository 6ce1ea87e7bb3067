import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assetPath } from '../../../src/node/package-path.ts';
import { PLAY } from '../../../src/ui/play/words.ts';
import { TALLY } from '../../../src/ui/score/words.ts';
import { choiceOnPad, freeChoices } from '../../games/shapes/screens/play-support.ts';
import { inBrowser } from '../../support/browser.ts';
import { Player } from './player.ts';

/** For each way to play, all that a browser held in the middle of a game. */
const SAVED = JSON.parse(readFileSync(assetPath('test/fixtures/v3/play-storage.json'), 'utf8'));
const SITTING = 'shapedeck.sitting.shapes.shapes.0';

async function returns(player: Player, storage: object) {
  await player.page.evaluate((entries) => {
    sessionStorage.clear();
    localStorage.clear();
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(storage));
  await player.page.reload();
}

inBrowser('what the play page saves', () => {
  test('the first saved games of each way go on where they were', async () => {
    const player = await Player.arrives();
    const texts = (selector) => player.page.locator(selector).allTextContents();
    await returns(player, SAVED.alone);
    expect(await player.text()).toContain('Pictures chosen: 18 of 54');
    await player.tap(PLAY.goOn);
    expect(await player.card()).toBe('lighthouse');
    expect(await player.heading()).toContain('You chose pink triangle');

    await returns(player, SAVED.wall);
    await player.tap(PLAY.goOn);
    expect([await player.heading(), await texts('.team b')]).toEqual(['Turtle goes with Sea.', ['0', '1']]);

    await player.page.setViewportSize({ width: 768, height: 1024 });
    await returns(player, SAVED.together);
    await player.tap(PLAY.goOn);
    expect([await player.card(), await texts('.score b')]).toEqual(['cow', ['0', '0', '2']]);
    const free = await freeChoices(player);
    expect(free).not.toContain('blue-square');
    await player.touchesAtOnce([choiceOnPad(0, free[0]), choiceOnPad(2, free[1])]);
    const games = Object.entries(await player.storage()).filter(([key]) => key.startsWith('shapedeck.game.'));
    expect(games.map(([, { log }]) => log.rounds.map(({ card }) => card))).toEqual([['scooter', 'cow']]);
  });

  test('a game that is damaged, later, or names a card that is gone is not offered, and stays as it is', async () => {
    const player = await Player.arrives();
    const sitting = SAVED.alone[SITTING];
    const renamed = JSON.parse(JSON.stringify(sitting).replaceAll('teapot', 'kettle'));
    for (const stored of [{ ...sitting, progress: 7 }, { ...sitting, version: 2 }, renamed]) {
      await returns(player, { [SITTING]: stored, 'shapedeck.play-preferences': { seconds: 'many', choices: 3 } });
      await player.page.waitForSelector('[data-way=alone]:enabled');
      expect(await player.button(PLAY.goOn).count()).toBe(0);
      expect((await player.storage())[SITTING]).toEqual(stored);
    }
  });

  test('if the browser saves nothing, the page says so and the game goes on', async () => {
    const player = await Player.arrives();
    await player.page.evaluate(`Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); }; 0`);
    await player.begins('alone');
    await player.followsExample();
    expect(await player.page.locator('.toast').textContent()).toContain('does not let the page save');
    expect(await player.heading()).toBe('Which one is not in the picture?');
  });

  test('a new game replaces one with points only if that is confirmed', async () => {
    const player = await Player.arrives();
    await returns(player, SAVED.wall);
    await player.begins('wall');
    await player.confirm(PLAY.goOn);
    expect(await player.page.locator('.team b').allTextContents()).toEqual(['0', '1']);
    await player.leaves();
    await player.begins('wall');
    await player.confirm(TALLY.newGame);
    await player.page.waitForSelector('.wall');
    expect(await player.page.locator('.team').count()).toBe(0);
  });

  test('a reload says so if the open game names a card that is gone', async () => {
    const player = await Player.arrives();
    const renamed = JSON.stringify(SAVED.alone[SITTING]).replaceAll('teapot', 'kettle');
    await player.page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [SITTING, renamed]);
    await player.page.reload();
    expect(await player.text()).toContain('The deck has changed, so the last game cannot go on.');
  });
});
