import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { serveStudio } from '../../../src/node/studio/server.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { CAT, scratch } from '../../support/files.ts';
import { BOAT } from '../../support/tables.ts';
import { DESKTOP, expectAccessible, onDisk, open, PATIENT, served, tab, withDeck } from './support.ts';

const table = (name) => readFileSync(assetPath(`test/fixtures/tables/${name}.csv`), 'utf8');
const zipOf = async ({ downloaded, button }) =>
  unzipSync(readFileSync(await downloaded(() => button('Download zip').click())));

inBrowser('work is not lost', () => {
  test('an older copy that is saved over a change is announced, and Undo brings the change back', async () => {
    const deck = scratch({ 'deck.yaml': 'title: Pets\n', 'cards/cat.yaml': CAT });
    const holds = () => expect.poll(() => readFileSync(join(deck, 'deck.yaml'), 'utf8'), PATIENT);
    const { button, enter, shows, saved } = await open(await served(deck));
    await enter('Title', 'Our pets');
    await holds().toBe('title: Our pets\n');
    await saved();
    writeFileSync(join(deck, 'deck.yaml'), '# edited\ntitle: Pets\n');
    await shows('.keeping', 'Another tab or program has changed deck.yaml.');
    await button('Undo').click();
    await holds().toBe('title: Our pets\n');
    await button('Undo').press('Enter');
    await holds().toBe('title: Pets\n');
    for (const _ of [1, 2]) await button('Redo').press('Enter');
    await holds().toBe('# edited\ntitle: Pets\n');
  });

  test('on a folder, a card becomes a file and back, and the rescue zip has no empty file', async () => {
    // A table's only card takes the table with it, to originals/.
    const bus = table('own-column').replace(/^van,.*/ms, '');
    const deck = scratch({ 'cards/bus.csv': bus, 'cards/holiday.jpg': 'a photo', 'notes.txt': 'mine' });
    const server = await serveStudio(locateDeck(deck), { port: 0 });
    const studio = await open(server.addresses[0]);
    const { page, button, enter, shows, saved } = studio;
    const has = (file) => expect.poll(() => existsSync(join(deck, file)), PATIENT);
    try {
      await button('Edit Bus').click();
      await button('Edit as a card file').click();
      const reread = page.waitForResponse(async (answer) =>
        (await answer.text().catch(() => '')).includes('"originals/bus.csv"'),
      );
      await page.locator('dialog .main').press('Enter');
      await reread;
      await saved();
      expect(readFileSync(join(deck, 'cards/bus.yaml'), 'utf8')).toMatch(/^# author: MY-NOTE\nname: Bus/);
      await button('Undo').click();
      await has('originals/bus.csv').toBe(false);
      expect(readFileSync(join(deck, 'cards/bus.csv'), 'utf8')).toBe(bus);
      await button('Redo').click();
      await has('cards/bus.csv').toBe(false);
      await saved();
      expect(await page.locator('dialog, .news').count()).toBe(0);
    } finally {
      await server.close();
    }
    await enter('Name', 'Coach');
    await shows('[role=alert]', 'not saved');
    const zip = await zipOf(studio);
    expect(Object.keys(zip).sort()).toEqual(['cards/bus.yaml', 'originals/bus.csv']);
    expect(strFromU8(zip['originals/bus.csv'])).toBe(bus);
  });

  test('a table that cannot be read is deleted, and so is one broken card of a table', async () => {
    const broken = 'ufo,vehicles,oblong,blue,5,5,5\n';
    const whole = 'card,category,shape,colour,x,y,size\ndot,birds,circle,blue,50,50,20\n';
    const studio = await withDeck({
      'cards/cat.yaml': CAT,
      'cards/no-header.csv': table('no-header'),
      'cards/two.csv': whole + broken,
      'cards/workbook.xlsx': 'PK\x03\x04 and no more',
    });
    for (const name of ['no-header', 'ufo', 'workbook']) {
      await studio.page.locator(`#card-${name}`).scrollIntoViewIfNeeded();
      await studio.button(`Delete ${name}`).press('Enter');
      await studio.page.waitForSelector(`#card-${name}`, { state: 'detached' });
    }
    const zip = await zipOf(studio);
    expect([Object.keys(zip).sort(), strFromU8(zip['cards/two.csv'])]).toEqual([
      ['cards/cat.yaml', 'cards/two.csv'],
      whole,
    ]);
  });

  test('a category in use is deleted only when the user agrees, and its pictures leave the zip', async () => {
    const icon = (name) => readFileSync(assetPath(`data/shapes/icons/${name}.svg`), 'utf8');
    const studio = await withDeck({
      'deck.yaml': 'categories:\n  pets: {name: Pets, icon: icons/old.svg}\n',
      'icons/old.svg': icon('birds'),
      'cards/cat.yaml': CAT.replace('mammals', 'pets'),
    });
    const { page, button, give, shows } = studio;
    const icons = async () => Object.keys(await zipOf(studio)).filter((path) => path.startsWith('icons/'));
    await page.click('.category-list > summary');
    await button('Choose a picture for Pets').click();
    await give(() => button('Use a photo or a drawing…').click(), 'new.svg', icon('plants'));
    await page.waitForSelector('.keeping.at-risk');
    expect(await icons()).toEqual(['icons/pets.svg']);
    await button('Delete the category Pets').click();
    await shows('dialog', 'It is the category of Cat.');
    await button('Cancel').press('Enter');
    await button('Delete the category Pets').press('Enter');
    await button('Delete it').press('Enter');
    await shows('#status', '1 error');
    expect(await icons()).toEqual([]);
  });

  test('Safari is told of its seven days, and asks for a download once there is work to lose', async () => {
    const context = await phone({ locale: 'en-GB', ...DESKTOP });
    await context.addInitScript(`Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })`);
    const studio = await tab(context, onDisk());
    const { page, button, link, enter, shows, text, saved } = studio;
    await page.getByRole('button', { name: 'Make my own' }).click();
    await button('Start').press('Enter');
    await shows('.keeping', 'Safari deletes it if you stay away for seven days.');
    expect(await text('.keeping')).not.toContain('Download your deck');
    for (let n = 0; n < 10; n++) await enter('Title', `Deck ${n}`);
    await saved();
    await page.reload();
    await shows('.keeping', 'Download your deck to keep it.');
    await expectAccessible(page);
    await zipOf(studio);
    await shows('.keeping', 'and in your zip');
    await link('Home').click();
    await shows('.my-decks', 'seven days');
  });
});

inBrowser('a name means what is shown', () => {
  test('after repainting, a table is counted by the new names, and the old cards keep their answers', async () => {
    const studio = await withDeck({ 'cards/boat.csv': BOAT });
    const { page, button, field, give, shows } = studio;
    const counts = async (id) => (await page.locator(`#card-${id} td`).allTextContents()).slice(1).map(Number).sort();
    const before = await counts('boat');
    for (const [n, paint, name] of [
      [2, '#4aa3ff', 'blue (light)'],
      [1, '#e30613', 'red'],
    ]) {
      await field(`Colour ${n}`).fill(paint);
      await expect.poll(() => field(`Name of colour ${n}`).inputValue(), PATIENT).toBe(name);
    }
    await give(() => button('Add files').click(), 'one.csv', table('red-yellow-blue'));
    await page.waitForSelector('#card-one td');
    const rowOf = (name) => page.locator('#card-one tr', { hasText: name }).locator('td').last().textContent();
    expect([await rowOf('red'), await rowOf('yellow'), await rowOf('blue')]).toEqual(['10', '6', '4']);
    expect(await counts('boat')).toEqual(before);
    await shows('#status', 'No problems');
  });

  test('a hint names no flag of the command, and the rest of its problem is still shown', async () => {
    const studio = await withDeck({
      'deck.yaml': 'palette: {blue: "#1f6fc4", purple: "#8055c4", yellow: "#ffc928"}',
      'cards/dot.csv': 'card,category,shape,colour,x,y,size\ndot,birds,circle,blue,50,50,20\n',
    });
    await studio.shows('[data-code=palette]', 'blue and purple look alike');
    await studio.shows('[data-code=palette] .hint', 'under Print, More');
    await studio.shows('[data-code=many-missing]', 'purple circle');
    await studio.shows('[data-code=many-missing] small', 'cards/dot.csv:2');
    expect(await studio.text('.problems')).not.toContain('--');
  });

  test('renaming a card changes the name that is printed, whatever the language of the page', async () => {
    const studio = await withDeck({ 'deck.yaml': 'print: {lang: cs}', 'cards/cat.yaml': CAT });
    await studio.button('Rename Kočka').click();
    await studio.page.keyboard.type('Mourek\n');
    await studio.shows('#card-cat h3', 'Mourek');
    expect(strFromU8((await zipOf(studio))['cards/cat.yaml'])).toBe(CAT.replace('Kočka', 'Mourek'));
  });
});
