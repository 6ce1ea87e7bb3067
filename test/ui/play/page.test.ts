import { expect, test } from 'vitest';
import { SHAPES_PLAY } from '../../../src/games/shapes/screens/play/words.ts';
import { PLAY } from '../../../src/ui/play/words.ts';
import { TALLY } from '../../../src/ui/score/words.ts';
import { podium, reportsOf } from '../../games/shapes/screens/play-support.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { MONITOR, Player } from './player.ts';

/** Runs in every page. Gives the browser these voices, and notes what is said by which. */
function withVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      Object.assign(this, { text });
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
}

inBrowser('the play page', () => {
  test('ten pictures are answered by keyboard alone, and then the missed ones come again', async () => {
    const reports = await reportsOf('shapes');
    const player = await Player.arrives({ on: await phone(MONITOR) });
    while ((await player.page.locator('[data-way=alone]:focus').count()) === 0) await player.presses('Tab');
    await player.presses('Enter', 'ArrowDown', 'Enter', 'Space');
    const ids = await player.page.$$eval('.answer', (all) => all.map(({ dataset }) => dataset.id));
    const answers = async (isRight: boolean) => {
      const card = await player.card();
      const place = (ids.indexOf(reports.get(card).missing) + Number(!isRight)) % ids.length;
      const moves = [...Array(Math.floor(place / 3)).fill('ArrowRight'), ...Array(place % 3).fill('ArrowDown')];
      await player.presses('ArrowDown', ...moves, 'Enter');
      expect(await player.heading()).toMatch(isRight ? /^Yes! There is no / : /^There is no .* You chose /);
      await player.presses('Enter');
      return card;
    };
    const cards = [];
    for (let round = 0; round < 10; round++) cards.push(await answers(round > 1));
    expect(new Set(cards).size).toBe(10);
    expect(await player.text()).toContain('Right: 8 of 10');

    await player.presses('Tab', 'Enter');
    expect([await answers(true), await answers(true)].sort()).toEqual(cards.slice(0, 2).sort());
    expect(await player.heading()).toBe('You got them all!');
  });

  test('a reload shows the same moment, and Back asks before a game is left', async () => {
    const player = await Player.arrives();
    const screen = () => player.page.locator('main').innerHTML();
    await player.begins('alone');
    await player.followsExample();
    await player.tapAt('.answer', 4);
    await player.tap(PLAY.next);
    const asked = await screen();
    await player.page.reload();
    expect(await screen()).toBe(asked);
    expect(await player.page.locator('.right, .cell, .answer:disabled').count()).toBe(0);

    await player.page.goBack();
    await player.confirm(PLAY.leave);
    await player.page.reload();
    await player.tap(PLAY.goOn);
    expect(await screen()).toBe(asked);
  });

  test('a double tap on the wall shows the answer, and does not pass it by', async () => {
    const player = await Player.arrives();
    await player.begins('wall');
    await player.touches(80, PLAY.show, PLAY.show);
    expect(await player.heading()).toMatch(/^There is no /);
  });

  test('teams get points, and a game that was ended by mistake goes on', async () => {
    const player = await Player.arrives();
    await player.begins('wall');
    await player.tap(PLAY.teams);
    await player.tapAt('.how-many button', 1);
    await player.presses('PageDown', '2', '2', '1', 'Shift+Digit1', 'Shift+Digit1', 'PageDown');
    const card = await player.card();
    await player.tap(PLAY.finish);
    expect(await podium(player)).toEqual({ points: { Tiger: 0, Frog: 2 }, winners: ['Frog'] });
    await player.tap(TALLY.backToGame);
    expect(await player.card()).toBe(card);
  });

  test('the settings narrow the cards down, add patterns and set a time limit', async () => {
    const reports = [...(await reportsOf('shapes')).values()];
    const wanted = reports.filter(({ difficulty, category }) => difficulty === 'easy' && category === 'mammals');
    const player = await Player.arrives();
    await player.tap(PLAY.settings);
    await player.choose(SHAPES_PLAY.withPatterns);
    for (const name of ['easy', 'Mammals']) await player.page.getByLabel(name).check();
    await player.choose('8 s');
    await player.confirm(TALLY.close);
    await player.page.reload();
    await player.begins('wall');
    const { progress } = (await player.storage())['shapedeck.sitting.shapes.shapes.0'];
    expect(progress.wall.cards.sort()).toEqual(wanted.map(({ card }) => card).sort());
    const paints = await player.page.$$eval('.shapes > *', (shapes) =>
      shapes.map((shape) => document.querySelector(shape.getAttribute('fill').slice('url('.length, -1)).tagName),
    );
    expect(paints).toContain('pattern');

    await player.page.$eval('.time-limit', (bar) => bar.getAnimations()[0].finish());
    await expect.poll(() => player.heading()).toMatch(/^There is no /);
  });

  const REMOTE = { name: 'remote', lang: 'en-GB', localService: false, default: true };
  const GERMAN = { name: 'German', lang: 'de-DE', localService: true };
  const LOCAL = { name: 'local', lang: 'en_US', localService: true };
  test.each([
    ['in a voice of the device', [REMOTE, GERMAN, LOCAL], ['local: Which one is not in the picture?']],
    ['never through a server', [REMOTE, GERMAN], []],
  ])('it speaks only when asked to, and %s', async (_, voices, expected) => {
    const on = await phone();
    await on.addInitScript(withVoices, voices);
    const player = await Player.arrives({ on });
    const said = () => player.page.evaluate('new Promise((done) => setTimeout(() => done(said), 200))');
    await player.begins('wall');
    expect(await said()).toEqual([]);
    await player.tap(PLAY.sound);
    expect(await said()).toEqual(expected);
  });
});

inBrowser('on a phone that lies on its side', () => {
  test("the end's three buttons are all on the screen", async () => {
    const player = await Player.arrives({ on: await phone({ viewport: { width: 640, height: 360 } }) });
    await player.begins('alone');
    for (let round = 0; round <= 10; round++)
      for (const button of ['.answer:enabled', '.prompt .go'])
        await player.page.locator(button).first().dispatchEvent('click');
    const bottoms = await player.page.$$eval('.end .pill', (all) =>
      all.map((each) => each.getBoundingClientRect().bottom),
    );
    expect(bottoms.map((bottom) => bottom <= 360)).toEqual([true, true, true]);
  });
});
