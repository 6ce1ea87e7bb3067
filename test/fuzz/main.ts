// npm run fuzz -- [SECONDS] [FIRST SEED] [FORMAT]. With 0 seconds it runs the one seed.
import '../../src/node/assets.ts';
import { Worker } from 'node:worker_threads';
import { removeScratch } from '../support/files.ts';
import { FORMATS, fuzz } from './fuzz.ts';

const HANG_SECONDS = 20;
const [seconds = '240', first = '1', only] = process.argv.slice(2);
const formats = only ? [only] : FORMATS;

// A case that hangs never yields, so another thread watches the clock.
const watchdog = new Worker(
  `let timer;
  require('node:worker_threads').parentPort.on('message', (name) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      require('node:fs').writeSync(2, name + ' hangs\\n');
      process.kill(process.pid, 'SIGKILL');
    }, ${HANG_SECONDS * 1000});
  });`,
  { eval: true, execArgv: [] },
);

const tallies = Object.fromEntries(formats.map((format) => [format, { cases: 0, accepted: 0, faults: 0, ms: 0 }]));
const end = performance.now() + 1000 * Number(seconds);
do {
  // Each format gets the same time, so the quick ones get more cases.
  const [format, tally] = Object.entries(tallies).sort(([, a], [, b]) => a.ms - b.ms)[0];
  const seed = Number(first) + tally.cases++;
  const start = performance.now();
  watchdog.postMessage(`${format}, seed ${seed}`);
  try {
    if (await fuzz(format, seed)) tally.accepted++;
  } catch (fault) {
    tally.faults++;
    process.exitCode = 1;
    console.error(fault);
  }
  tally.ms += Math.ceil(performance.now() - start);
} while (performance.now() < end);

console.table(tallies, ['cases', 'accepted', 'faults']);
removeScratch();
await watchdog.terminate();
