// Prints the processor time of each refusal. Run `npm run compile` first.
import '../../src/node/assets.ts';
import { spawnSync } from 'node:child_process';
import { BIN } from '../support/cli.ts';
import { removeScratch, scratch } from '../support/files.ts';
import { PAST, SMALL_HEAP } from './too-much.ts';

const REPORT = `data:text/javascript,process.on('exit', () => console.error('\\n' + JSON.stringify(process.cpuUsage())))`;

for (const [name, make] of Object.values(PAST).flatMap(Object.entries)) {
  const { files, command = ['check'] } = make();
  const args = [SMALL_HEAP, '--import', REPORT, BIN, ...command];
  const { stderr } = spawnSync(process.execPath, args, { cwd: scratch(files), encoding: 'utf8', maxBuffer: 2 ** 28 });
  const { user, system } = JSON.parse(/^\{"user".*/m.exec(stderr)?.[0] ?? '{}');
  console.log(`${((user + system) / 1e6).toFixed(2)} s  ${name}${stderr.includes('[limit]') ? '' : ': NOT REFUSED'}`);
  removeScratch();
}
