import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assetPath } from '../../../src/node/package-path.ts';
import { inBrowser } from '../../support/browser.ts';
import { CAT, scratch } from '../../support/files.ts';
import { expectAccessible, onDisk, open, served, tab, withDeck } from './support.ts';

const FRENCH = readFileSync(assetPath('test/fixtures/windows-1252.csv'));

inBrowser('the studio asks for the encoding', () => {
  test('of a dropped file, again when the stored deck is opened, and the answer can be changed', async () => {
    const first = await withDeck({ 'cards/cat.yaml': CAT });
    await first.page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'goat.csv'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...FRENCH],
    );
    await first.shows('#encoding', 'Which spelling is right?');
    await first.saved();
    await first.page.close();

    const { page, button, field, shows } = await tab(first.context, onDisk());
    await page.locator('.my-decks a').click();
    await shows('#encoding', 'cards/goat.csv:2');
    await expectAccessible(page);
    await button('chčvre Central European').click();
    await shows('.tile', 'Crčme');
    expect(await page.locator('#encoding').count()).toBe(0);
    await field('Encoding of older files').selectOption('windows-1252');
    await shows('.tile', 'Crème à la niña');
  });

  test('of deck.yaml itself, and adds one line to it', async () => {
    const settings = '# Turma 2\ntitle: Avião\n';
    const deck = scratch({ 'deck.yaml': Buffer.from(settings, 'latin1'), 'cards/cat.yaml': CAT });
    const { button, shows } = await open(await served(deck));
    await button('Avião Western European').click();
    await shows('.deck-title', 'Avião');
    await expect
      .poll(() => readFileSync(join(deck, 'deck.yaml'), 'latin1'))
      .toBe(`${settings}encoding: windows-1252\n`);
  });
});
