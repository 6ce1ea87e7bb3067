import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { deckForStudio } from '../../../src/commands/share.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { codeInPage, filesInCode } from '../../../src/engine/studio/share/code.ts';
import { GAMES } from '../../../src/games/index.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { studioHtml } from '../../../src/node/studio/page.ts';
import { sidewaysPhoto } from '../../games/emotions/photo-support.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { deckOf } from '../../support/build.ts';
import { CAT, scratch } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';
import { DESKTOP, expectAccessible, open, served, tab } from './support.ts';

const SITE = 'https://studio.example/';
const SAMPLE_LINK = readFileSync(assetPath('test/fixtures/v3/shared-link.txt'), 'utf8').trim();
const TITLE = '<img src=x> Pets';

/** A browser in which the test itself answers for `SITE`, and which has a share sheet that records what it is given. */
async function onTheWeb() {
  const context = await phone({ locale: 'en-GB', ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] });
  await context.route('**', (route) => route.fulfill({ contentType: 'text/html', body: studioHtml({}) }));
  await context.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => { window.sent = url ?? files[0].name + ' ' + files[0].type; };`);
  return context;
}

inBrowser('Share', () => {
  it('gives a file that opens on the deck, to play, print, keep score and copy', async () => {
    const deck = scratch({
      'deck.yaml': `title: "${TITLE}"\ncategories: {mammals: {icon: icons/me.jpg}}\n`,
      'icons/me.jpg': await sidewaysPhoto(),
      'cards/cat.yaml': `${CAT}artist: Ann\n`,
    });
    const sender = await open(await served(deck));
    await sender.button('Share').click();
    await sender.shows('dialog .notice', 'It holds 1 photo,');
    await sender.shows('dialog .notice', 'It names who drew the cards: Ann.');
    expect(await sender.text('dialog')).not.toContain('As a link');
    const path = await sender.downloaded(() => sender.button('Download the file').click());
    const html = readFileSync(path, 'utf8');
    const shared = codeInPage(html);
    expect(html.replaceAll('\r', '') === studioHtml({ shared }, TITLE).replaceAll('\r', '')).toBe(true);
    const icon = await sharp((await filesInCode(shared, GAMES)).get('icons/mammals.jpg')).metadata();
    expect([icon.width, icon.height, icon.exif]).toEqual([240, 400, undefined]);

    const { page, shows, button, link, downloaded, saved, text } = await open(pathToFileURL(path).href);
    await shows('.deck-title', TITLE);
    await page.locator('.received').getByText('Play').click();
    expect(await page.frameLocator('iframe').locator('h1').textContent()).toBe(TITLE);
    await link('Keep score').click();
    await page.frameLocator('iframe[title="Keep score"]').getByText('New game').waitFor();
    await link('Print').click();
    await page.getByLabel('Just a taster').check();
    expect(await pdfText(await downloaded(() => button('Download PDF').click()))).toContain(TITLE);
    await link('Deck').click();
    await button('Make a copy').click();
    await button('Start').click();
    await saved();
    await link('Home').click();
    await shows('.my-decks', 'Shared with you');
    await shows('.my-decks', 'Changed');
    expect(await text('.my-decks b')).toBe(`${TITLE} ${TITLE}`);
  });

  it('gives a link and its QR code, which leave stored decks as they are', async () => {
    const { page, shows, button, link, field, enter, saved, text, give } = await tab(await onTheWeb(), SAMPLE_LINK);
    await button('Make a copy').click();
    await button('Start').click();
    await enter('Made by', 'Me');
    await saved();
    const mine = page.url();

    await button('Share').click();
    await button('Send the file').click();
    expect(await page.evaluate('window.sent')).toBe('Kočky.html text/html');
    await button('Copy the link').click();
    await shows('dialog', 'The link is copied.');
    const url: string = await page.evaluate('navigator.clipboard.readText()');
    expect(url.startsWith(`${SITE}#deck=shared.1.`)).toBe(true);
    await button('Send the link').click();
    expect(await page.evaluate('window.sent')).toBe(url);
    const { data, info } = await sharp(await page.locator('.qr-code').screenshot())
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(url);
    await expectAccessible(page);

    await page.goto(url.slice(0, -200));
    await shows('main', 'this link was cut short');
    await page.goto(SAMPLE_LINK);
    await page.reload();
    await shows('.credit', 'By Class 3B');
    await link('Home').click();
    await shows('.my-decks', 'Changed');
    expect(await page.locator('.my-decks li').count()).toBe(2);
    const sample = readFileSync(assetPath('test/fixtures/v3/shared.html'));
    await give(() => page.locator('.ways button').last().click(), 'sent.html', sample);
    await page.waitForSelector('.tile img');
    expect(await text('nav')).toContain('Phrases');
    await page.goto(mine);
    expect(await field('Made by').inputValue()).toBe('Me');
  });

  it('says when a link is long, and then has no QR code', async () => {
    const { data } = await deckForStudio(locateDeck(deckOf(16)), ENGLISH);
    const { page, shows, button } = await tab(await onTheWeb(), `${SITE}#deck=${data.shared}`);
    await button('Share').click();
    await shows('dialog .notice', 'This link is long');
    expect(await page.locator('.qr-code').count()).toBe(0);
  });

  it('does not claim that a deck of the site is on no server', async () => {
    const { shows, text, button } = await tab(await onTheWeb(), `${SITE}#deck=shapes`);
    await button('Share').click();
    await shows('dialog', 'The deck is published on this site');
    expect(await text('dialog')).not.toContain('no server');
  });
});
