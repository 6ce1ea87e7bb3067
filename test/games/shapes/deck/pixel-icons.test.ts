import { createHash } from 'node:crypto';
import { Resvg } from '@resvg/resvg-js';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../../src/engine/core/limits.ts';
import { readImage } from '../../../../src/engine/formats/image.ts';
import { toSvg } from '../../../../src/engine/render/svg.ts';
import { loadDeck } from '../../../../src/index.ts';
import { built } from '../../../support/build.ts';
import { isColour } from '../../../support/pdf.ts';
import { drawn, expectDrawn, heicPhoto, onWhite, SAVED_PICTURES } from '../../../support/pictures.ts';
import { SEA_SETTINGS, seaDeck } from '../../../support/sea.ts';

const withIcon = (bytes) =>
  seaDeck({ 'deck.yaml': SEA_SETTINGS.replace('Tiere}', 'Tiere, icon: icons/a.png}'), 'icons/a.png': bytes });

test.each(Object.entries(SAVED_PICTURES))('%s is read upright and in sRGB', async (_, save) => {
  expectDrawn(await readImage({ name: 'a', bytes: await save() }, 80));
});

test('a picture is known by its file, and by what has been done to it', async () => {
  const bytes = await drawn().png().toBuffer();
  const bitmap = await readImage({ name: 'a', bytes }, 80);
  expect(bitmap.toJSON()).toContain(createHash('sha256').update(bytes).digest('hex'));
  const changed = [bitmap, await bitmap.within(40), bitmap.recoloured('black', () => [0, 0, 0])];
  expect(new Set(changed.map((each) => each.toJSON())).size).toBe(3);
  expectDrawn(bitmap);
});

test('a photo of 60 megapixels is taken, in a file that is larger than a table may be', async () => {
  const photo = await sharp({ create: { width: 9504, height: 6336, channels: 3, background: 'red' } })
    .jpeg({ optimiseCoding: false })
    .toBuffer();
  const { problems } = await loadDeck(withIcon(Buffer.concat([photo, Buffer.alloc(LIMITS.fileBytes)])));
  expect(problems.filter(({ file }) => file === 'icons/a.png')).toEqual([]);
});

test('a HEIC photo is told how to become a JPEG', async () => {
  await expect(readImage({ name: 'a.heic', bytes: await heicPhoto() }, 80)).rejects.toThrow(/HEIC/);
});

test('an icon is printed upright in a PDF, and in an SVG', async () => {
  const bytes = await drawn().png().toBuffer();
  const { pages, pieces } = await built(withIcon(bytes), { parts: 'choice-cards', only: 'red-triangle' });
  const { back } = pieces[0];
  const raster = await pages[1].raster(2);
  const violet = raster.find(isColour('#8000ff'), back);
  expect(violet.length).toBeGreaterThan(300);
  expect(violet.every(([x, y]) => x < back.x + back.width / 2 && y < back.y + back.height / 2)).toBe(true);

  const content = {
    kind: 'image',
    bitmap: await readImage({ name: 'a', bytes }, 40),
    box: { x: 0, y: 0, width: 8, height: 6 },
  };
  const { pixels } = new Resvg(toSvg({ width: 8, height: 6, content }, { unit: 'px' }), {
    font: { loadSystemFonts: false },
  }).render();
  expect([...pixels.subarray(36, 40), pixels.at(-1)]).toEqual([128, 0, 255, 255, 0]);
});

const blank = (side) => sharp({ create: { width: side, height: side, channels: 3, background: 'red' } });
const claiming = (png, side) => {
  png.writeUInt32BE(side, 16);
  png.writeUInt32BE(side, 20);
  return png;
};

test.each([
  ['cut short', async () => (await drawn().png().toBuffer()).subarray(0, 120), 'syntax'],
  ['a JPEG cut short', async () => (await onWhite().jpeg().toBuffer()).subarray(0, 300), 'syntax'],
  ['a TIFF', () => drawn().tiff().toBuffer(), 'schema'],
  ['huge', async () => claiming(await drawn().png().toBuffer(), 30_000), 'limit'],
  ['larger than it says', async () => claiming(await blank(500).png().toBuffer(), 2), 'syntax'],
  ['tiny', () => blank(32).png().toBuffer(), 'small-icon'],
])('an icon that is %s is reported', async (_, save, code) => {
  const { problems } = await loadDeck(withIcon(await save()));
  expect(problems.filter(({ file }) => file === 'icons/a.png')).toMatchObject([{ code }]);
});
