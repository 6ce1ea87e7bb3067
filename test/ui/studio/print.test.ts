import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { memoize } from '../../../src/engine/core/list.ts';
import { respond, serve } from '../../../src/node/server.ts';
import { inBrowser } from '../../support/browser.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, scratch } from '../../support/files.ts';
import { pdfText, readPdf } from '../../support/pdf.ts';
import { pdfObjects } from '../../support/pdf-objects.ts';
import { tabAndPress } from './hands.ts';
import { DESKTOP, expectAccessible, onDisk, open, withDeck } from './support.ts';

const TASTER = 'Just a taster: a few sheets of plain paper, ready in five minutes';
const FOR_SCISSORS = ['--one-file', '--gap', '0', '--marks', 'lines'];

function commandsPdf(game, flags) {
  const home = scratch();
  expect(shapedeck(['build', game, ...FOR_SCISSORS, ...flags], home).status).toBe(0);
  return pdfObjects(readFileSync(join(home, 'out', game, `${game}.pdf`)));
}

const twoSidedShapes = memoize(() => commandsPdf('shapes', []));

test('studio --out writes one file of under 3 MB, and over no file of another program', () => {
  const home = scratch({ 'mine.html': '<p>mine' });
  expect(shapedeck(['studio', '--out', 'out/', '--json'], home).json).toMatchObject({ ok: true });
  expect(statSync(join(home, 'out/studio.html')).size).toBeLessThan(3e6);
  expect(shapedeck(['studio', '--out', 'mine.html'], home).status).toBe(1);
});

