import { expect, test } from 'vitest';
import { inBrowser } from '../../support/browser.ts';
import { pdfText } from '../../support/pdf.ts';
import { expectAccessible, onDisk, open, PATIENT } from './support.ts';

/** The description of the picture that faces the user. */
function facing(card) {
  return card.evaluate((element) => {
    element.scrollIntoView({ block: 'center' });
    const { x, y, width } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + 60).alt;
  });
}

inBrowser('the gallery for families', () => {
  test('on a phone, a large card turns over, prints alone, and is there again on the way back', async () => {
    const { page, button, text, downloaded } = await open(onDisk(), {});
    await page.locator('[data-deck=shapes]').getByText('See the cards').tap();
    await page.waitForSelector('#choices');
    const owl = page.locator('#card-owl');
    await expect.poll(() => facing(owl), PATIENT).toBe('Owl: front');
    expect((await owl.boundingBox()).width).toBeGreaterThan(300);
    expect(await page.locator('#status, #balance, #problems, table, .count').count()).toBe(0);
    await button('Turn over: Owl').tap();
    await expect.poll(() => facing(owl), PATIENT).toBe('Owl: back');
    await page.keyboard.press('Enter');
    await expect.poll(() => facing(owl), PATIENT).toBe('Owl: front');

    await button('Print again: Owl').tap();
    const printed = await pdfText(await downloaded(() => button('Download PDF').tap()));
    expect([printed.includes('Owl'), printed.includes('Duck')]).toEqual([true, false]);
    await page.goBack();
    await expect.poll(() => text('article:focus h3'), PATIENT).toBe('Owl');
  });

  test('in Emotions every card has its back, the board prints alone, and a copy shows its balance', async () => {
    const { page, button, shows } = await open(`${onDisk()}#deck=emotions-junior`);
    await page.waitForSelector('#board');
    expect(await page.locator('.large-card:not(:has(.turning)) h3').allTextContents()).toEqual(['Board']);
    await expectAccessible(page);
    await button('Turn over: Happy').click();
    await expect.poll(() => facing(page.locator('#card-happy')), PATIENT).toBe('Happy: back');

    await button('Print again: Board').click();
    expect(await page.getByLabel('Print only what you chose among the cards').isChecked()).toBe(true);
    await page.goBack();
    await button('Make a copy').click();
    await button('Start').click();
    await shows('#balance', 'Families');
  });
});
