// The files in test/fixtures/v1 stand for those that users keep. Never change one, nor a value here, to make a test pass.

import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diff } from '../../../src/commands/diff.ts';
import { lastBuildsIn } from '../../../src/engine/build/manifest-file.ts';
import { flagsOf } from '../../../src/engine/build/recorded.ts';
import { screens as emotionsScreens } from '../../../src/games/emotions/screens/score/index.tsx';
import { GAMES } from '../../../src/games/index.ts';
import { screens as shapesScreens } from '../../../src/games/shapes/screens/score/index.tsx';
import { build, loadDeck as check, replayLog } from '../../../src/index.ts';
import { DISK } from '../../../src/node/disk/disk.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { readSave } from '../../../src/ui/score/state/save.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';

const V1 = assetPath('test/fixtures/v1');
const PRINTED = {
  lang: 'cs',
  level: 'novice',
  paper: { width: 215.9, height: 279.4 },
  layout: 'duplex-short',
  bleed: 1.5,
  margin: 5,
  backOffset: [0.5, -1],
  backRotate: 0.2,
  ink: 'saver',
  patterns: true,
  thickness: 0.3,
};

test('a Shapes deck has the same answers in every format of card', async () => {
  const { ok, cards } = await check(join(V1, 'shapes-deck'));
  expect(ok).toBe(true);
  expect(cards.map(({ card, category, missing, unique, points }) => [card, category, missing, unique, points])).toEqual(
    [
      [
        'boat',
        'vehicles',
        'pink-square',
        'yellow-circle',
        { triangle: 5, circle: 1, square: 3, blue: 4, pink: 0, yellow: 2 },
      ],
      [
        'cat',
        'mammals',
        'pink-square',
        'yellow-circle',
        { triangle: 5, circle: 3, square: 1, blue: 4, pink: 0, yellow: 2 },
      ],
      [
        'drawing',
        'fish',
        'pink-square',
        'yellow-circle',
        { triangle: 3, circle: 5, square: 1, blue: 4, pink: 0, yellow: 2 },
      ],
      [
        'kite',
        'fish',
        'yellow-square',
        'yellow-circle',
        { triangle: 5, circle: 3, square: 1, blue: 4, pink: 2, yellow: 0 },
      ],
      [
        'loď',
        'vehicles',
        'pink-square',
        'yellow-circle',
        { triangle: 5, circle: 1, square: 3, blue: 4, pink: 0, yellow: 2 },
      ],
    ],
  );
});

test('every key of its deck.yaml keeps its meaning, and it builds', async () => {
  const { settings } = await loadDeck(locateDeck(join(V1, 'shapes-deck')));
  expect(settings).toMatchObject({
    title: { en: 'Class 3B', cs: 'Třída 3.B', ru: 'Класс 3Б' },
    card: { width: 70, height: 75 },
    palette: { blue: '#1f6fc4', pink: '#f2679f', yellow: '#ffc928' },
  });
  expect(settings.categories[0]).toMatchObject({ id: 'fish', name: { cs: 'Ryby' }, icon: { file: 'icons/fish.svg' } });
  expect(settings.print).toEqual({
    ...PRINTED,
    ...{ out: 'printed', sides: 'both', reverse: false, changed: false, skipInvalid: false },
    ...{ parts: ['picture-cards'], only: ['kite'], difficulty: ['easy', 'medium', 'hard'], category: ['fish'] },
  });
  const out = scratch();
  await build(join(V1, 'shapes-deck'), { out });
  expect(readJson(out, 'shapes-deck/reprint/manifest.json').pieces).toMatchObject([{ id: 'kite' }]);
});

test('an Emotions deck opens and builds', async () => {
  const deck = await loadDeck(locateDeck(join(V1, 'emotions-deck')));
  expect(deck).toMatchObject({
    settings: { title: 'Feelings', card: { width: 63.5, height: 88.9 } },
    emotions: expect.objectContaining({
      length: 25,
      0: expect.objectContaining({ id: 'first', family: 'joy', strength: 1 }),
      24: expect.objectContaining({ id: 'awe', family: 'fear', blend: 'surprise', strength: 3 }),
    }),
    phrases: { en: [{ rhymes: false }, { rhymes: true }], cs: [{ text: 'Autobus jede v devět.' }] },
    board: { green: { 2: 'squats', 12: 'kaleidoscope' }, red: { 6: 'crazy-hands' } },
  });
  const out = scratch();
  await build(join(V1, 'emotions-deck'), { out, parts: ['emotion-cards'] });
  const { pieces } = readJson(out, 'emotions-deck/manifest.json');
  expect(pieces.filter(({ kind }) => kind === 'emotion')).toHaveLength(25);
});

test('a manifest gives its flags, and diff finds the cards and answers that changed', async () => {
  const { files } = lastBuildsIn(DISK, V1)('').manifest;
  // The first release recorded every game's flags, whichever the deck's game was.
  expect(
    files.map((file) => Object.assign({}, ...GAMES.map((game) => flagsOf(file, { game, languages: [] })))),
  ).toEqual([PRINTED]);
  const home = scratch({ 'out/deck/manifest.json': readFileSync(join(V1, 'manifest.json')) });
  const cards = join(home, 'deck/cards');
  cpSync(join(V1, 'shapes-deck'), join(home, 'deck'), { recursive: true });
  rmSync(join(cards, 'boat.csv'));
  writeFileSync(join(cards, 'tom.yaml'), CAT);
  writeFileSync(join(cards, 'cat.json'), JSON.stringify({ ...readJson(cards, 'cat.json'), category: 'fish' }));
  const { changes } = await diff(locateDeck(join(home, 'deck')), join(home, 'out'));
  // New artwork may change any card's looks, so a change of looks alone does not count.
  expect(
    changes.filter(({ status, answers }) => status !== 'changed' || Object.keys(answers).length > 0),
  ).toMatchObject([
    { id: 'cat', status: 'changed', answers: { category: { from: 'mammals', to: 'fish' } } },
    { id: 'tom', status: 'added' },
    { id: 'boat', status: 'removed' },
  ]);
});

const PERCEPTION = { players: { Katka: { points: 2 }, Petra: { points: 3 }, Monika: { points: 1 } } };
const EMOTIONS = { lead: 'C', players: { A: { position: 1 }, B: { position: 1 }, C: { position: null } } };

test.each([
  ['perception-log.json', PERCEPTION],
  ['emotions-log.json', EMOTIONS],
  ['exported-log.json', { players: { Ann: { points: 2 }, Bob: { points: 1 }, Cyd: { points: 0 } } }],
])('%s replays', async (name, standing) => {
  expect(await replayLog(readJson(V1, name))).toMatchObject(standing);
});

test.each([
  ['browser-save-shapes.json', PERCEPTION, { at: 3, kind: 'picks' }],
  ['browser-save-emotions.json', EMOTIONS, { at: 3, kind: 'votes' }],
])('%s opens in the middle of its round', async (name, standing, draft) => {
  const save = readSave(readFileSync(join(V1, name), 'utf8'), [shapesScreens, emotionsScreens]);
  expect(save?.drafts).toMatchObject([draft]);
  expect(await replayLog(save?.log)).toMatchObject(standing);
});
