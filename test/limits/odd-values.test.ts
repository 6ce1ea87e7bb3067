import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diff } from '../../src/commands/diff.ts';
import { scoreLog } from '../../src/commands/score.ts';
import { Failure } from '../../src/engine/core/problem.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { built, deckOf } from '../support/build.ts';

/** JSON can give a map that throws when it is turned into text or a number. */
const ODD = { toString: 1 };

test('an odd version in a log is refused', async () => {
  await expect(scoreLog({ version: ODD, game: 'emotions', players: ['A', 'B', 'C'] })).rejects.toThrow(Failure);
});

test('an odd version or paper size in a manifest is passed over', async () => {
  const deck = deckOf(1);
  const { folder, manifest } = await built(deck);
  const files = manifest.files.map((file) => ({ ...file, options: { ...file.options, paper: { width: ODD } } }));
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...manifest, version: ODD, files }));
  expect((await diff(locateDeck(deck), join(folder, '..'))).changes).toEqual([]);
});
