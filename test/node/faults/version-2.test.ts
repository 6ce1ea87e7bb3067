// The files in test/fixtures/v2 stand for those that users keep. Never change one, nor a value here, to make a test pass.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diff } from '../../../src/commands/diff.ts';
import { lastBuildsIn } from '../../../src/engine/build/manifest-file.ts';
import { flagsOf } from '../../../src/engine/build/recorded.ts';
import { GAMES } from '../../../src/games/index.ts';
import { build, loadDeck as check, replayLog } from '../../../src/index.ts';
import { DISK } from '../../../src/node/disk/disk.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { readJson, scratch } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';

const V2 = assetPath('test/fixtures/v2');
const DECK = join(V2, 'meer');

test('a deck in its own colours, language and encoding has the same answers', async () => {
  const { ok, cards } = await check(DECK);
  expect(ok).toBe(true);
  expect(cards.map(({ name, category, missing, unique }) => [name, category, missing, unique])).toEqual([
    ['Wal', 'tiere', 'orange-circle', 'grün-circle'],
    ['Königskrabbe', 'tiere', 'grün-triangle', 'rot-circle'],
    ['Boot', 'schiffe', 'rot-square', 'grün-triangle'],
  ]);
});

test('it builds as its deck.yaml says, and in the language that it brings', async () => {
  const out = scratch();
  await build(DECK, { out, lang: 'nl', parts: ['choice-cards', 'rulebook'] });
  const { pieces } = readJson(out, 'meer/manifest.json');
  expect(pieces).toHaveLength(30);
  expect(pieces[0].front).toMatchObject({ width: 44, height: 67 });
  expect(await pdfText(join(out, 'meer/meer.pdf'))).toContain('Kijk, tel, sla!');
});

test('a manifest gives its copies, gap, marks and margins, and diff finds the card that is gone', async () => {
  const [file] = lastBuildsIn(DISK, V2)('').manifest.files;
  expect(flagsOf(file, { game: GAMES[0], languages: [] })).toMatchObject({
    lang: 'de',
    copies: 2,
    gap: 0,
    marks: 'lines',
    margin: [5, 5, 14, 5],
  });

  const home = scratch({ 'out/meer/manifest.json': readFileSync(join(V2, 'manifest.json')) });
  const table = join(home, 'meer/cards/meer.csv');
  cpSync(DECK, join(home, 'meer'), { recursive: true });
  writeFileSync(table, readFileSync(table, 'latin1').replace(/^boot;.*\r\n/gm, ''), 'latin1');
  const { changes } = await diff(locateDeck(join(home, 'meer')), join(home, 'out'));
  // New artwork may change any card's looks, so a change of looks alone does not count.
  expect(
    changes.filter(({ status, answers }) => status !== 'changed' || Object.keys(answers).length > 0),
  ).toMatchObject([{ id: 'boot', status: 'removed' }]);
});

test('a log in own colours replays', async () => {
  expect(await replayLog(readJson(V2, 'meer-log.json'))).toMatchObject({
    players: { Anna: { points: 2 }, Ben: { points: 1 }, Cem: { points: 0 } },
  });
});
