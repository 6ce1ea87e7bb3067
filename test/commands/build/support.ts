import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { build } from '../../../src/commands/build.ts';
import { diff } from '../../../src/commands/diff.ts';
import { range } from '../../../src/engine/core/list.ts';
import { parseFlags } from '../../../src/node/flags.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';

/** The cat, with its front and its back each in any of some versions. */
export function cat(front = 0, back = 0) {
  return CAT.replace('x: 72, y: 88', `x: ${72 - front / 10}, y: 88`).replace(
    'mammals',
    ['mammals', 'birds', 'plants'][back % 3],
  );
}

/** A deck of cats named `cat0` and so on, with its folder of output. */
export function workshop(count: number, others = {}, name = 'deck') {
  const files = { ...Object.fromEntries(range(count).map((n) => [`cards/cat${n}.yaml`, cat()])), ...others };
  const home = scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text])));
  const [deck, out] = [join(home, name), join(home, 'out')];
  const folder = join(out, basename(deck));
  return {
    home,
    deck,
    folder,
    /** `stale` has the files that the build warned of. */
    async run(flags = {}) {
      const [built] = await build([locateDeck(deck)], parseFlags({ out, ...flags }, [deck]));
      const named = built.problems.filter(({ code }) => code === 'stale');
      return { ...built, stale: named.map(({ file }) => relative(folder, file).replaceAll('\\', '/')).sort() };
    },
    save: (id: string, text: string) => writeFileSync(join(deck, `cards/${id}.yaml`), text),
    remove: (id: string) => rmSync(join(deck, `cards/${id}.yaml`)),
    diff: async () => (await diff(locateDeck(deck), out)).changes,
    manifest: (inner = '') => readJson(folder, inner, 'manifest.json'),
    bytes: (file: string) => readFileSync(join(folder, file), 'base64'),
    has: (file: string) => existsSync(join(folder, file)),
  };
}
