import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import picocolors from 'picocolors';
import { expect, test, vi } from 'vitest';
import { parse } from '../../../cli/parse.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { readJson, scratch } from '../../support/files.ts';
import { readPdf } from '../../support/pdf.ts';

// The one change that a new game needs outside its own folder.
vi.mock('../../../src/games/index.ts', async (original) => ({
  GAMES: [...(await original()).GAMES, (await import('./opposites.ts')).opposites],
}));

/** Runs a command line in this process, where the list has the third game. */
async function run(...line: string[]) {
  const { command, args } = parse(line);
  const style = { lang: ENGLISH, say: (text) => ENGLISH.say(text), colours: picocolors.createColors(false) };
  const { failed, problems = [], json, lines } = await command.run(args, style);
  return { status: failed ? 1 : 0, problems, json: json(), lines: lines() };
}

test('a third game gets init, check, build, diff and export', async () => {
  const [deck, out] = [join(scratch(), 'mine'), scratch()];
  await run('init', deck, '--from', 'opposites');
  expect(await run('check', deck)).toMatchObject({
    status: 0,
    json: { game: 'opposites', cards: [{ card: 'hot', opposite: 'cold' }, {}, {}] },
    lines: ['hot   cold', 'up    down', 'fast  slow', '3 pairs: 0 errors, 0 warnings'],
  });

  await run('build', deck, '--out', out);
  expect(readdirSync(join(out, 'mine'))).toEqual(['manifest.json', 'word-cards.pdf']);
  const [fronts, backs] = await readPdf(join(out, 'mine/word-cards.pdf'));
  expect(fronts.text).toMatch(/hot.*up.*fast/);
  expect(backs.text).toMatch(/cold/);

  writeFileSync(join(deck, 'pairs.yaml'), 'hot: icy\nup: down\nbig: small\n');
  expect((await run('diff', deck, '--out', out)).lines).toEqual([
    'hot: back changed',
    'big: new',
    'fast: removed',
    'build --changed reprints 2 cards.',
  ]);
  const { json } = await run('build', deck, '--out', out, '--changed');
  expect(json.decks[0].files).toMatchObject([{ path: join(out, 'mine/reprint/word-cards.pdf'), pieces: 2 }]);

  await run('export', 'png', deck, '--out', out, '--dpi', '30', '--only', 'up');
  expect(readdirSync(join(out, 'mine/png/word-cards'))).toEqual(['up-back.png', 'up-front.png']);
  await run('export', 'tts', 'opposites', '--out', out, '--dpi', '30');
  expect(readJson(out, 'opposites/tts/opposites-tts.json').ObjectStates[0].DeckIDs).toEqual([100, 101, 102]);
});

test('its own faults have a place, and stop a build', async () => {
  const deck = scratch({ 'pairs.yaml': 'hot: cold\nodd: odd\n' });
  const problems = [{ code: 'same-word', file: 'pairs.yaml', line: 2, card: 'odd' }];
  expect(await run('check', deck)).toMatchObject({ status: 1, problems });
  await expect(run('build', deck, '--out', scratch())).rejects.toMatchObject({ problems });
});

test.each([
  ['emotions', 'palette: {blue: "#000080"}'],
  ['emotions', 'letters: 12'],
])('%s does not take the setting of another game, and says so: %s', async (game, setting) => {
  const deck = scratch({ 'deck.yaml': `game: ${game}\n${setting}\n` });
  expect(await run('check', deck)).toMatchObject({ status: 0, problems: [{ code: 'unused-setting', line: 2 }] });
});
