// The studio's speed in Chromium: `npm run compile && npx tsx test/bench/studio.ts [start] [RUNS]`. It prints medians.
// With `start`, it times only the start.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { chromium } from 'playwright-core';
import { CHROMIUM } from '../support/chromium.ts';
import { BIN } from '../support/cli.ts';
import { removeScratch, scratch } from '../support/files.ts';
import { bareStart, command, home, LARGE, note, openSlowly, printMedians, runs } from './pages.ts';

const onlyStart = process.argv.includes('start');

/** Runs in the page. Gives the time at which every picture on screen is new and has been painted. */
const PAINTED = `new Promise((done) => {
  const old = new Set([...document.querySelectorAll('.tile img')].map(({ src }) => src));
  const look = () => {
    const tiles = [...document.querySelectorAll('.tile')].slice(0, 12).filter((tile) => tile.getBoundingClientRect().top < innerHeight);
    const isNew = (tile) => [...tile.querySelectorAll('img')].filter((img) => img.complete && !old.has(img.src)).length >= (window.sides ?? 2);
    if (tiles.length > 0 && (window.sides ? tiles.some(isNew) : tiles.every(isNew))) setTimeout(() => done(Date.now()));
    else requestAnimationFrame(look);
  };
  look();
})`;

async function untilPainted(page, action) {
  await page.evaluate(`window.painted = ${PAINTED}; 0`);
  const start = Date.now();
  await action();
  return (await page.evaluate('window.painted')) - start;
}

async function slowStart() {
  const bare = await bareStart(browser);
  const { page, start, ms } = await openSlowly(browser, 'studio.html', '.cover img');
  await page.locator('.ways button').first().click();
  await page.waitForSelector('dialog');
  note('slowed 4 times: a bare page', bare);
  note('slowed 4 times: Home with its pictures', ms);
  note('slowed 4 times: Home, in % of the bare page (aim: 400)', (100 * ms) / bare);
  note('slowed 4 times: until Make my own opens', Date.now() - start);
  await page.close();
}

async function pdf(page, game) {
  let start = Date.now();
  command('build', game, '--one-file', '--layout', 'fold', '--gap', '0', '--marks', 'lines');
  note(`${game}: the command`, Date.now() - start);
  await page.click(`.cover[data-deck=${game}] [href*=print]`);
  await page.waitForSelector('.sheets img');
  await sleep(1500);
  await page.evaluate(`{
    let last = performance.now();
    window.stall = 0;
    setInterval(() => { stall = Math.max(stall, performance.now() - last); last = performance.now(); }, 10);
  }`);
  start = Date.now();
  await Promise.all([page.waitForEvent('download'), page.click('.download')]);
  note(`${game}: from Download PDF to the file (aim: twice the command)`, Date.now() - start);
  note(`${game}: the page's longest stall meanwhile`, await page.evaluate('stall'));
}

async function largeDeck(page) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('.ways button').last().click()]);
  await chooser.setFiles({ name: 'large.zip', mimeType: 'application/zip', buffer: Buffer.from(zipSync(LARGE)) });
  await page.waitForSelector('.keeping[data-saved=true]');
  await page.click('header a[href="#"]');
  await page.reload();
  await page.waitForSelector('.cover[data-deck=shapes] img');
  const start = Date.now();
  note('540 cards: opening (aim: 2000)', await untilPainted(page, () => page.click('.my-decks a')));
  await page.waitForSelector('#balance');
  note('540 cards: until the last card is read and checked', Date.now() - start);
  await page.waitForSelector('#status[aria-busy=false]');
  const colour = page.locator('input[type=color]').first();
  note('540 cards: a new palette (aim: 300)', await untilPainted(page, () => colour.fill('#1f6fa0')));
}

async function savedElsewhere(page) {
  const folder = scratch(LARGE);
  const server = spawn(process.execPath, [BIN, 'preview', folder, '--port', '0', '--json']);
  try {
    await page.goto(JSON.parse(String(await once(server.stdout, 'data'))).address);
    await page.waitForSelector('#status[aria-busy=false]');
    await page.evaluate('window.sides = 1');
    const file = join(folder, await page.locator('.tile .file').first().textContent());
    const moved = readFileSync(file, 'utf8').replace(/ x: (\d+)[.\d]*/, ' x: $1.45');
    note('540 cards: a save, in the preview (aim: 300)', await untilPainted(page, () => writeFileSync(file, moved)));
  } finally {
    server.kill();
  }
}

command('studio', '--out', 'studio.html');
const browser = await chromium.launch({ executablePath: CHROMIUM });
for (let run = 0; run < runs; run++) await slowStart();
for (let run = 0; run < runs && !onlyStart; run++)
  for (const measure of [(page) => pdf(page, 'shapes'), (page) => pdf(page, 'emotions'), largeDeck, savedElsewhere]) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-GB' });
    page.setDefaultTimeout(120_000);
    await page.goto(pathToFileURL(join(home, 'studio.html')).href);
    await measure(page);
    await page.close();
  }
await browser.close();
printMedians();
removeScratch();
