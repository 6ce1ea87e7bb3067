// The play page's speed in Chromium, with the processor slowed four times:
// `npm run compile && npx tsx test/bench/play.ts [RUNS]`. It prints medians.
import { setTimeout as sleep } from 'node:timers/promises';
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

// These run in the page. They are texts, since tsx would put a helper of its own into a function.

/** Gives the time from the next touch's `type` of event until the frame after it has been painted. */
const answerTo = (type) => `window.answered = new Promise((done) => addEventListener('${type}', ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp))), { capture: true, once: true })); 0`;

/** Gives the frames a second over the first flight of the shapes. */
const FRAME_RATE = `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  let [frames, now] = [0, start];
  for (; !document.querySelector('.found > *'); frames++) now = await frame();
  return (1000 * frames) / (now - start);
})()`;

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

/** Waits until the last screen is at rest, and touches a control. Gives the time until the page has answered. */
async function touch(page, selector, type = 'click') {
  await sleep(700);
  await page.evaluate(answerTo(type));
  await page.locator(selector).first().tap();
  return page.evaluate('window.answered');
}

async function alone(file, name) {
  const { page } = await open(file);
  await page.locator('.games input').last().check();
  await touch(page, '[data-way=alone]');
  note(`${name}: a touch on an answer (aim: 100)`, await touch(page, '.answer'));
  note(`${name}: the proof, in frames a second (aim: 60)`, await page.evaluate(FRAME_RATE));
  await page.close();
}

async function together() {
  const { page } = await open('full.html');
  await page.locator('.games input').last().check();
  await touch(page, '[data-way=together]');
  await touch(page, '.how-many button:last-child');
  const times = [];
  for (const seat of range(4)) times.push(await touch(page, `[data-seat="${seat}"] .answer:enabled`, 'pointerdown'));
  note('four players: the slowest touch of a round (aim: 100)', Math.max(...times));
  note('four players: the proof, in frames a second (aim: 60)', await page.evaluate(FRAME_RATE));
  await page.close();
}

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
}
await browser.close();
printMedians();
removeScratch();
