import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/engine/core/list.ts';
import { seeded } from '../../src/engine/core/random.ts';
import { SPOILING, shapeFaults } from '../../src/games/shapes/picture/checks.ts';
import { expand } from '../../src/games/shapes/picture/expand.ts';
import { COLOURS, SHAPES } from '../../src/games/shapes/rules/features.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { pick } from './random.ts';

const FOLDER = assetPath('test/fixtures/cases/drafts');

/** Card files that were drawn with no thought of the rules, by their paths in a deck. */
export const DRAFTS = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [`cards/${name}`, readFileSync(join(FOLDER, name), 'utf8')]),
);

/** The entries of a drawing of 1 to 20 shapes, which all show. It may be a small heap, or be strewn over the whole card. */
export function randomDrawing(seed: number) {
  const random = seeded(seed);
  const between = (least: number, most: number) => Math.round(least + random() * (most - least));
  const [count, reach] = [between(1, 20), between(18, 44)];
  const entries = [];
  for (const _ of range(10 * count)) {
    if (entries.length === count) break;
    const entry = {
      shape: pick(SHAPES, random),
      colour: pick(COLOURS, random),
      x: 50 + between(-reach, reach),
      y: 50 + between(-reach, reach),
      size: between(8, entries.length < 3 ? 40 : 20),
      rotate: pick([0, 0, 0, 30, 45, 180], random),
    };
    const faults = shapeFaults(expand([...entries, entry], () => ({})));
    if (!faults.some(({ code }) => SPOILING.includes(code))) entries.push(entry);
  }
  return entries;
}
