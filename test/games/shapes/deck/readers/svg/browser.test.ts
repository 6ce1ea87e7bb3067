import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toRgb } from '../../../../../../src/engine/core/colour.ts';
import { best, range } from '../../../../../../src/engine/core/list.ts';
import { contains, inset } from '../../../../../../src/games/shapes/picture/figure.ts';
import { inBrowser, phone } from '../../../../../support/browser.ts';
import { pink, read, settings, svg, yellow } from './drawn.ts';
import { APPLIED, drawingOf } from './samples.ts';

/** Pixels a side, each two units of the canvas. */
const SIDE = 50;
/** Room for blended pixels and thin borders. */
const EDGE = 2.2;

/** Each drawing as Chromium shows it, with its page fitted to a white square. */
async function pixelsOf(drawings) {
  const page = await (await phone()).newPage();
  const shown = await page.evaluate(
    async ([texts, side]) => {
      const pen = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
      const all = [];
      for (const text of texts) {
        const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(text).map((length) => (length * side) / 100);
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(text.replace('<svg ', `<svg width="${width}" height="${height}" `))}`;
        await image.decode();
        pen.fillStyle = 'white';
        pen.fillRect(0, 0, side, side);
        pen.drawImage(image, (side - width) / 2, (side - height) / 2);
        all.push(btoa(String.fromCharCode(...pen.getImageData(0, 0, side, side).data)));
      }
      return all;
    },
    [drawings, SIDE],
  );
  return shown.map((pixels) => Buffer.from(pixels, 'base64'));
}

const INKS = Object.entries(settings.palette).map(([colour, hex]) => ({ colour, rgb: toRgb(hex) }));

/** How many pixels, away from any edge, have another colour of the palette than the reader says, or none. */
function wrongPixels(picture, pixels) {
  const shapes = picture.map(({ figure, colour }) => ({
    colour,
    outer: inset(figure, -EDGE),
    inner: inset(figure, EDGE),
  }));
  return range(SIDE * SIDE).filter((index) => {
    const point = [index % SIDE, Math.floor(index / SIDE)].map((at) => ((at + 0.5) * 100) / SIDE);
    const top = shapes.findLast(({ outer }) => contains(outer, point));
    if (top && !contains(top.inner, point)) return false;
    const apart = ({ rgb }) => Math.hypot(...rgb.map((share, channel) => 255 * share - pixels[4 * index + channel]));
    const nearest = best(INKS, (ink) => -apart(ink));
    return (apart(nearest) < 40 ? nearest.colour : undefined) !== top?.colour;
  }).length;
}

async function misread(drawings) {
  const pixels = await pixelsOf(drawings);
  return drawings.filter((text, index) => wrongPixels(read(text).content.picture, pixels[index]) > 0);
}

const STYLES = [
  ...[pink, yellow, 'none', 'inherit', 'currentColor', 'var(--ink)', `var(--ink, ${pink})`, 'bleu'].map(
    (fill) => `fill:${fill}`,
  ),
  ...[
    `--ink:${yellow}`,
    `color:${pink}`,
    `fill:${yellow} !important`,
    'opacity:0',
    'opacity:inherit',
    'fill-opacity:0',
    'fill-opacity:1',
  ],
  ...['display:none', 'display:inline', 'visibility:hidden', 'visibility:visible', 'r:8px', 'cx:45px', 'y:40px'],
  ...[
    'transform:translate(9px, 12%)',
    'transform:none',
    'transform:inherit',
    'rotate:9deg',
    'scale:.8',
    'translate:7px',
  ],
  ...['transform-origin:center', 'transform-origin:20px 70%', 'transform-box:fill-box'],
];
const style = fc.array(fc.constantFrom(...STYLES), { maxLength: 2 }).map((some) => some.join(';'));
const selector = fc.constantFrom(
  'g',
  '.a',
  '#b',
  'g > *',
  'rect',
  'use',
  'g circle',
  ':not(g, svg, defs)',
  'path:last-child',
);
const mixture = fc
  .tuple(fc.array(fc.tuple(selector, style), { maxLength: 3 }), style, style, style, style, style)
  .map(([rules, ...own]) =>
    svg(`<style>${rules.map(([which, how]) => `${which}{${how}}`).join('')}</style>
      <defs><path id="p" d="M10 55h26l-9 24z" style="${own[0]}"/></defs>
      <g style="${own[1]}" transform="translate(4 2)">
        <circle class="a" cx="25" cy="25" r="12" style="${own[2]}"/>
        <rect id="b" class="a" x="50" y="15" width="22" height="22" transform="rotate(5)" style="${own[3]}"/>
        <use href="#p" x="5" style="${own[4]}"/>
      </g>`),
  );

inBrowser('the reader and Chromium', () => {
  test('see the same in all that is applied', async () => {
    expect(await misread(APPLIED.map(drawingOf))).toEqual([]);
  });

  test('see the same in any mixture of styles that gives no problem', async () => {
    const quiet = fc.sample(mixture, { numRuns: 150 }).filter((text) => read(text).problems.length === 0);
    expect(quiet.length).toBeGreaterThan(50);
    expect(await misread(quiet)).toEqual([]);
  });
});
