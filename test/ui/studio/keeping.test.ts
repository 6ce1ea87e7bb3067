import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { serveStudio } from '../../../src/node/studio/server.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';
import { DESKTOP, edit, expectAccessible, onDisk, open, PATIENT, served, tab, withDeck } from './support.ts';

const SETTINGS = '# Class 2b\ntitle: Pets   # for now\n';
const PETS = { 'deck.yaml': SETTINGS, 'cards/cat.yaml': CAT };

inBrowser('nothing is lost in the browser', () => {
  test('a deck is there the next day, says whether it was downloaded, and its zip builds', async () => {
    const { page, context, enter, saved, shows } = await withDeck(PETS);
    await shows('.keeping', 'and in your zip');
    await enter('Title', 'Our pets');
    await shows('.keeping', 'Saved in this browser only. Clearing the browser’s data deletes it.');
    await saved();
    await page.close();

    const next = await tab(context, onDisk());
    await next.shows('.my-decks', 'Has changes that were never downloaded');
    await expectAccessible(next.page);
    const zip = unzipSync(readFileSync(await next.downloaded(() => next.button('Download Our pets').click())));
    await expect.poll(() => next.text('.my-decks li'), PATIENT).not.toContain('never downloaded');
    expect(strFromU8(zip['deck.yaml'])).toBe(SETTINGS.replace('Pets', 'Our pets'));
    const home = scratch(zip);
    expect(shapedeck(['build', '--parts', 'picture-cards', '--json'], home).json.decks[0].files[0].pieces).toBe(1);

    await next.button('Delete Our pets').click();
    await next.button('Delete it').click();
    await next.page.waitForSelector('.my-decks', { state: 'detached' });
  });

  test('a deck in the first version of the database opens whole', async () => {
    const database = readJson(assetPath('test/fixtures/v2/studio-database.json'));
    const context = await phone({ locale: 'en-GB', ...DESKTOP });
    const page = await context.newPage();
    await page.goto(pathToFileURL(join(scratch({ 'blank.html': '' }), 'blank.html')).href);
    await page.evaluate(async ({ name, version, stores }) => {
      // The sample has as texts what the database has as a map of bytes.
      const asKept = (files) =>
        new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]));
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name);
          for (const [key, value] of Object.entries(entries)) store.put(name === 'files' ? asKept(value) : value, key);
        }
      };
      await new Promise((done) => request.addEventListener('success', done));
      request.result.close();
    }, database);

    const studio = await tab(context, onDisk());
    const zip = unzipSync(readFileSync(await studio.downloaded(() => studio.button('Download Our pets').click())));
    const files = Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [path, strFromU8(bytes)]));
    expect([files]).toEqual(Object.values(database.stores.files));
    await studio.page.click('.my-decks a');
    await studio.shows('.tile h3', 'Tom');
  });

  test("a second tab follows the first, and neither writes over the other's change", async () => {
    const first = await withDeck(PETS);
    await first.saved();
    const second = await tab(first.context, first.page.url());
    await first.enter('Title', 'First');
    await second.shows('.deck-title', 'First');

    // A tab that sleeps hears nothing of the others.
    await first.page.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
    await second.page.evaluate(`addEventListener('focus', (event) => event.stopImmediatePropagation(), true)`);
    await first.enter('Title', 'Newer');
    await first.saved();
    await second.enter('Title', 'Older');
    await second.shows('dialog', 'changed deck.yaml while you were working here');
    await second.page.keyboard.press('Escape');
    await second.page.keyboard.press('Escape');
    await second.button('Take the other').click();
    await second.shows('.deck-title', 'Newer');
    await second.button('Undo').click();
    await first.shows('.deck-title', 'Older');
  });

  test('a full store says so, still gives the zip, and saves once there is room', async () => {
    const { page, context, link, button, give, shows, saved, downloaded } = await open(await served('shapes'));
    // Before the first save, since Chromium remembers for a while how much room it found.
    const devtools = await context.newCDPSession(page);
    const origin = new URL(page.url()).origin;
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
    await link('Home').click();
    await page.getByRole('button', { name: 'Make my own' }).click();
    await button('Start').click();
    await saved();
    const big = `${CAT}# ${randomBytes(400_000).toString('base64')}\n`;
    await give(() => button('Add files').click(), 'big.yaml', big);
    await shows('[role=alert]', 'Your latest changes are not saved. The browser has no room left.');
    await expectAccessible(page);
    const zip = unzipSync(readFileSync(await downloaded(() => button('Download zip').click())));
    expect(strFromU8(zip['cards/big.yaml'])).toBe(big);
    await link('Home').click();
    await shows('.my-decks', 'Your latest changes are not saved.');
    await page.goBack();
    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await button('Try again').click();
    await saved();
    await page.reload();
    await page.waitForSelector('#card-big');
  });

  test('a second deck that is given no name can be told from the first', async () => {
    const { page, link, button, shows } = await withDeck({ 'deck.yaml': 'title: My deck', 'cards/cat.yaml': CAT });
    await link('Home').click();
    await shows('.my-decks', 'My deck');
    await page.getByRole('button', { name: 'Make my own' }).click();
    await page.getByPlaceholder('My deck 2').waitFor();
    await button('Start').click();
    await shows('.deck-title', 'My deck 2');
  });

  test('a file that is no zip of a deck is refused in words', async () => {
    const { page, give, shows } = await open(onDisk());
    await give(() => page.getByRole('button', { name: 'Open a zip' }).click(), 'notes.zip', 'not a zip');
    await shows('dialog', 'notes.zip cannot be opened');
  });
});

