import { expect, test } from 'vitest';
import { inBrowser } from '../../support/browser.ts';
import { CAT } from '../../support/files.ts';
import { onDisk, open, withDeck } from './support.ts';

inBrowser('playing from the studio', () => {
  test('on a phone, the third tap answers a picture, and a reload returns to it', async () => {
    const { page } = await open(onDisk(), {});
    const frame = page.frameLocator('iframe');
    const play = page.getByRole('link', { name: 'Play Shapes', exact: true });
    const { y, height } = await play.boundingBox();
    expect(y + height).toBeLessThan(640);
    await play.tap();
    await frame.locator('[data-way=alone]').tap();
    await frame.locator('.answer.pointed').tap();
    const verdict = await frame.locator('h1').textContent();
    expect(verdict).toMatch(/^Yes!/);
    expect(await page.locator('iframe').boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 640 });
    const mayStayAwake = () => document.featurePolicy.allowsFeature('screen-wake-lock');
    expect(await frame.locator('body').evaluate(mayStayAwake)).toBe(true);
    expect(await frame.locator('body').evaluate(() => document.fullscreenEnabled)).toBe(true);

    await page.reload();
    expect(await frame.locator('h1').textContent()).toBe(verdict);
  });

  test("Back asks before a game is left, and then leads from the menu to the studio's Home", async () => {
    const { page } = await open(onDisk(), {});
    const frame = page.frameLocator('iframe');
    await page.locator('[data-deck=shapes-junior] .play').tap();
    await frame.locator('[data-way=wall]').tap();
    await page.evaluate('history.back()');
    await frame.locator('dialog').getByRole('button', { name: 'Leave the game' }).tap();
    expect(await frame.locator('.menu h1').textContent()).toBe('Shapes Junior');
    await page.evaluate('history.back()');
    await page.waitForSelector('main.home');
  });

  test("the Play tab plays the deck's own cards", async () => {
    const { page, link } = await withDeck({ 'cards/tom.yaml': CAT });
    const frame = page.frameLocator('iframe');
    await link('Play').click();
    await frame.locator('[data-way=wall]').click();
    expect(await frame.locator('[data-card]').getAttribute('data-card')).toBe('tom');
  });
});
