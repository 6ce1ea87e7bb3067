import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readIcons } from '../../../../src/games/shapes/deck/icon.ts';
import { inBrowser, phone } from '../../../support/browser.ts';
import { deckOf } from '../../../support/cards.ts';
import { scratch } from '../../../support/files.ts';
import { drawn, RICH_ICONS } from '../../../support/pictures.ts';

async function read(svg) {
  const { settings } = await deckOf({ 'deck.yaml': 'categories: {own: {icon: a.svg}}', 'a.svg': svg });
  const problems = [];
  const icons = await readIcons(settings.categories, problems);
  return { icon: icons.get('own'), icons, problems };
}

test('the built-in icons are plain paths', async () => {
  const { icons } = await read('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>');
  expect([...icons.values()].map(Array.isArray)).toEqual(Array(10).fill(true));
});

test('a see-through part is kept, and empty margins are not', async () => {
  const { icon } = await read(readFileSync('test/fixtures/cases/icons/see-through.svg', 'utf8'));
  const { width, height, data } = icon.bitmap;
  expect([width, height]).toEqual([378, 400]);
  const middle = 4 * (200 * width + 189);
  expect([...data.slice(middle, middle + 4)]).toEqual([0, 0, 0, expect.closeTo(0.3 * 255, -0.5)]);
});

test('text and linked pictures are refused, wherever they stand', async () => {
  const link = join(scratch({ 'a.png': await drawn().png().toBuffer() }), 'a.png');
  for (const inside of [`<image width="9" height="9" href="${link}"/>`, '<text y="5">A</text>']) {
    const pattern = `<pattern id="p" width="1" height="1">\n${inside}</pattern><rect width="9" height="9" fill="url(#p)"/>`;
    for (const body of [`\n${inside}`, pattern])
      expect((await read(`<svg viewBox="0 0 9 9">${body}</svg>`)).problems).toMatchObject([
        { code: 'schema', line: 2 },
      ]);
  }
});

inBrowser('an SVG icon that is not plain paths', () => {
  test('looks as the browser shows it', async () => {
    const page = await (await phone({ viewport: { width: 400, height: 400 }, isMobile: false })).newPage();
    const onWhite = (image) => image.flatten({ background: 'white' }).raw().toBuffer();
    for (const [name, svg] of Object.entries(RICH_ICONS)) {
      const { icon, problems } = await read(svg);
      expect(problems, name).toEqual([]);
      await page.setContent(
        `<body style="margin:0"><img width="400" height="400" src="data:image/svg+xml;base64,${btoa(svg)}">`,
      );
      const shown = await onWhite(sharp(await page.screenshot()));
      const ours = await onWhite(sharp(icon.bitmap.data, { raw: { width: 400, height: 400, channels: 4 } }));
      const differing = ours.filter((value, index) => Math.abs(value - shown[index]) > 12);
      expect(differing.length / ours.length, name).toBeLessThan(0.01);
    }
  });
});
