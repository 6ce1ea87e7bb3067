import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { linkTo } from '../../../../src/ui/studio/state/route.ts';
import { scratch } from '../../../support/files.ts';
import { DESKTOP, open, PATIENT, served } from '../../../ui/studio/support.ts';

/** A boat as a child would draw it. It lacks its sixth shape, a flag. */
export const BOAT = `name: Boat
artist: Mia
category: vehicles
shapes:
  # the hull
  - {shape: square, colour: blue, x: 40, y: 64, size: 20}
  - {shape: square, colour: blue, x: 60, y: 64, size: 20}
  - {shape: triangle, colour: yellow, x: 50, y: 38, size: 34} # the sail
  - {shape: circle, colour: pink, x: 40, y: 64, size: 10}
  - {shape: circle, colour: pink, x: 60, y: 64, size: 10}
`;

export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Where a point of the card is in the window. The canvas shows a rim round the card. */
export async function onCard(page, [x, y], canvas = '.card-canvas > svg', rim = 5) {
  const box = await page.locator(canvas).boundingBox();
  const unit = box.width / (100 + 2 * rim);
  return { x: box.x + (x + rim) * unit, y: box.y + (y + rim) * unit };
}

/** Loading the page is most of a test's time, so it goes straight to the card, and a test does several things. */
export async function editing(files, card, file, device: object = DESKTOP, screen = 'card') {
  const deck = scratch(files);
  const studio = await open((await served(deck)) + linkTo({ deck: 'folder', screen, card, file }), device);
  const read = (path = file) => (existsSync(join(deck, path)) ? readFileSync(join(deck, path), 'utf8') : '');
  const holds = (path = file) => expect.poll(() => read(path), PATIENT);
  return { ...studio, deck, read, holds };
}
