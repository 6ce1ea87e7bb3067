import { expect, it } from 'vitest';
import { inBrowser } from '../../support/browser.ts';
import { CAT } from '../../support/files.ts';
import { withDeck } from './support.ts';

inBrowser('a deck’s credit', () => {
  it('is typed in the studio, and shown as text there and on the play page and the score page', async () => {
    const { page, enter, shows, link } = await withDeck({ 'deck.yaml': 'license: MIT\n', 'cards/cat.yaml': CAT });
    await enter('Made by', '<b>Class #3</b>');
    await enter('Licence', 'CC0');
    const line = 'By <b>Class #3</b> · Licence: CC0';
    await shows('.credit', line);
    for (const tab of ['Play', 'Keep score']) {
      await link(tab).click();
      expect(await page.frameLocator(`iframe[title="${tab}"]`).locator('.credit').textContent()).toBe(line);
    }
    await link('Deck').click();
    await enter('Made by', '');
    await enter('Licence', '');
    await page.waitForSelector('.credit', { state: 'detached' });
  });
});
