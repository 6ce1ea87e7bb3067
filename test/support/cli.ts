import { spawnSync } from 'node:child_process';
import { assetPath } from '../../src/node/package-path.ts';
import { scratch } from './files.ts';

export const BIN = assetPath('dist/shapedeck.cjs');

/** Runs the compiled command, in an empty folder unless one is given. */
export function shapedeck(args: string[], cwd = scratch(), env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}
