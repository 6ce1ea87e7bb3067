import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from '../../../src/commands/build.ts';
import type { TypedFlags } from '../../../src/engine/deck/flags.ts';
import { parseFlags } from '../../../src/node/flags.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, scratch } from '../../support/files.ts';

export const IS_WINDOWS = process.platform === 'win32';

/** Each build after the first uses other paper, so that any PDF that it replaces shows. */
export const AGAIN = ['build', 'one', 'two', '--parts', 'picture-cards,choice-cards', '--paper', 'letter'];

/** Everything in a folder, hidden or not, with a hash of each file. */
export function contentsOf(folder: string) {
  const hash = (path: string) =>
    statSync(path).isFile() ? createHash('sha256').update(readFileSync(path)).digest('hex') : 'folder';
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(names.map((name) => [name, hash(join(folder, name))]));
}

/** A folder with the decks `one` and `two`, both built to `out`. */
export async function twoBuilt() {
  const home = scratch({ 'one/cards/cat.yaml': CAT, 'two/cards/cat.yaml': CAT });
  const out = join(home, 'out');
  const decks = ['one', 'two'].map((name) => locateDeck(join(home, name)));
  const rebuild = (flags: TypedFlags = {}, progress?) =>
    build(decks, parseFlags({ out, parts: 'picture-cards,choice-cards', ...flags }), progress);
  await rebuild();
  return { home, out, decks, rebuild, before: contentsOf(out) };
}

export interface Fault {
  /** A function of node:fs or of its promises. */
  readonly call: string;
  /** A pattern for the call's first two arguments, with forward slashes and " > " between them. */
  readonly path: string;
  /** An error code to throw, or a signal to receive. */
  readonly with: string;
  /** After this many, the call works again. */
  readonly times?: number;
}

/** Runs the command, which meets these faults. */
export function meeting(faults: Fault[], args: string[], cwd: string) {
  const NODE_OPTIONS = `--import=${pathToFileURL(assetPath('test/node/faults/inject.js'))}`;
  return shapedeck(args, cwd, { NODE_OPTIONS, FAULTS: JSON.stringify(faults) });
}
