import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assetPath } from '../../../src/node/package-path.ts';
import { inBrowser } from '../../support/browser.ts';
import { readPdf } from '../../support/pdf.ts';
import { expectAccessible, PATIENT, withDeck } from './support.ts';

const CAT = readFileSync(assetPath('data/shapes/cards/mammals/cat.yaml'), 'utf8');

inBrowser("a deck's fonts in the studio", () => {
  test('a font that is added mends a missing letter, is kept, and is printed', async () => {
    const studio = await withDeck({ 'cards/cat.yaml': CAT.replace(/^name:.*/m, 'name: Γάτα') });
    const add = () => studio.button('Add a font').click();
    await studio.shows('main', 'o font has');

    await studio.give(add, 'page.ttf', '<html>');
    await studio.shows('body', 'not a font');
    await studio.give(add, 'Greek.otf', readFileSync(assetPath('test/fixtures/fonts/greek.otf')));
    await expect.poll(() => studio.text('main'), PATIENT).not.toContain('o font has');
    await expectAccessible(studio.page);

    await studio.saved();
    await studio.page.reload();
    await studio.link('Print').click();
    const pdf = await studio.downloaded(() => studio.button('Download PDF').click());
    expect((await readPdf(pdf)).map(({ text }) => text).join(' ')).toContain('Γάτα');
  });
});
