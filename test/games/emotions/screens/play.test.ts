import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { memoize } from '../../../../src/engine/core/list.ts';
import { EMOTIONS_PLAY, PLAY_DIFFICULTIES } from '../../../../src/games/emotions/screens/play/words.ts';
import { assetPath } from '../../../../src/node/package-path.ts';
import { PLAY } from '../../../../src/ui/play/words.ts';
import { inBrowser, phone } from '../../../support/browser.ts';
import { scratch } from '../../../support/files.ts';
import { MONITOR, Player, playPageFor } from '../../../ui/play/player.ts';
import { onDisk, open, withDeck } from '../../../ui/studio/support.ts';
import { SECRET, sidewaysPhoto } from '../photo-support.ts';

const juniorPage = memoize(() => playPageFor(['emotions-junior']));
const arrives = async (options = {}) => Player.arrives({ url: await juniorPage(), ...options });

const answers = ({ page }: Player) => page.$$eval('.answer', (all) => all.map(({ dataset }) => dataset.id));
const cardsShown = ({ page }: Player) => page.locator('.emotion-card').count();

/** Holds the space bar for as long as `look` takes. */
async function holds<T>({ page }: Player, look: () => Promise<T>) {
  await page.keyboard.down('Space');
  const seen = await look();
  await page.keyboard.up('Space');
  return seen;
}

/** Runs in the page, and gives the words of a card or a sign that leave their box. */
function overflowing() {
  return [...document.querySelectorAll('.fitted > span, .field .caption, .feeling > .caption')]
    .filter((words) => words.checkVisibility())
    .filter(
      ({ offsetHeight, scrollWidth, clientWidth, parentElement }) =>
        offsetHeight > parentElement.offsetHeight + 2 || scrollWidth > clientWidth + 1,
    )
    .map(({ textContent }) => textContent);
}

async function tour(player: Player, look: (screen: string) => Promise<void>) {
  await look('the menu');
  await player.begins('guess');
  await look('the example');
  await player.tapAt('.answer.pointed', 0);
  await look('the whole card');
  await player.leaves();

  await player.begins('act');
  await look('the secret');
  await holds(player, () => look('the held card'));
  await player.tap(EMOTIONS_PLAY.startActing);
  await look('four faces');
  await player.leaves();

  await player.begins('wall');
  await look('the wall');
  await player.tapAt('.cover-all', 0);
  await look('the named face');
}

async function photoDeck() {
  const entry = (name, family, rest) =>
    `- {name: "${name}", family: ${family}, strength: 1, exclamation: Oh, ${rest}}\n`;
  return {
    'emotions.yaml':
      entry('<i>Glad</i>', 'joy', 'photo: me.jpg') +
      entry('Glum', 'sadness', 'face: {mouth: frown}') +
      entry('Glum', 'fear', 'face: {mouth: pout}'),
    'me.jpg': await sidewaysPhoto(),
  };
}

/** The photo on the page is square and upright, with red above blue, and has no metadata. */
async function expectPhoto(address: string) {
  const bytes = Buffer.from(address.replace('data:image/jpeg;base64,', ''), 'base64');
  const pixels = await sharp(bytes).resize(1, 2, { fit: 'fill' }).raw().toBuffer();
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 600, height: 600 });
  expect([pixels[0] > pixels[2], pixels[3] > pixels[5]]).toEqual([true, false]);
  expect(bytes.includes(SECRET)).toBe(false);
}

