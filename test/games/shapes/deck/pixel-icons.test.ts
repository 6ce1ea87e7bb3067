import { Resvg } from '@resvg/resvg-js';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readImage } from '../../../../src/engine/formats/image.ts';
import { toSvg } from '../../../../src/engine/render/svg.ts';
import { loadDeck } from '../../../../src/index.ts';
import { built } from '../../../support/build.ts';
import { isColour } from '../../../support/pdf.ts';
import { SEA_SETTINGS, seaDeck } from '../../../support/sea.ts';

/** 160 × 120: violet at the top left, black at the top right, and clear below. */
const drawn = () =>
  sharp(
    Buffer.from(
      '<svg xmlns="http://www.w3.org/2000/svg" width="160" height="120"><path d="M0 0h80v60H0z" fill="#8000ff"/><path d="M80 0h80v60H80z"/></svg>',
    ),
  );
const onWhite = () => drawn().flatten({ background: 'white' });
const withIcon = (bytes) =>
  seaDeck({ 'deck.yaml': SEA_SETTINGS.replace('Tiere}', 'Tiere, icon: icons/a.png}'), 'icons/a.png': bytes });

test.each([
  ['RGBA', () => drawn().png()],
  ['RGB', () => onWhite().png()],
  ['16 bits', () => drawn().toColourspace('rgb16').png()],
  ['interlaced', () => drawn().png({ progressive: true })],
  ['a palette', () => drawn().png({ palette: true })],
  ['a palette of 2 bits', () => drawn().png({ colours: 4 })],
  ['grey', () => onWhite().toColourspace('b-w').png()],
  ['grey and clear', () => drawn().toColourspace('b-w').png()],
  ['JPEG', () => onWhite().jpeg()],
  ['progressive JPEG', () => onWhite().jpeg({ progressive: true })],
  ...[2, 3, 4, 5, 6, 7, 8].map((orientation) => [
    `JPEG turned ${orientation}`,
    () => onWhite().withMetadata({ orientation }).jpeg(),
  ]),
])('%s reads as sharp reads it', async (_, save) => {
  const bytes = await save().toBuffer();
  const { data, info } = await sharp(bytes)
    .rotate()
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const bitmap = readImage({ name: 'a', bytes }, 400);
  expect([bitmap.width, bitmap.height]).toEqual([info.width, info.height]);
  for (const [x, y] of [
    [20, 20],
    [info.width - 20, 20],
    [20, info.height - 20],
    [info.width - 20, info.height - 20],
  ]) {
    const at = 4 * (y * info.width + x);
    for (const channel of data[at + 3] === 0 ? [3] : [0, 1, 2, 3])
      expect(Math.abs(bitmap.data[at + channel] - data[at + channel])).toBeLessThan(6);
  }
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
    bitmap: readImage({ name: 'a', bytes }, 40),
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
  ['WebP', () => drawn().webp().toBuffer(), 'schema'],
  ['huge', async () => claiming(await drawn().png().toBuffer(), 30_000), 'limit'],
  ['larger than it says', async () => claiming(await blank(500).png().toBuffer(), 2), 'syntax'],
  ['tiny', () => blank(32).png().toBuffer(), 'small-icon'],
])('an icon that is %s is reported', async (_, save, code) => {
  const { problems } = await loadDeck(withIcon(await save()));
  expect(problems.filter(({ file }) => file === 'icons/a.png')).toMatchObject([{ code }]);
});
