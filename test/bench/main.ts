// npm run bench [-- [ratios] [RUNS]]. Whole processes are timed. Every run goes once through all the cases, so that they
// share the machine's moods, and the medians are compared. `ratios` times only what is compared with Chromium.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { memoize, sum } from '../../src/engine/core/list.ts';
import { table } from '../../src/engine/terminal/table.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { CHROMIUM, NO_BROWSER } from '../support/chromium.ts';
import { BIN } from '../support/cli.ts';
import { DRAFTS } from '../support/drawings.ts';
import { removeScratch, scratch } from '../support/files.ts';
import { makeDeck, SAMPLES } from './decks.ts';

if (!CHROMIUM) throw new Error(NO_BROWSER);
const onlyRatios = process.argv.includes('ratios');
const runs = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 5);
const home = scratch();
const deck = memoize((count: number) => makeDeck(home, count));

const node = (...args) => [process.execPath, '--require', assetPath('test/bench/usage.cjs'), ...args];
const cards = (count) => node(BIN, 'build', deck(count).folder, '--parts', 'picture-cards');
const worksheets = (count) => node(BIN, 'build', deck(count).folder, '--parts', 'worksheets', '--out', 'worksheets');
const floor = (count) =>
  node(assetPath('test/bench/floor.js'), deck(count).json, 'floor.pdf', assetPath('data/fonts/Nunito-ExtraBold.ttf'));
const chromium = (count) => [
  CHROMIUM,
  ...[
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ...[
    `--user-data-dir=${join(home, 'profile')}`,
    '--no-pdf-header-footer',
    `--print-to-pdf=${join(home, 'chromium.pdf')}`,
  ],
  pathToFileURL(deck(count).html).href,
];

const drafts = scratch(DRAFTS);
const scenery = (path) => node(BIN, 'fix', join(drafts, path), '--scenery');

const CASES = {
  'Chromium, 54': chromium(54),
  'shapedeck, 54': cards(54),
  'both games': node(BIN, 'build'),
  'Chromium, 540': chromium(540),
  'shapedeck, 540': cards(540),
  ...(!onlyRatios && {
    'shapedeck, 5400': cards(5400),
    'worksheets, 1620': worksheets(1620),
    'pdfkit, 54': floor(54),
    'pdfkit, 540': floor(540),
    'node -e 0': [process.execPath, '-e', '0'],
    'points cat': [process.execPath, BIN, 'points', 'cat'],
    'scenery, 1': scenery('cards/bus.yaml'),
    'scenery, 10': scenery('.'),
    'export png, 540': node(BIN, 'export', 'png', deck(540).folder, '--parts', 'picture-cards'),
  }),
};

function measure([command, ...args]) {
  const start = performance.now();
  const { status, output } = spawnSync(command, args, {
    cwd: home,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  // `fix` exits with 1 when it only shows what would make the cards playable.
  if (status !== (args.includes('fix') ? 1 : 0)) throw new Error(`${args.join(' ')} failed: ${output[2]}`);
  const usage = output[3]?.startsWith('{') ? JSON.parse(output[3]) : {};
  return { seconds, mib: usage.maxRSS / 1024, cores: (usage.userCPUTime + usage.systemCPUTime) / 1e6 / seconds };
}

const results = Object.fromEntries(Object.keys(CASES).map((name) => [name, []]));
// The first launch makes Chromium's profile, which a later one does not have to.
measure(CASES['Chromium, 54']);
for (let run = 1; run <= runs; run++) {
  console.error(`run ${run} of ${runs}`);
  for (const [name, command] of Object.entries(CASES)) results[name].push(measure(command));
}

const median = (name, key = 'seconds') => results[name].map((result) => result[key]).sort((a, b) => a - b)[runs >> 1];
const shown = (value, places) => (Number.isNaN(value) ? '' : value.toFixed(places));
const ratio = (a, b) => median(a) / median(b);
const ratios = [
  ['times as fast as Chromium, 54 cards', ratio('Chromium, 54', 'shapedeck, 54'), 'at least', 1.5],
  ['times as fast as Chromium, 540 cards', ratio('Chromium, 540', 'shapedeck, 540'), 'at least', 2.5],
  ["both games over Chromium's 54 cards", ratio('both games', 'Chromium, 54'), 'at most', 2],
];
const otherTargets = () => [
  ['5400 cards over 540', ratio('shapedeck, 5400', 'shapedeck, 540'), 'at most', 11],
  ['MiB for 5400 cards', median('shapedeck, 5400', 'mib'), 'at most', 300],
  ['MiB for the worksheets of 1620 cards', median('worksheets, 1620', 'mib'), 'at most', 300],
  ['points cat over node -e 0', ratio('points cat', 'node -e 0'), 'at most', 5],
  ['seconds for three scenes for one drawing', median('scenery, 1'), 'at most', 1],
  ['KB of the 54 built-in cards', statSync(join(home, 'out/shapes/picture-cards.pdf')).size / 1000, 'at most', 300],
  ['cores busy in export png', median('export png, 540', 'cores'), 'at least', 0.9 * availableParallelism()],
  ['MiB for export png', median('export png, 540', 'mib'), 'at most', 400],
];

const shapes = sum(SAMPLES, ({ picture }) => picture.length) / SAMPLES.length;
const browser = spawnSync(CHROMIUM, ['--version'], { encoding: 'utf8' }).stdout.trim();
const times = Object.keys(CASES).map((name) => [
  name,
  shown(median(name), 3),
  shown(median(name, 'mib'), 0),
  shown(median(name, 'cores'), 2),
]);
const verdicts = (onlyRatios ? ratios : [...ratios, ...otherTargets()]).map(([name, value, bound, target]) => [
  name,
  shown(value, 2),
  `${bound} ${target}`,
  (bound === 'at least' ? value >= target : value <= target) ? 'met' : 'MISSED',
]);
console.log(`${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}, ${browser}`);
console.log(`Medians of ${runs} runs, on cards of ${shapes.toFixed(1)} shapes on average.\n`);
console.log(
  [...table([['', 'seconds', 'peak MiB', 'cores busy'], ...times], [1, 2, 3]), '', ...table(verdicts, [1])].join('\n'),
);
removeScratch();
