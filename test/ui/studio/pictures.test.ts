import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { inBrowser, phone } from '../../support/browser.ts';
import { CAT } from '../../support/files.ts';
import { expectDrawn, heicPhoto, SAVED_PICTURES } from '../../support/pictures.ts';
import { PATIENT, withDeck } from './support.ts';

inBrowser('pictures in a page', () => {
  test('are read upright and in sRGB, as in the command', async () => {
    const page = await (await phone()).newPage();
    const bundling = { entryPoints: ['src/ui/decode-picture.ts'], bundle: true, write: false, globalName: 'decoder' };
    await page.addScriptTag({ content: buildSync(bundling).outputFiles[0].text });
    for (const save of Object.values(SAVED_PICTURES))
      expectDrawn(await page.evaluate(`decoder.decodePicture({bytes: new Uint8Array([${[...(await save())]}])}, 80)`));
  });

  test('the studio takes a see-through icon and a photo, and says what to do with HEIC', async () => {
    const { page, button, give, shows } = await withDeck({
      'deck.yaml': 'categories: {mammals: {icon: a.svg}}',
      'a.svg': readFileSync('test/fixtures/cases/icons/see-through.svg', 'utf8'),
      'cards/cat.yaml': CAT,
    });
    /** The size of the largest picture within the drawings that are on the screen. */
    async function sizeIn(selector) {
      const addresses = await page.locator(selector).evaluateAll((images) => images.map(({ src }) => src));
      const pngs = [...decodeURIComponent(addresses.join(' ')).matchAll(/data:image\/png;base64,([\w+/=]+)/g)];
      const sizes = await Promise.all(pngs.map(([, png]) => sharp(Buffer.from(png, 'base64')).metadata()));
      const [largest] = sizes.sort((a, b) => b.width - a.width);
      return [largest?.width, largest?.height];
    }
    // The worker draws the tiles, and the page draws the button.
    await expect.poll(() => sizeIn('#card-cat img'), PATIENT).toEqual([378, 400]);
    await page.getByText('Categories', { exact: true }).first().click();
    await expect.poll(() => sizeIn('.emblem img'), PATIENT).toEqual([378, 400]);

    const choose = async () => {
      await button('Choose a picture for Mammals').click();
      await button('Use a photo or a drawing…').click();
    };
    await give(choose, 'a.heic', await heicPhoto());
    await shows('body', 'export it as a JPEG');
    await give(choose, 'a.webp', await SAVED_PICTURES['a WebP']());
    await expect.poll(() => sizeIn('.emblem img'), PATIENT).toEqual([160, 120]);
    await page.locator('#card-cat').scrollIntoViewIfNeeded();
    await expect.poll(() => sizeIn('#card-cat img'), PATIENT).toEqual([160, 120]);
  });
});
