import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { scratch } from '../../../support/files.ts';
import { isColour, readPdf } from '../../../support/pdf.ts';
import { expectAccessible, open, PATIENT, served } from '../../../ui/studio/support.ts';
import { GREEN, RED, SECRET, sidewaysPhoto } from '../photo-support.ts';

const joy = (picture) => `- {name: Joy, family: joy, strength: 2, exclamation: Hooray!, ${picture}}\n`;

async function editing(files) {
  const deck = scratch({ 'deck.yaml': 'game: emotions\n', ...files });
  const studio = await open(await served(deck));
  await studio.page.locator('.tile .open').first().click();
  const stored = () => (existsSync(join(deck, 'photos')) ? readdirSync(join(deck, 'photos')) : []);
  return { ...studio, deck, stored, yaml: () => readFileSync(join(deck, 'emotions.yaml'), 'utf8') };
}

inBrowser('a photo in the studio', () => {
  test('is cropped by dragging, stored upright and clean, and deleted when it is taken out', async () => {
    const { page, button, give, shows, deck, stored, yaml } = await editing({
      'emotions.yaml': joy('face: {mouth: grin}'),
    });
    await give(() => button('Choose a photo').click(), 'notes.jpg', 'not a picture');
    await shows('body', 'This is not a');

    await give(() => button('Choose a photo').click(), 'IMG_1.jpg', await sidewaysPhoto(2));
    const { x, y, height } = await page.locator('canvas').boundingBox();
    await expectAccessible(page);
    await page.mouse.move(x + 50, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + height);
    await page.mouse.up();
    await button('Use this photo').dblclick();
    await expect.poll(yaml, PATIENT).toContain('photo: photos/');
    expect(stored()).toHaveLength(1);
    const jpeg = readFileSync(join(deck, 'photos', stored()[0]));
    expect(await sharp(jpeg).metadata()).toMatchObject({ format: 'jpeg', width: 900, height: 900 });
    expect([(await sharp(jpeg).metadata()).exif, jpeg.includes(SECRET)]).toEqual([undefined, false]);
    const pixels = await sharp(jpeg).raw().toBuffer();
    const at = (row) => [...pixels.subarray(3 * (900 * row + 450)).subarray(0, 3)];
    expect([isColour(GREEN)(at(100)), isColour(RED)(at(500))]).toEqual([true, true]);

    await button('Remove the photo').click();
    await expect.poll(() => [yaml(), stored()], PATIENT).toEqual([joy('face: {mouth: grin}'), []]);
    await button('Undo').click();
    await expect.poll(stored, PATIENT).toHaveLength(1);
  });

  test("is taken with a computer's camera, which is then switched off, and the user's own file stays", async () => {
    const { page, button, stored, yaml } = await editing({
      'emotions.yaml': joy('photo: photos/mine.jpg'),
      'photos/mine.jpg': await sidewaysPhoto(),
    });
    await page.evaluate(() => {
      const scene = document.createElement('canvas');
      setInterval(() => scene.getContext('2d').fillRect(0, 0, 300, 150), 50);
      window.camera = scene.captureStream();
      navigator.mediaDevices.getUserMedia = async () => window.camera;
    });
    await button('Take a photo').click();
    await button('Take it now').click();
    await button('Use this photo').click();
    await expect.poll(yaml, PATIENT).not.toContain('mine.jpg');
    expect(stored()).toEqual([expect.stringMatching(/^[0-9a-f]+\.jpg$/), 'mine.jpg']);
    expect(await page.evaluate('camera.active')).toBe(false);
  });

  test('that emotions.yaml names is printed on the flash cards', async () => {
    const { page, link, button, field, shows, downloaded } = await editing({
      'emotions.yaml': joy('photo: pictures/mine.jpg') + joy('face: {}').replace('Joy', 'Calm'),
      'pictures/mine.jpg': await sidewaysPhoto(),
    });
    await link('Print').click();
    await button('Flash cards and worksheets').click();
    await page.getByRole('dialog').getByLabel('Worksheets').uncheck();
    await field('Calm').uncheck();
    await expectAccessible(page);
    await button('Use 1 emotion').click();
    await shows('.needs', '1 sheet of stiff');
    const pages = await readPdf(await downloaded(() => button('Download PDF').click()));
    expect((await pages.at(-1).raster(1)).find(isColour(RED)).length).toBeGreaterThan(5000);
  });
});
