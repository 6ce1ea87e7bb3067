import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { assetPath } from '../../../src/node/package-path.ts';
import { studioHtml } from '../../../src/node/studio/page.ts';
import { inBrowser, phone } from '../../support/browser.ts';
import { onDisk, open, PATIENT } from './support.ts';

test('the script of the first paint holds no game, no reader of decks and no PDF library', async () => {
  const { metafile } = await build({
    absWorkingDir: assetPath(),
    entryPoints: ['src/ui/studio/first-paint.tsx'],
    packages: 'external',
    bundle: true,
    write: false,
    metafile: true,
  });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(imported).toContain('src/ui/studio/screens/home.tsx');
  expect(
    imported.filter((path) => /^(src\/games|src\/engine\/(build|render)|pdfkit|fontkit|js-yaml)/.test(path)),
  ).toEqual([]);
});

test('studio.html stays under 4 MB', () => {
  expect(Buffer.byteLength(studioHtml({}))).toBeLessThan(4_000_000);
});

inBrowser('before the engine is loaded', () => {
  test('Home has its pictures in the browser’s language, and stays where it was scrolled to', async () => {
    const context = await phone({ locale: 'de' });
    // The engine waits for the pictures, so this holds it back.
    await context.addInitScript(`{
      const held = new Promise((release) => (window.release = release));
      HTMLImageElement.prototype.decode = () => held;
    }`);
    const page = await context.newPage();
    await page.goto(onDisk());
    const title = page.locator('.cover[data-deck=shapes] h2');
    const pictures = () =>
      page.$$eval('.cover[data-deck=emotions] img', (all) => all.map((each) => each.naturalWidth > 0 && each.src));
    await expect.poll(pictures, PATIENT).toEqual(Array(3).fill(expect.any(String)));
    const german = await pictures();
    expect(await title.textContent()).toBe('Formen');
    expect(await page.locator('#script').count()).toBe(0);

    await page.evaluate('scrollTo(0, 200); release()');
    await page.waitForSelector('#page:not([inert])');
    expect(await page.evaluate('scrollY')).toBe(200);
    await page.locator('select').selectOption('en');
    await expect.poll(() => title.textContent(), PATIENT).toBe('Shapes');
    expect(await pictures()).not.toContain(german[0]);
    await page.locator('.ways button').first().tap();
    await page.waitForSelector('dialog input');
  });
});

inBrowser('after the engine is loaded', () => {
  test("a deck keeps its title and colours on every screen, and a rename says that it is one language's", async () => {
    const { page, button, enter, shows } = await open(onDisk());
    await page.getByRole('button', { name: 'Make my own' }).click();
    await page.getByRole('radio', { name: 'A copy of Emotions Junior' }).check();
    await button('Start').click();
    for (const name of ['Phrases', 'Board', 'Deck']) {
      await page.locator('header').getByRole('link', { name, exact: true }).click();
      await shows('header [aria-current]', name);
      expect(await page.title()).toMatch(/^My deck/);
      expect(await page.locator('html').getAttribute('data-game')).toBe('emotions');
    }
    await button('Edit Sad').click();
    await enter('Name', 'Homesick');
    await shows('.note', 'Only this language is changed');
  });
});
