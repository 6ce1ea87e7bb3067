import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { built, onPage } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';
import { catDeck, deckWithIds, exported, rgbOf, unlike } from './support.ts';

const PER_MM = 5;

test.each([
  ['shapes', 'picture-cards', 'cat', { bleed: 0 }],
  ['shapes', 'picture-cards', 'owl', { bleed: 3, lang: 'ru', patterns: true }],
  ['emotions', 'emotion-cards', 'joy', { bleed: 0, lang: 'cs' }],
  ['emotions', 'emotion-cards', 'joy', { bleed: 3, ink: 'saver' }],
])('a PNG is the card in the PDF: %s, %s, %s, %o', async (deck, parts, only, flags) => {
  const pdf = await built(deck, { parts, only, ...flags });
  const png = await exported('png', deck, { only, dpi: PER_MM * 25.4, ...flags });
  const [entry] = png.pieces;
  const { width, height } = entry.pixels;
  const soft = (data) =>
    sharp(data, { raw: { width, height, channels: 3 } })
      .blur(1.2)
      .raw()
      .toBuffer();
  for (const face of ['front', 'back']) {
    const slot = pdf.pieces[0][face];
    const page = await pdf.pages[slot.page - 1].raster(2 * PER_MM);
    const image = await rgbOf(png.path(entry[face]));
    const printed = Uint8Array.from(image);
    for (let index = 0; index < width * height; index++) {
      const [x, y] = [(index % width) + 0.5 - width / 2, Math.floor(index / width) + 0.5 - height / 2];
      // Only the PDF has crop marks, which carry the cuts on into the bleed.
      const pastCuts = [Math.abs(x) / PER_MM - entry.width / 2, Math.abs(y) / PER_MM - entry.height / 2];
      if (pastCuts.some((past) => Math.abs(past) < 0.3) && pastCuts.some((past) => past > 0.3)) continue;
      const samples = [-0.25, 0.25].flatMap((dx) =>
        [-0.25, 0.25].map((dy) => page.at(onPage(slot, [(x + dx) / PER_MM, (y + dy) / PER_MM]))),
      );
      for (const channel of [0, 1, 2])
        printed[index * 3 + channel] = samples.reduce((sum, each) => sum + each[channel], 0) / 4;
    }
    expect(unlike(await soft(image), await soft(printed), 32), face).toBeLessThan(0.001);
  }
});

test.each([
  ['0.125in', 1125],
  ['0.12in', 1122],
  [undefined, 1050],
])('an 88.9 mm card with a bleed of %s is %i px, and says 300 dpi', async (bleed, side) => {
  const { pieces, path } = await exported('png', catDeck('card: square-89\nprint: {bleed: 4}'), { only: 'cat', bleed });
  for (const file of [pieces[0].front, pieces[0].back])
    expect(await sharp(path(file)).metadata()).toMatchObject({ width: side, height: side, density: 300, channels: 3 });
});

test.each(['shapes', 'emotions'])(
  'png and svg hold every piece and page that %s prints',
  async (deck) => {
    const { manifest } = await built(deck, { parts: undefined });
    const booklets = manifest.files.filter(
      ({ name, part }) => part !== 'start-here' && !manifest.pieces.some(({ file }) => file === name),
    );
    const pages = booklets.flatMap(({ part, pages }) => Array.from({ length: pages }, (_, n) => `${part}-${n + 1}`));
    const printed = [...manifest.pieces.map(({ id }) => id), ...pages].sort();
    for (const format of ['png', 'svg']) {
      const { pieces, path } = await exported(format, deck, { dpi: 12, bleed: 2 });
      expect(pieces.map(({ id }) => id).sort()).toEqual(printed);
      for (const { front, back = front } of pieces) expect([front, back].map(path).every(existsSync)).toBe(true);
    }
  },
  60_000,
);

test('SVGs are well-formed whatever the names, which stay text', async () => {
  const ids = ['<script>&"x', ']]><!--', 'a\u0007b', 'c\uffffd'];
  const { pieces, path } = await exported('svg', deckWithIds(ids), { parts: 'picture-cards' });
  expect(pieces).toHaveLength(ids.length);
  const titles = [];
  for (const file of pieces.flatMap(({ front, back }) => [front, back])) {
    const parser = new SaxesParser({ xmlns: true });
    parser.on('opentag', ({ name }) =>
      expect(['svg', 'title', 'defs', 'g', 'path', 'use', 'clipPath']).toContain(name),
    );
    parser.on('text', (text) => titles.push(text));
    parser.write(readFileSync(path(file), 'utf8')).close();
  }
  expect(titles).toEqual(expect.arrayContaining(ids.slice(0, 2)));
});

test('too many pixels are refused before anything is written, with a dpi that fits', () => {
  const cwd = scratch();
  const { status, json } = shapedeck(['export', 'png', '--dpi', '1200', '--json'], cwd);
  expect(status).toBe(1);
  expect(json.problems).toMatchObject([{ code: 'limit', message: expect.stringContaining('"board"') }]);
  expect(JSON.stringify(json.problems)).toContain('--dpi 637 ');
  expect(existsSync(join(cwd, 'out'))).toBe(false);
});

test.each([[['gif']], [['png', '--dpi', '0']], [['tts', '--base-url', 'cards']], [['sheet', '--parts', 'rulebook']]])(
  '%j is wrong usage',
  (args) => expect(shapedeck(['export', args[0], 'shapes', ...args.slice(1)]).status).toBe(2),
);
