import { strToU8, zipSync } from 'fflate';
import { test } from 'vitest';
import { inBrowser } from '../../support/browser.ts';
import { CAT } from '../../support/files.ts';
import { onDisk, open } from './support.ts';

const card = strToU8(CAT.replace(/^name:.*/m, 'name: {en: Cat, nl: Poes}'));
const DUTCH = { 'a/cards/cat.yaml': card, 'a/languages/nl.yaml': strToU8('language: {name: Nederlands}') };
const PLAIN = { 'b/cards/cat.yaml': card };

inBrowser('two decks in one tab of the studio', () => {
  test("neither takes on the other's languages, whichever is opened first", async () => {
    const { page, give, shows } = await open(onDisk());
    const opens = async (files, verdict) => {
      await page.evaluate(() => location.assign('#'));
      await give(() => page.locator('.ways button').last().click(), 'sent.zip', zipSync(files));
      await shows('body', verdict);
    };
    await opens(PLAIN, 'unknown key "nl"');
    await opens(DUTCH, 'No problems');
    await opens(PLAIN, 'unknown key "nl"');
  });
});
