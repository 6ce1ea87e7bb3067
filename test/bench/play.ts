// The play page's speed in Chromium, with the processor slowed four times:
// `npm run compile && npx tsx test/bench/play.ts [RUNS]`. It prints medians.
import { chromium } from 'playwright-core';
import { range } from '../../src/engine/core/list.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { removeScratch, scratch } from '../support/files.ts';
import { bareStart, command, LARGE, note, openSlowly, printMedians, runs } from './pages.ts';

const COUNTS = {
  'blue triangle': 12,
  'blue circle': 6,
  'blue square': 4,
  'pink triangle': 6,
  'pink circle': 4,
  'pink square': 4,
  'yellow triangle': 3,
  'yellow circle': 1,
};
const SHAPE_LINES = Object.entries(COUNTS)
  .flatMap(([name, count]) => range(count).map(() => name.split(' ')))
  .map(
    ([colour, shape], at) =>
      `  - {shape: ${shape}, colour: ${colour}, x: ${11 + 13 * (at % 7)}, y: ${12 + 15 * Math.floor(at / 7)}, size: 11}\n`,
  );
/** A card of 40 shapes. */
const FULL = { 'cards/full.yaml': `category: birds\nshapes:\n${SHAPE_LINES.join('')}` };

/** The shapes are in flight for a little longer than this after an answer. */
const FLYING_MS = 1000;

/**
 * Runs in the page, as a text, since tsx would put a helper of its own into a function. After the next event of this
 * type, it gives the time until a frame has been painted, and then the frames a second.
 */
const watch = (type) => `window.watched = new Promise((done) => addEventListener('${type}', async ({ timeStamp }) => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  await new Promise((painted) => setTimeout(painted));
  const ms = performance.now() - timeStamp;
  let [frames, now] = [0, start];
  for (; now - start < ${FLYING_MS}; frames++) now = await frame();
  done({ ms, rate: (1000 * frames) / (now - start) });
}, { capture: true, once: true })); 0`;

const open = (file) => openSlowly(browser, file, '.way svg', { hasTouch: true });

async function startOf(file) {
  const { page, ms } = await open(file);
  await page.close();
  return ms;
}

async function starts() {
  const [bare, all] = [await bareStart(browser), await startOf('play.html')];
  const [small, large] = [await startOf('54.html'), await startOf('540.html')];
  note('a bare page', bare);
  note('the first screen', all);
  note('the first screen, in % of the bare page (aim: 300)', (100 * all) / bare);
  note('the first screen of 540 cards, in % of 54 (aim: 200)', (100 * large) / small);
}

/** Touches a control, and watches what follows. The screen is at rest again by then, unless a proof has begun. */
async function touch(page, selector, type = 'click') {
  await page.evaluate(watch(type));
  await page.locator(selector).first().tap();
  return page.evaluate('window.watched');
}

async function alone(file, name) {
  const { page } = await open(file);
  await page.locator('.games input').last().check();
  await touch(page, '[data-way=alone]');
  const { ms, rate } = await touch(page, '.answer');
  note(`${name}: the first answer (aim: 100)`, ms);
  note(`${name}: the proof, in frames a second (aim: 60)`, rate);
  await page.close();
}

/** The first answer of a game runs code that the browser has not compiled yet, so the later ones are timed apart. */
async function quiz(file, way, name) {
  const { page } = await open(file);
  await touch(page, `[data-way=${way}]`);
  note(`${name}: the first answer (aim: 100)`, (await touch(page, '.answer.pointed')).ms);
  for (const _ of range(3)) {
    note(`${name}: a touch for the next round (aim: 100)`, (await touch(page, '.prompt .go')).ms);
    note(`${name}: a later answer (aim: 100)`, (await touch(page, '.answer:enabled')).ms);
  }
  await page.close();
}

async function together() {
  const { page } = await open('full.html');
  await page.locator('.games input').last().check();
  await touch(page, '[data-way=together]');
  await touch(page, '.how-many button:last-child');
  const touches = [];
  for (const seat of range(4)) touches.push(await touch(page, `[data-seat="${seat}"] .answer:enabled`, 'pointerdown'));
  note('four players: the slowest touch of a round (aim: 100)', Math.max(...touches.map(({ ms }) => ms)));
  note('four players: the proof, in frames a second (aim: 60)', touches.at(-1).rate);
  await page.close();
}

command('play', 'emotions', '--out', 'emotions.html');
command('play', '--out', 'play.html');
command('play', 'shapes', '--out', '54.html');
command('play', scratch(LARGE), '--out', '540.html');
command('play', scratch(FULL), '--out', 'full.html');
command('play', scratch(FULL), '--patterns', '--out', 'patterns.html');
const browser = await chromium.launch({ executablePath: CHROMIUM });
for (let run = 0; run < runs; run++) {
  await starts();
  await alone('full.html', '40 shapes');
  await alone('patterns.html', '40 shapes with patterns');
  await together();
  await quiz('54.html', 'alone', 'Shapes');
  await quiz('emotions.html', 'guess', 'Emotions');
}
await browser.close();
printMedians();
removeScratch();
