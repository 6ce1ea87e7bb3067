import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { check } from '../../../src/commands/check.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { built } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';
import { isColour, isInk } from '../../support/pdf.ts';
import { BLUE, GREEN, RED, SECRET, sidewaysPhoto } from './photo-support.ts';

const entry = (name, rest) => `- name: ${name}\n  family: joy\n  strength: 1\n  exclamation: Oh!\n  ${rest}\n`;

async function deckWith(files) {
  return scratch({
    'emotions.yaml': entry('Glad', 'photo: photos/me.jpg'),
    'photos/me.jpg': await sidewaysPhoto(),
    ...files,
  });
}

test('a photo is printed upright and square, without what is cut off and without its metadata', async () => {
  const { pages, pieces, path } = await built(await deckWith({}), { parts: 'flash-cards' });
  const { x, y, width } = pieces[0].front;
  const raster = await pages[0].raster(1);
  expect(isColour(RED)(raster.at([x + width / 2, y + width * 0.2]))).toBe(true);
  expect(isColour(BLUE)(raster.at([x + width / 2, y + width * 0.8]))).toBe(true);
  expect(raster.find(isColour(GREEN))).toEqual([]);
  expect(readFileSync(path, 'latin1')).toMatch(/\/Width 600\s+\/Height 600/);
  expect(readFileSync(path, 'latin1')).not.toContain(SECRET);
});

test('in mono a photo is grey', async () => {
  const { pages, pieces } = await built(await deckWith({}), { parts: 'flash-cards', ink: 'mono' });
  const raster = await pages[0].raster(1);
  expect(raster.find(isInk, pieces[0].front).length).toBeGreaterThan(100 * 100);
  expect(raster.find((pixel) => Math.max(...pixel) - Math.min(...pixel) > 3)).toEqual([]);
});

test.each(['emotion-cards', 'flash-cards', 'worksheets', 'box', 'rulebook', 'taster'])(
  '%s shows photos, and no drawn face',
  async (parts) => {
    const photo = await sharp({ create: { width: 20, height: 20, channels: 3, background: RED } })
      .png()
      .toBuffer();
    const entries = Array.from({ length: 16 }, (_, n) => entry(`Glad ${n}`, 'photo: me.png\n  face: {look: noah}'));
    const deck = scratch({
      'deck.yaml': 'game: emotions\nhand: 3',
      'emotions.yaml': entries.join(''),
      'me.png': photo,
    });
    const { pages } = await built(deck, { parts });
    const rasters = await Promise.all(pages.map((page) => page.raster(1)));
    const count = (colour) => rasters.flatMap((raster) => raster.find(isColour(colour, 1))).length;
    const noahsSkin = '#ad744c';
    expect([count(RED) > 50, count(noahsSkin)]).toEqual([true, 0]);
  },
);

test('a photo that is missing, damaged, small or outside the deck is reported at its line', async () => {
  const small = await sharp(await sidewaysPhoto())
    .resize(100)
    .toBuffer();
  const photos = ['gone.jpg', 'cut.jpg', 'small.jpg', '../outside.jpg', 'emotions.yaml'];
  const home = scratch({
    'deck/emotions.yaml': photos.map((file, n) => entry(`Glad ${n}`, `photo: ${file}`)).join('') + entry('Bare', ''),
    'deck/cut.jpg': small.subarray(0, small.length - 200),
    'deck/small.jpg': small,
    'outside.jpg': small,
  });
  const { problems } = await check(locateDeck(join(home, 'deck')));
  const found = problems.filter(({ card }) => card).toSorted((a, b) => a.line - b.line);
  expect(
    found.map(({ file, line, severity, message }) => `${file}:${line} ${severity} ${ENGLISH.say(message)}`),
  ).toEqual(
    [
      /:5 error .*no photo "gone.jpg"/,
      /:10 error .*damaged/,
      /:15 warning .*blurred/,
      /:20 error .*outside/,
      /:25 error .*not a/,
      /:26 error .*neither/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('diff finds both cards of an emotion whose photo has changed', async () => {
  const [deck, out] = [await deckWith({}), scratch()];
  await built(deck, { parts: 'emotion-cards,flash-cards', out });
  writeFileSync(
    join(deck, 'photos/me.jpg'),
    await sharp(await sidewaysPhoto())
      .flip()
      .toBuffer(),
  );
  expect(shapedeck(['diff', deck, '--out', out], deck).stdout).toContain(
    'glad (emotion-cards): front changed\nglad (flash-cards): front changed',
  );
});

test('a deck with a photo, as it was first released, still prints', async () => {
  const { pages } = await built(assetPath('test/fixtures/v3/class-photos'), { parts: 'flash-cards' });
  expect((await pages[0].raster(1)).find(isColour(RED)).length).toBeGreaterThan(100 * 100);
  expect(pages[1].text).toMatch(/Proud.*The eyes smile.*Brave.*A hand makes a fist/);
});