inBrowser('Emotions on the play page', () => {
  test('has no violations from axe-core, and fits a small phone', async () => {
    const player = await arrives();
    await tour(player, async (screen) => {
      await player.runsAxe(screen);
      await player.checksLayout(screen);
    });
  });

  test('fits a phone on its side, in French, with enough contrast in the dark', async () => {
    const on = await phone({ viewport: { width: 640, height: 360 }, locale: 'fr', colorScheme: 'dark' });
    const player = await arrives({ lang: 'fr', on });
    await tour(player, async (screen) => {
      await player.runsAxe(screen, ['color-contrast']);
      await player.checksLayout(screen);
    });
  });

  test('every card and its signs keep their words inside them, in German on a small phone', async () => {
    const player = await arrives({ on: await phone({ locale: 'de' }) });
    await player.begins('guess');
    const { seen, faults } = await player.page.evaluate(`(async () => {
      const [seen, faults] = [new Set(), []];
      const click = async (selector) => document.querySelector(selector).click();
      while (seen.size < 24) {
        if (document.querySelector('.end')) await click('.end .pill');
        const { card } = document.querySelector('[data-card]').dataset;
        await click('.answer[data-id="' + card + '"]');
        faults.push(...(${overflowing})());
        seen.add(card);
        await click('.prompt .go');
      }
      return { seen: seen.size, faults };
    })()`);
    expect({ seen, faults }).toEqual({ seen: 24, faults: [] });
  });

  test('"Which feeling?" gives nothing away, explains a wrong answer, and survives a reload', async () => {
    const player = await arrives();
    await player.choose(PLAY_DIFFICULTIES.names);
    await player.begins('guess');
    await player.followsExample();
    const [card, offered] = [await player.card(), await answers(player)];
    expect(await player.page.locator('.answer svg, .signs, .emotion-card').count()).toBe(0);
    await player.page.reload();
    expect([await player.card(), await answers(player), await cardsShown(player)]).toEqual([card, offered, 0]);

    const wrong = offered.find((id) => id !== card);
    await player.tapAt(`[data-id=${wrong}]`, 0);
    await player.page.reload();
    expect((await player.heading()).toLowerCase()).toMatch(new RegExp(`^${card}\\. .* you chose “${wrong}”`));
    expect((await player.page.locator('.emotion-card b').textContent()).toLowerCase()).toBe(card);
    expect(await player.page.locator('.signs').innerText()).toMatch(/The .*\./);
  });

  test('a secret card shows only under a finger, and a reload hides it', async () => {
    const player = await arrives();
    await player.begins('act');
    const { x, y } = await player.page.locator('.hold').boundingBox();
    const devtools = await player.page.context().newCDPSession(player.page);
    const finger = (type, touchPoints = []) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const end of ['touchEnd', 'touchCancel']) {
      expect(await cardsShown(player)).toBe(0);
      await finger('touchStart', [{ x: x + 90, y: y + 40 }]);
      await expect.poll(() => cardsShown(player)).toBe(1);
      await finger(end);
      await expect.poll(() => cardsShown(player)).toBe(0);
    }
    const name = await holds(player, () => player.page.locator('.emotion-card b').textContent());
    await player.page.keyboard.down('Space');
    await player.page.reload();
    await player.page.keyboard.up('Space');
    expect(await player.page.locator('main').innerHTML()).not.toMatch(new RegExp(`\\b${name}\\b`, 'i'));
    expect(await holds(player, () => player.page.locator('.emotion-card b').textContent())).toBe(name);

    await player.tap(EMOTIONS_PLAY.startActing);
    const acting = await player.text();
    await player.page.reload();
    expect([await player.text(), await cardsShown(player)]).toEqual([acting, 0]);
    await player.tap(EMOTIONS_PLAY.lookAgain);
    expect(await holds(player, () => cardsShown(player))).toBe(1);
  });

  test('"Act it" is played to its end by keyboard alone, and the missed card returns as a secret', async () => {
    const player = await arrives({ on: await phone(MONITOR) });
    await player.page.locator('[data-way=act]').press('Enter');
    for (let round = 0; round < 10; round++) {
      const name = await holds(player, () => player.page.locator('.emotion-card b').textContent());
      await player.presses('Enter');
      const right = (await answers(player)).indexOf(name.toLowerCase());
      const place = round === 0 ? (right + 1) % 4 : right;
      await player.presses('ArrowDown', ...Array(place).fill('Tab'), 'Enter', 'Enter');
    }
    expect(await player.text()).toContain('Right: 9 of 10');
    await player.presses('Tab', 'Enter');
    expect([await player.page.locator('.card-back').count(), await cardsShown(player)]).toEqual([1, 0]);
  });

  test('a deck of two emotions, one of them a photo, plays in all three ways without its faulty third', async () => {
    const player = await Player.arrives({ url: await playPageFor([scratch(await photoDeck())]) });
    await tour(player, (screen) => player.checksLayout(screen));
    expect(await player.page.locator('.counter p').textContent()).toBe('1/2');
    if ((await player.card()) === 'glum') await player.tap(PLAY.next, PLAY.show);
    expect(await player.heading()).toContain('<i>Glad</i>');
    await expectPhoto(await player.page.locator('.emotion-card image').getAttribute('href'));
  });

  test('games that were saved by the first release with Emotions go on', async () => {
    const saved = JSON.parse(readFileSync(assetPath('test/fixtures/v3/play-emotions-storage.json'), 'utf8'));
    const player = await arrives();
    await player.page.evaluate((all) => {
      for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
    }, saved);
    await player.page.reload();
    await player.tap(PLAY.goOn);
    expect(await player.page.locator('.pips').getAttribute('aria-label')).toBe('Round 2 of 2');
    expect(await answers(player)).toContain('shy');
  });

  test("the studio's Home offers both built-in decks, and the third tap answers a face", async () => {
    const { page } = await open(onDisk(), {});
    const frame = page.frameLocator('iframe');
    await page.waitForSelector('[data-deck=emotions] .play');
    await page.locator('[data-deck=emotions-junior] .play').tap();
    await frame.locator('[data-way=guess]').tap();
    await frame.locator('.answer.pointed').tap();
    expect(await frame.locator('h1').textContent()).toMatch(/^Yes!/);
  });

  test("the studio's Play tab shows a deck's photo", async () => {
    const { page, link } = await withDeck(await photoDeck());
    await link('Play').click();
    await page.frameLocator('iframe').locator('[data-way=act]').click();
    await page.frameLocator('iframe').locator('.hold').click();
    await page.frameLocator('iframe').locator('.prompt .go').click();
    await expectPhoto(await page.frameLocator('iframe').locator('.answer image').getAttribute('href'));
  });
});
