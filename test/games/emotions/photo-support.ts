import sharp from 'sharp';

export const [RED, BLUE, GREEN] = ['#e01060', '#1020e0', '#10e020'];
export const SECRET = 'Taken at 12 Elm Street';

/**
 * A JPEG as a phone saves it: on its side, with metadata. Upright, it is 600 by 1000 times `scale`. Its middle square
 * is red above and blue below, and both ends are green.
 */
export async function sidewaysPhoto(scale = 1) {
  const band = (x, width, fill) => `<rect x="${x}" width="${width}" height="600" fill="${fill}"/>`;
  const bands = band(0, 1000, GREEN) + band(180, 320, RED) + band(500, 320, BLUE);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${1000 * scale}" height="${600 * scale}" viewBox="0 0 1000 600">${bands}</svg>`;
  return sharp(Buffer.from(svg))
    .withExif({ IFD0: { ImageDescription: SECRET } })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 95 })
    .toBuffer();
}
