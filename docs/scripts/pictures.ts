// Remakes the pictures of the README and docs/ from the built-in decks: npm run pictures
// It needs Chromium, and the pages that `npm run compile` makes.

import sharp from 'sharp';
import '../../src/node/assets.ts';
import type { Frame } from '../../src/engine/scene/frame.ts';
import { rasterise } from '../../src/node/images/pixels.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { emotionsGallery, emotionsRow } from './emotions-pictures.ts';
import { facePartsChart } from './face-chart.ts';
import { frontsAndBacks, gallery, onTable } from './shapes-pictures.ts';
import { studioPicture } from './studio-picture.ts';
import { tutorialPicture } from './tutorial-picture.ts';

const WIDTH = 1500;

const PICTURES: Record<string, Frame> = {
  cards: onTable({ width: 519, height: 187 }, frontsAndBacks(['cat', 'sailboat', 'owl']), emotionsRow(138)),
  'emotions-gallery': await emotionsGallery('emotions', 9),
  'emotions-junior-gallery': await emotionsGallery('emotions-junior', 8),
  'face-parts': facePartsChart(),
  'shapes-gallery': await gallery('shapes'),
  'shapes-junior-gallery': await gallery('shapes-junior'),
  tutorial: tutorialPicture(),
};

for (const [name, frame] of Object.entries(PICTURES)) {
  const image = await rasterise(frame, { width: WIDTH, height: Math.round((WIDTH * frame.height) / frame.width) });
  await image.png({ palette: true, dither: 0 }).toFile(assetPath('docs', 'images', `${name}.png`));
}

await sharp(await studioPicture())
  .png({ palette: true, dither: 0 })
  .toFile(assetPath('docs', 'images', 'studio.png'));