inBrowser('printing from the studio', () => {
  test('three clicks, offline, give the PDF that the command writes', async () => {
    const { page, link, button, field, downloaded, shows } = await open(onDisk(), { ...DESKTOP, offline: true });
    await expect.poll(() => page.locator('.fan img').count(), { timeout: 30_000 }).toBe(12);
    await expectAccessible(page);
    await link('Print Shapes').click();
    await page.getByLabel('Yes').click();
    const pdf = await downloaded(() => button('Download PDF').dblclick());
    expect(pdfObjects(readFileSync(pdf))).toEqual(twoSidedShapes());
    await shows('.downloaded', 'Shapes.pdf is in your downloads. Print it at 100% (actual size), on both sides');
    await field(TASTER).click();
    await shows('.needs', 'You need3 sheets of plain paper');
    await shows('.outcome [role=status]', 'on one side');
    const taster = await readPdf(await downloaded(() => button('Download PDF').click()));
    expect(taster.map(({ text }) => text.includes('The mat: slap the answer!'))).toEqual([false, true, false]);
    await page.locator('summary').click();
    await expectAccessible(page);
  });

  test("by touch, in the browser's language and on its region's paper", async () => {
    const { page, downloaded } = await open(onDisk(), { locale: 'cs-US' });
    await page.locator('.cover[data-deck=emotions] [href*=print]').tap();
    const pdf = await downloaded(() => page.locator('.download').tap());
    const flags = ['--lang', 'cs', '--paper', 'letter', '--layout', 'fold'];
    expect(pdfObjects(readFileSync(pdf))).toEqual(commandsPdf('emotions', flags));
    await expectAccessible(page);
  });

  test('by keyboard, a whole game, and a reprint of only what has changed', async () => {
    const files = { 'cards/tom.yaml': CAT.replace(/^name.*/, 'name: Tom'), 'cards/cat.yaml': CAT };
    const { page, link, button, field, downloaded, shows } = await withDeck(files);

    await tabAndPress(link('Home'));
    await tabAndPress(link('Print Shapes'));
    await tabAndPress(field('No'), 'ArrowLeft');
    const game = await downloaded(() => tabAndPress(button('Download PDF')));
    expect(pdfObjects(readFileSync(game))).toEqual(twoSidedShapes());
    await tabAndPress(link('Home'));
    await tabAndPress(page.locator('.my-decks a'));
    await tabAndPress(link('Print'));
    expect(await pdfText(await downloaded(() => tabAndPress(button('Download PDF'))))).toContain('Tom');
    await tabAndPress(link('Deck'));
    await tabAndPress(button('Print only Cat'));
    const alone = await pdfText(await downloaded(() => tabAndPress(button('Download PDF'))));
    expect([/\bCat\b/.test(alone), alone.includes('Tom')]).toEqual([true, false]);
    await tabAndPress(link('Deck'));
    await tabAndPress(button('Rename Tom'));
    await page.keyboard.type('Felix\n');
    await shows('.tile h3', 'Felix');
    await tabAndPress(link('Print'));
    await tabAndPress(field('Print only what changed (1 piece)'), 'Space');
    await shows('.needs', '1 sheet of stiff paper');
    const reprint = await pdfText(await downloaded(() => tabAndPress(button('Download PDF'))));
    expect([reprint.includes('Felix'), /\bCat\b/.test(reprint)]).toEqual([true, false]);
  });

  test('More changes the sheets, says what is wrong, and remembers the printer', async () => {
    const studio = await withDeck({
      'cards/cat.yaml': CAT,
      'cards/bad.yaml': 'shapes: ]',
      'deck.yaml': 'card: 150x150',
    });
    const { page, link, button, field, enter, downloaded, shows } = studio;
    await link('Print').click();
    await shows('.outcome', 'does not fit');
    expect(await button('Download PDF').isDisabled()).toBe(true);
    await page.locator('summary').click();
    await field('Paper size').selectOption('a3');
    await shows('.outcome', 'Left out, because of errors: bad.');
    await field('Copies of each card').fill('many');
    await enter('Only these cards', 'dog');
    await shows('.fault', 'many');
    await shows('.outcome .problem', 'dog');
    await enter('Only these cards', 'cat');
    await enter('Copies of each card', '3');
    await shows('.needs', '3 sheets of stiff paper');
    const cuts = unzipSync(readFileSync(await downloaded(() => button('Download cut files').click())));
    expect(Object.keys(cuts).sort()).toEqual(
      [1, 2, 3].flatMap((n) => [`picture-cards-${n}.dxf`, `picture-cards-${n}.svg`]),
    );

    await page.getByLabel('Yes').click();
    await button('Line up the backs').click();
    const testPage = await pdfText(await downloaded(() => button('Download the test page').click()));
    expect([testPage.includes('into the studio'), testPage.includes('--')]).toEqual([true, false]);
    await field('X').fill('-1,5');
    await field('Turn').fill('0.2');
    await button('Done').click();
    await field('Black only').click();
    await button('Back to the usual choices').click();
    expect([await field('Black only').isChecked(), await field('Copies of each card').inputValue()]).toEqual([
      true,
      '1',
    ]);
    await page.reload();
    await shows('.more', 'The backs are moved by -1.5 and 0 mm, and turned by 0.2°.');
    expect(await page.getByLabel('A3', { exact: true }).isChecked()).toBe(true);
  });

  test('every choice that departs from the whole game stands beside Download, and the PDF follows', async () => {
    const { page, link, button, field, enter, downloaded, shows, text } = await open(onDisk(), {
      ...DESKTOP,
      viewport: { width: 1280, height: 2400 },
    });
    await link('Print Shapes').click();
    await page.locator('summary').click();
    await enter('Only these cards', 'cat');
    await link('Home').click();
    await link('Print Shapes').click();
    await shows('.departures', 'Only these cards: cat');
    await button('Clear “Only these cards: cat”').click();

    await page.locator('summary').click();
    await field('Medium').click();
    await field('Hard').click();
    await field('Score sheet').click();
    await field('Save ink').click();
    await shows('.departures', 'Parts: without score sheet');
    await shows('.departures', 'Difficulty: only easy');
    await shows('.needs', 'The PDF has 18 of the deck’s 54 cards.');
    await expectAccessible(page);
    // The field saves as the button is pressed, and the list must not push the button away meanwhile.
    await field('Copies of each card').fill('2');
    const easy = await pdfText(
      await downloaded(() => button('Download PDF').click({ delay: 100, position: { x: 20, y: 5 } })),
    );
    expect(easy).toMatch(/cards for 2 games.*18 picture cards, 15 choice cards and a box.*Make the box/s);
    expect(easy).not.toContain('Colour a star');

    await button('Back to the usual choices').click();
    await expect.poll(() => text('.departures')).toBe('');
    expect([await field('Hard').isChecked(), await field('Save ink').isChecked()]).toEqual([true, true]);
  });

  test('a reprint starts as the cards were printed, also after a trip through the zip', async () => {
    const tom = CAT.replace(/^name.*/, 'name: Tom').replace('mammals', 'birds');
    const studio = await withDeck({ 'cards/tom.yaml': tom, 'cards/cat.yaml': CAT });
    const { page, link, button, field, enter, downloaded, shows, text, give } = studio;
    await link('Print').click();
    await shows('.unneeded', 'so few cards: box');
    await page.locator('summary').click();
    expect(await page.getByRole('group', { name: 'Categories' }).locator('label').allTextContents()).toEqual([
      'Mammals',
      'Birds',
    ]);
    await button('Add it anyway').click();
    await shows('.departures', 'Parts: also box');
    await field('Language of the cards and rules').selectOption('de');
    await enter('Copies of each card', '3');
    await downloaded(() => button('Download PDF').click());
    await expect.poll(() => button('Download PDF').getAttribute('aria-disabled')).toBe('false');
    // A taster straight afterwards must not wipe the record of those cards.
    await field(TASTER).click();
    await shows('.needs', 'You need3 sheets of plain paper');
    expect(await downloaded(() => button('Download PDF').click())).toMatch(/-taster\.pdf$/);
    await expect.poll(() => button('Download PDF').getAttribute('aria-disabled')).toBe('false');

    // The deck's own language is the later word.
    await link('Deck').click();
    await field('Language of the cards and rules').selectOption('fr');
    await link('Print').click();
    await shows('.departures', 'Copies of each card: 3');
    expect(await text('.departures')).not.toContain('Deutsch');

    const zip = await downloaded(() => button('Download zip').click());
    await link('Home').click();
    await give(() => page.locator('.ways button').last().click(), 'pets.zip', readFileSync(zip));
    await button('Rename Tom').click();
    await page.keyboard.type('Felix\n');
    await shows('.tile h3', 'Felix');
    await link('Print').click();
    await field('Print only what changed (1 piece)').click();
    await shows('.departures', 'Language of the cards and rules: Deutsch');
    const reprint = await pdfText(await downloaded(() => button('Download PDF').click()));
    expect([reprint.match(/Felix/g).length, reprint.includes('Bildkarten')]).toEqual([3, true]);
    await field('Print only what changed (1 piece)').click();
    await expect.poll(() => text('.departures')).toBe('');
  });

  test('the site, once opened, prints and keeps score with no network', async () => {
    const home = scratch();
    expect(shapedeck(['studio', '--site', 'site'], home).status).toBe(0);
    const host = await serve({ port: 0 }, (path, response) => {
      const file = join(home, path.endsWith('/') ? `${path}index.html` : path);
      const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
      return existsSync(file) ? respond(response, 200, type, readFileSync(file)) : respond(response, 404);
    });
    const { page, link, shows } = await open(`${host.addresses[0]}site/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller).finally(() => host.close());
    await page.reload();
    await link('Print Shapes').click();
    await shows('.needs', 'sheets of stiff paper');
    await page.goBack();
    await page.getByRole('link', { name: 'Keep score' }).click();
    await shows('main', 'What are you playing?');
  });
});

inBrowser('what the Print screen lists', () => {
  test("a deck's own level is no choice of the user's, and chosen emotions go by their names", async () => {
    const { page, link, button, field, enter, shows, text, downloaded } = await open(onDisk());
    await link('Print Emotions Junior').click();
    await page.locator('summary').click();
    await field('Level').selectOption('enthusiast');
    await shows('.departures', 'Level: Enthusiast');
    await page.locator('.departures li button').click();
    await expect.poll(() => field('Level').inputValue()).toBe('novice');
    expect(await page.locator('.departures').count()).toBe(0);

    await enter('Only these cards', 'Happy, sad');
    await shows('.departures', 'Happy and Sad');
    await button('Flash cards and worksheets').click();
    await button('Use 2 emotions').click();
    expect(await text('.departures')).not.toContain('Level');
    expect(await downloaded(() => button('Download PDF').click())).toMatch(/-flash-cards-worksheets\.pdf$/);
  });

  test('the taster is made from the cards that are chosen', async () => {
    const { page, link, button, field, shows, downloaded } = await open(onDisk());
    await link('Print Shapes Junior').click();
    await page.locator('summary').click();
    for (const category of ['Sea', 'Toys']) await page.getByRole('checkbox', { name: category, exact: true }).click();
    await field(TASTER).click();
    await shows('.departures', 'Farm');
    const words = await pdfText(await downloaded(() => button('Download PDF').click()));
    expect(words).toMatch(/Scarecrow/);
    expect(words).not.toMatch(/Whale|Shark|Robot|Drum|Kite|Crab/);
  });
});
