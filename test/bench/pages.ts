// What the benchmarks of the studio and of the play page share.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { table } from '../../src/engine/terminal/table.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { BIN } from '../support/cli.ts';
import { scratch } from '../support/files.ts';

/** A page that shows one picture, and has no script. */
const BARE = `<!doctype html><title>Bare</title><h1>Bare</h1>
  <img src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'><circle r='90'/></svg>">`;

export const runs = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 5);
export const home = scratch({ 'bare.html': BARE });
export const command = (...args) => spawnSync(process.execPath, [BIN, ...args], { cwd: home });

const results = new Map<string, number[]>();
export const note = (name, figure) => results.set(name, [...(results.get(name) ?? []), figure]);

export function printMedians() {
  const rows = [...results].map(([name, all]) => [name, all.sort((a, b) => a - b)[all.length >> 1].toFixed(0)]);
  console.log(table([['', 'ms, unless the case says otherwise'], ...rows], [1]).join('\n'));
}

const CARDS = assetPath('data/shapes/cards');
const names = readdirSync(CARDS, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.yaml'));

/** The files of a deck of 540 cards. */
export const LARGE = Object.fromEntries(
  Array.from({ length: 10 }, (_, copy) =>
    names.map((name) => [`cards/${copy}/${basename(name, '.yaml')}-${copy}.yaml`, readFileSync(join(CARDS, name))]),
  ).flat(),
);

/** Runs in the page from its start. Gives the time at which the pictures that `selector` finds have been painted. */
const painted = (selector) => `window.painted = new Promise((done) => {
  const look = () => {
    const pictures = [...document.querySelectorAll('${selector}')];
    if (pictures.length > 0 && pictures.every(({ complete = true }) => complete)) setTimeout(() => done(Date.now()));
    else requestAnimationFrame(look);
  };
  look();
})`;

/** Opens a file in a new tab whose processor is slowed four times, like a school's tablet. */
export async function openSlowly(browser, file, pictures, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-GB', ...options });
  page.setDefaultTimeout(120_000);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(painted(pictures));
  const start = Date.now();
  await page.goto(pathToFileURL(join(home, file)).href, { waitUntil: 'commit' });
  return { page, start, ms: (await page.evaluate('window.painted')) - start };
}

export async function bareStart(browser) {
  const { page, ms } = await openSlowly(browser, 'bare.html', 'img');
  await page.close();
  return ms;
}