inBrowser('nothing is lost in a folder', () => {
  test('each change reaches the disk, and undoing them all restores every byte', async () => {
    const deck = scratch(PETS);
    const read = (path) => readFileSync(join(deck, path), 'utf8');
    const { page, button, field, shows, saved } = await open(await served(deck));
    await field('Title').pressSequentially(' of 2b\n');
    await field('Colour 1').fill('#009640');
    await shows('#card-cat dd', 'green');
    await button('Copy Cat').click();
    await button('Rename Cat (copy)').click();
    await page.keyboard.type('Old Tom\n');
    await page.waitForSelector('#card-old-tom');
    await button('Delete Cat').click();
    await page.waitForSelector('#card-cat', { state: 'detached' });
    await saved();
    await shows('.keeping', `Saved in ${deck}`);
    expect(readdirSync(join(deck, 'cards'))).toEqual(['old-tom.yaml']);
    expect(read('cards/old-tom.yaml')).toBe(CAT.replace(/^name.*/, 'name: Old Tom').replaceAll('blue', 'green'));
    expect(read('deck.yaml')).toMatch(/^# Class 2b\ntitle: .*2b.*# for now\npalette:.*green: "#009640"/s);

    for (let steps = 0; steps < 5; steps++) await page.keyboard.press('Control+z');
    await shows('.deck-title', 'Pets');
    await saved();
    expect(await button('Undo').isDisabled()).toBe(true);
    expect([readdirSync(deck).sort(), read('deck.yaml'), read('cards/cat.yaml')]).toEqual([
      ['cards', 'deck.yaml'],
      SETTINGS,
      CAT,
    ]);
  });

  test('a change that waits for a stopped server meets one on disk, and the user chooses', async () => {
    const deck = scratch(PETS);
    const first = await serveStudio(locateDeck(deck), { port: 0 });
    const { button, enter, shows, saved } = await open(first.addresses[0]);
    await saved().finally(() => first.close());
    await enter('Title', 'Mine');
    await shows('[role=alert]', 'not saved. shapedeck has stopped.');
    edit(deck, 'deck.yaml', () => 'title: Theirs');
    await served(deck, { port: Number(new URL(first.addresses[0]).port) });
    await button('Keep mine').waitFor();
    expect(readFileSync(join(deck, 'deck.yaml'), 'utf8')).toBe('title: Theirs');
    await button('Keep mine').click();
    await saved();
    expect(readFileSync(join(deck, 'deck.yaml'), 'utf8')).toContain('title: Mine');
    await button('Undo').click();
    await expect.poll(() => readFileSync(join(deck, 'deck.yaml'), 'utf8'), PATIENT).toBe('title: Theirs');
  });
});
