import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { init } from '../../src/commands/init.ts';
import { scoreLog } from '../../src/commands/score.ts';
import { translate } from '../../src/commands/translate.ts';
import { builtInDecks } from '../../src/engine/deck/built-in.ts';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { GAMES } from '../../src/games/index.ts';
import { loadSettings } from '../../src/node/load.ts';
import { decksOrDefault, locateDeck } from '../../src/node/locate.ts';
import { shapedeck } from '../support/cli.ts';
import { scratch } from '../support/files.ts';

const OTHERS = builtInDecks(GAMES).filter(({ name, game }) => name !== game.id);

test('with no deck named, a command takes only the main deck of each game', () => {
  expect(decksOrDefault([]).map(({ name }) => name)).toEqual(['shapes', 'emotions']);
});

test.each(OTHERS)('init copies $name as a sound deck of the same game and title', async ({ name, game, source }) => {
  const folder = join(scratch(), 'copy');
  await init(folder, { from: name, lang: ENGLISH });
  expect((await check(locateDeck(folder))).problems).toEqual([]);
  const settings = loadSettings(locateDeck(folder));
  expect([settings.game, settings.title]).toEqual([game, loadSettings(source()).title]);
});

test('a built-in deck is built into a folder of its own name, however that is typed', () => {
  const folder = scratch();
  shapedeck(['build', 'Shapes-Junior', '--parts', 'choice-cards'], folder);
  expect(readdirSync(join(folder, 'out', 'shapes-junior'))).toContain('choice-cards.pdf');
});

test('a log is scored against the built-in deck that is named', async () => {
  const rounds = [{ card: 'pig', picks: { Ada: 'sea', Ben: 'farm' } }];
  const { lines } = await scoreLog({ game: 'category', players: ['Ada', 'Ben'], rounds }, 'shapes-junior');
  expect(lines.flat().map((line) => ENGLISH.say(line))).toEqual([
    'Ben: Farm, right, takes the picture',
    'Ada: Sea, wrong',
  ]);
});

test('translate --all lists the names of every built-in deck', async () => {
  const out = join(scratch(), 'nl.yaml');
  await translate('nl', locateDeck('shapes'), { all: true, out, lang: ENGLISH });
  for (const name of ['Cat', 'Joy', 'Shapes Junior', 'Farm', 'Seahorse'])
    expect(readFileSync(out, 'utf8')).toContain(`  ${name}:`);
});
