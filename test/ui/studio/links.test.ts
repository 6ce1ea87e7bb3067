import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inBrowser } from '../../support/browser.ts';
import { CAT, scratch } from '../../support/files.ts';
import { open, served } from './support.ts';

inBrowser('a link that leads out of a served deck', () => {
  test.skipIf(process.platform === 'win32')('is named on the page, and shown only if it is a card', async () => {
    const beside = scratch({ 'secret.yaml': 'password: swordfish\n', 'dog.yaml': CAT });
    const deck = scratch({ 'deck.yaml': 'title: Pets\n', 'cards/cat.yaml': CAT });
    for (const name of ['secret.yaml', 'dog.yaml']) symlinkSync(join(beside, name), join(deck, 'cards', name));
    const { page, text, shows } = await open(await served(deck));
    await page.waitForSelector('#card-dog');
    await shows('#page', 'Warning: cards/secret.yaml: this is a link that leads out of the deck');
    expect(await text('#page')).not.toMatch(/password|swordfish/);
  });
});
