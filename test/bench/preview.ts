// Save-to-paint time of the preview: `npm run compile && npx tsx test/bench/preview.ts`.
// The clock runs from just before a file is written until Chromium has painted the card's new front.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { assetPath } from '../../src/node/package-path.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { BIN } from '../support/cli.ts';
import { CAT, removeScratch, scratch } from '../support/files.ts';

const SAVES = 15;

const EDITORS = {
  'in place': (path, text) => writeFileSync(path, text),
  'by renaming': (path, text) => {
    writeFileSync(`${path}.tmp`, text);
    renameSync(`${path}.tmp`, path);
  },
};

function copiesOfShapes(copies) {
  const cards = assetPath('data/shapes/cards');
  const names = readdirSync(cards, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.yaml'));
  const copyOf = (copy) =>
    names.map((name) => [`cards/${copy}/${basename(name, '.yaml')}-${copy}.yaml`, readFileSync(join(cards, name))]);
  return scratch(Object.fromEntries(Array.from({ length: copies }, (_, copy) => copyOf(copy)).flat()));
}

function emotions() {
  const folder = scratch();
  cpSync(assetPath('data/emotions'), folder, { recursive: true });
  return folder;
}

const EMOTIONS = readFileSync(assetPath('data/emotions/emotions.yaml'), 'utf8');
const cat = {
  file: 'cards/0/cat-0.yaml',
  tile: 'card-cat-0',
  text: (save) => CAT.replace('x: 72', `x: ${71 + save / 100}`),
};
const palette = { ...cat, file: 'deck.yaml', text: (save) => `palette: {blue: "#1f6f${(150 + save).toString(16)}"}` };
const CASES = [
  { name: '54 cards', deck: () => copiesOfShapes(1), ...cat },
  { name: '540 cards', deck: () => copiesOfShapes(10), ...cat },
  { name: '540 cards, the palette', deck: () => copiesOfShapes(10), ...palette },
  {
    name: 'Emotions',
    deck: emotions,
    file: 'emotions.yaml',
    tile: 'card-contentment',
    text: (save) => EMOTIONS.replace('That’s nice.', `Nice ${save}.`),
  },
];

/** Runs in the page. A task that is queued from an animation frame runs after that frame's paint. */
const nextPaint = (tile) => `window.painted = new Promise((done) => {
  document.getElementById('${tile}').addEventListener('load', function loaded({ target }) {
    if (target !== this.querySelector('img')) return;
    this.removeEventListener('load', loaded, true);
    requestAnimationFrame(() => setTimeout(() => done(Date.now())));
  }, true);
}); 0`;

const browser = await chromium.launch({ executablePath: CHROMIUM });
for (const { name, deck, file, tile, text } of CASES) {
  const folder = deck();
  const server = spawn(process.execPath, [BIN, 'preview', folder, '--port', '0', '--json']);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    const { address } = JSON.parse(String(await once(server.stdout, 'data')));
    await page.goto(`${address}#${tile}`);
    await page.waitForSelector(`#${tile}`);
    await sleep(2000);
    let saves = 0;
    for (const [editor, save] of Object.entries(EDITORS)) {
      const times = [];
      while (times.length < SAVES) {
        await page.evaluate(nextPaint(tile));
        const start = Date.now();
        save(join(folder, file), text(++saves));
        times.push(Number(await page.evaluate('window.painted')) - start);
        await sleep(400);
      }
      times.sort((a, b) => a - b);
      console.log(`${name}, saved ${editor}: median ${times[SAVES >> 1]} ms, worst ${times.at(-1)} ms`);
    }
  } finally {
    await page.close();
    server.kill();
  }
}
await browser.close();
removeScratch();
