// The Card screen's speed: `npm run compile && npx tsx test/bench/drag.ts`.
// Events are made inside the page, one for each frame, so that the way to the browser is not in the figures.
import { chromium } from 'playwright-core';
import { range } from '../../src/engine/core/list.ts';
import { COLOURS, SHAPES } from '../../src/games/shapes/rules/features.ts';
import '../../src/node/assets.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { serveStudio } from '../../src/node/studio/server.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { removeScratch, scratch } from '../support/files.ts';

const FRAMES = 240;
const RECOLOURINGS = 30;

/** Each overlaps its neighbours, so that the checks have work to do. */
const SHAPE_LINES = range(50).map(
  (at) =>
    `  - {shape: ${SHAPES[at % 3]}, colour: ${COLOURS[(at % 7) % 3]}, x: ${11 + 11 * (at % 8)}, y: ${11 + 13 * Math.floor(at / 8)}, size: 13}\n`,
);

// As text, since tsx would put a helper of its own into a function, which the page lacks.
const MEASURE = `(async () => {
  const canvas = document.querySelector('.card-canvas > svg');
  const box = canvas.getBoundingClientRect();
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => new Promise((done) => setTimeout(done)));
  const point = (type, x, y) => canvas.dispatchEvent(new PointerEvent(type, {
    bubbles: true, isPrimary: true, pointerType: 'mouse',
    clientX: box.x + ((x + 5) * box.width) / 110, clientY: box.y + ((y + 5) * box.width) / 110,
  }));
  const drawing = () => canvas.querySelector('.card-shapes').innerHTML;
  const back = () => document.querySelector('.card-back').innerHTML;
  const counts = () => document.querySelector('.card-counts table').textContent;

  const before = drawing();
  point('pointerdown', 44, 50);
  const frames = [];
  for (let at = 0, last = await frame(); at < ${FRAMES}; at++) {
    point('pointermove', 50 + 35 * Math.cos(at / 20), 50 + 35 * Math.sin(at / 13));
    const now = await frame();
    frames.push(now - last);
    last = now;
  }
  point('pointerup', 0, 0);
  await painted();
  if (drawing() === before) throw new Error('the drag moved nothing');

  const follows = [];
  const paints = [...document.querySelectorAll('.tool-grid .paint')];
  for (let at = 0; at < ${RECOLOURINGS}; at++) {
    await new Promise((done) => setTimeout(done, 200));
    const [old, oldBack, start] = [counts(), back(), performance.now()];
    paints[(paints.findIndex((paint) => paint.ariaPressed === 'true') + 1) % 3].click();
    do await Promise.resolve(); while (counts() === old && (await frame()));
    await document.querySelector('.card-counts img').decode();
    await painted();
    follows.push(performance.now() - start);
    if (back() === oldBack) throw new Error('the back did not follow');
  }
  return { frames, follows };
})()`;

const deck = scratch({ 'cards/full.yaml': `category: birds\nshapes:\n${SHAPE_LINES.join('')}` });
const server = await serveStudio(locateDeck(deck), { port: 0 });
const browser = await chromium.launch({ executablePath: CHROMIUM });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' });
  await page.goto(server.addresses[0]);
  await page.locator('#card-full :is(a, button)').first().click();
  await page.waitForSelector('.card-canvas');
  const { frames, follows } = await page.evaluate(MEASURE);
  const ms = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);
  const rate = (1000 * frames.length) / frames.reduce((total, each) => total + each);
  console.log(`A drag on 50 shapes: ${rate.toFixed(1)} frames a second, 95% of frames within ${ms(frames, 0.95)} ms`);
  console.log(
    `From a change until the back and the coach are painted: median ${ms(follows, 0.5)} ms, slowest ${ms(follows, 1)} ms`,
  );
} finally {
  await browser.close();
  await server.close();
  removeScratch();
}
