import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { memoize } from '../../../src/engine/core/list.ts';
import { respond, serve } from '../../../src/node/server.ts';
import { inBrowser } from '../../support/browser.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, scratch } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';
import { pdfObjects } from '../../support/pdf-objects.ts';
import { tabAndPress } from './hands.ts';
import { DESKTOP, expectAccessible, onDisk, open, withDeck } from './support.ts';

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
  expect(shapedeck(['studio', 'shapes', '--out', 'a.html'], home).status).toBe(2);
});

inBrowser('printing from the studio', () => {
  test('three clicks, offline, give the PDF that the command writes', async () => {
    const { page, link, button, field, downloaded, shows } = await open(onDisk(), { ...DESKTOP, offline: true });
    await expect.poll(() => page.locator('.fan img').count(), { timeout: 30_000 }).toBe(6);
    await expectAccessible(page);
    await link('Print Shapes').click();
    await page.getByLabel('Yes').click();
    const pdf = await downloaded(() => button('Download PDF').dblclick());
    expect(pdfObjects(readFileSync(pdf))).toEqual(twoSidedShapes());
    await shows('.downloaded', 'Shapes.pdf is in your downloads. Print it at 100% (actual size), on both sides');
    await field('Just enough to try it: the easy cards, and no box').click();
    // 18 easy cards fill three sheets, and the choice cards one.
    await shows('.needs', '4 sheets of stiff paper');
    await page.locator('summary').click();
    await expectAccessible(page);
  });

  test("by touch, in the browser's language and on its region's paper", async () => {
    const { page, downloaded } = await open(onDisk(), { locale: 'cs-US' });
    await page.locator('.cover[data-deck=emotions] .main').tap();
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
