import sharp from 'sharp';
import { expect } from 'vitest';

/** 160 × 120: violet at the top left, black at the top right, and clear below. */
export const drawn = () =>
  sharp(
    Buffer.from(
      '<svg xmlns="http://www.w3.org/2000/svg" width="160" height="120"><path d="M0 0h80v60H0z" fill="#8000ff"/><path d="M80 0h80v60H80z"/></svg>',
    ),
  );
export const onWhite = () => drawn().flatten({ background: 'white' });

/** That picture, as programs and phones save it. */
export const SAVED_PICTURES = {
  'a PNG': () => drawn().png().toBuffer(),
  'a PNG of 16 bits': () => drawn().toColourspace('rgb16').png().toBuffer(),
  'an interlaced PNG of 2 bits': () => drawn().png({ colours: 4, progressive: true }).toBuffer(),
  'a JPEG in Display P3': () => onWhite().withIccProfile('p3').jpeg({ quality: 98 }).toBuffer(),
  'a JPEG that lies on its side': () =>
    onWhite().rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 98 }).toBuffer(),
  'a WebP': () => drawn().webp({ lossless: true }).toBuffer(),
  'a GIF': () => drawn().gif().toBuffer(),
  'an AVIF': () => drawn().avif({ quality: 95, effort: 0 }).toBuffer(),
};

/** Checks that picture, read at a size of 80. */
export function expectDrawn({ width, height, data }) {
  expect([width, height]).toEqual([80, 60]);
  const seenAt = (x, y) => {
    const [red, green, blue, opacity] = data.slice(4 * (y * width + x));
    return [red, green, blue].map((channel) => 255 - ((255 - channel) * opacity) / 255);
  };
  const near = (...channels) => channels.map((channel) => expect.closeTo(channel, -1));
  expect([seenAt(20, 15), seenAt(60, 15), seenAt(20, 45)]).toEqual([
    near(128, 0, 255),
    near(0, 0, 0),
    near(255, 255, 255),
  ]);
}

/** It has the header of a HEIC file, which is an AVIF's under other names. */
export async function heicPhoto() {
  const avif = await onWhite().avif({ effort: 0 }).toBuffer();
  const renamed = avif.toString('latin1').replaceAll('avif', 'heic').replace('av01', 'hvc1').replace('av1C', 'hvcC');
  return Buffer.from(renamed, 'latin1');
}

const icon = (body, attributes = 'viewBox="0 0 40 40"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
const GROUND = '<rect width="40" height="40" fill="teal"/>';
const STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>';
const EMBEDDED = `data:image/png;base64,${(await drawn().png().toBuffer()).toString('base64')}`;

/** SVG icons that are more than plain paths. Each reaches all four edges of its square page. */
export const RICH_ICONS = {
  'two tones': icon(
    '<path d="M0 0h40v40H0z" opacity=".3"/><circle cx="20" cy="20" r="9" fill="red" fill-opacity=".5"/>',
  ),
  'a gradient': icon(
    `<linearGradient id="g">${STOPS}</linearGradient><rect width="100%" height="100%" fill="url(#g)"/>`,
  ),
  'a colour that fades': icon(
    `<linearGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></linearGradient>${GROUND}<rect width="40" height="40" fill="url(#g)"/>`,
  ),
  'a clip': icon(`<clipPath id="c"><circle cx="20" cy="20" r="20"/></clipPath><g clip-path="url(#c)">${GROUND}</g>`),
  'a mask': icon(
    `<mask id="m"><rect width="40" height="40" fill="white"/><circle cx="9" cy="9" r="7"/></mask><g mask="url(#m)">${GROUND}</g>`,
  ),
  'a blur': icon(
    `<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>${GROUND}<circle cx="20" cy="20" r="12" filter="url(#f)"/>`,
  ),
  dashes: icon(
    `${GROUND}<circle cx="20" cy="20" r="12" fill="none" stroke="gold" stroke-width="8" stroke-dasharray="9"/>`,
  ),
  'newer CSS': icon(
    `<style>:root{--a:oklch(70% .15 50)} g>:not(circle){fill:var(--a);opacity:var(--b,.6)}</style><g>${GROUND}<circle cx="20" cy="20" r="9" fill="currentColor" color="lab(50 40 -60)"/></g>`,
  ),
  'a clone, on a page in mm': icon(
    `<defs><circle id="a" r="9" opacity=".5"/></defs>${GROUND}<use xlink:href="#a" x="20" y="20" fill="gold"/>`,
    'width="30mm" height="30mm" viewBox="0 0 40 40" xmlns:xlink="http://www.w3.org/1999/xlink"',
  ),
  'more than its page holds': icon(`${GROUND}<circle cx="40" cy="40" r="20"/>`),
  'an embedded picture': icon(`${GROUND}<image width="40" height="30" href="${EMBEDDED}"/>`),
};
