// What a build leaves out, and whether its summary, its rules and its first page say so.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planDownload } from '../../../src/engine/build/download.ts';
import { joinedBytes } from '../../../src/engine/core/bytes.ts';
import { GAMES } from '../../../src/games/index.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { readJson, scratch } from '../../support/files.ts';
import { readPdf } from '../../support/pdf.ts';
import { cat, workshop } from './support.ts';

const textOf = async (pdf) => (await readPdf(pdf)).map(({ text }) => text).join(' ');
const BROKEN = `${cat()}\n  - {shape: circle, colour: blue, x: 500, y: 500, size: 5}\n`;

test('--changed names a card that leaves the full PDF for its errors', async () => {
  const shop = workshop(3);
  await shop.run({ parts: 'picture-cards' });
  shop.save('cat1', 'shapes: ]');
  expect(await shop.diff()).toEqual([]);
  const { stdout } = shapedeck(['build', 'deck', '--out', 'out', '--changed', '--skip-invalid'], shop.home);
  expect(stdout).toContain('cat1: no longer in the full PDF, because of its errors');
  expect(stdout).not.toContain('Nothing has changed');
  shop.save('cat2', 'shapes: ]');
  const { sinceLast } = await shop.run({ parts: 'picture-cards', skipInvalid: true });
  expect(sinceLast.changes).toMatchObject([{ id: 'cat2', status: 'removed', skipped: true }]);
});

test('a reprint names the cards of the one that it replaces, with a command that prints both', async () => {
  const shop = workshop(4);
  await shop.run({ parts: 'picture-cards', paper: 'letter' });
  for (const id of ['cat0', 'cat3']) shop.save(id, cat(1));
  expect((await shop.run({ changed: true })).replaced).toBeUndefined();
  shop.remove('cat3');
  shop.save('cat1', cat(1));
  const { stdout } = shapedeck(['build', 'deck', '--out', 'out', '--changed', '--copies', '2'], shop.home);
  expect(stdout).toContain('This replaces the last reprint, which also held: cat0.');
  expect(stdout).toContain('shapedeck build deck --out out --only cat0,cat1 --copies 2\n');
  expect((await shop.run({ only: 'cat0,cat1' })).replaced).toBeUndefined();
  expect((await shop.run({ only: 'cat2' })).replaced.dropped).toEqual(['cat0', 'cat1']);
});

test('the advised commands print flash cards too', () => {
  const home = scratch();
  const run = (line) => shapedeck(line.split(' '), home).stdout;
  const advised = (stdout) => /shapedeck (build .*)/.exec(stdout)[1];
  const reprinted = () => readJson(home, 'out/e/reprint/manifest.json').pieces.map(({ file, id }) => `${file} ${id}`);
  run('init e --from emotions-junior');
  run('build e --parts emotion-cards,flash-cards');
  const file = join(home, 'e/emotions.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('What a lovely day!', 'Hooray!'));
  run(advised(run('build e --parts emotion-cards,flash-cards')));
  expect(reprinted()).toEqual(['emotion-cards.pdf happy', 'flash-cards.pdf happy']);
  run(advised(run('build e --only happy')));
  expect(reprinted()).toEqual(['emotion-cards.pdf happy', 'flash-cards.pdf happy']);
});

test('the advised command prints a box that the last reprint held', async () => {
  const shop = workshop(3);
  await shop.run({ cards: 'cat0', parts: 'picture-cards,box' });
  const { only, flags } = (await shop.run({ only: 'cat1' })).replaced;
  const command = ['build', 'deck', '--out', 'out', '--only', only.join(), ...flags.join(' ').split(' ')];
  expect(shapedeck(command, shop.home).stdout).not.toContain('also held');
  expect(shop.has('reprint/box.pdf')).toBe(true);
});

test.each(['taster', 'worksheets'])('diff and --changed name a changed %s', async (parts) => {
  const shop = workshop(3);
  const run = (command, ...flags) => shapedeck([command, 'deck', '--out', 'out', ...flags], shop.home);
  await shop.run({ parts });
  expect(run('diff').stdout).toContain('Nothing has changed');
  for (const id of ['cat0', 'cat1', 'cat2']) shop.save(id, cat(5));
  const { stdout, stderr } = run('diff');
  expect([stdout.trim(), stderr]).toEqual(['', expect.stringContaining(`${parts}.pdf no longer matches the deck`)]);
  expect(run('build', '--changed').stdout).toMatch(new RegExp(`^out.deck.${parts}.pdf has changed: print it again`));
  expect((await shop.run({ changed: true })).remade).toEqual([]);
});

test('a card that is left out for its errors leaves no trace on the choice cards or in the rules', async () => {
  const own = {
    'deck.yaml': 'categories: {pets: {name: Pets}, toys: {name: Toys}}',
    'cards/a.yaml': cat().replace('mammals', 'pets'),
  };
  const [whole, broken] = [workshop(0, own), workshop(0, { ...own, 'cards/b.yaml': BROKEN })];
  await whole.run();
  expect((await broken.run({ skipInvalid: true })).skipped).toEqual(['b']);
  for (const file of ['choice-cards.pdf', 'rulebook.pdf', 'score-sheet.pdf', 'start-here.pdf'])
    expect(broken.bytes(file) === whole.bytes(file), file).toBe(true);
});

test('a handful of cards gets a box only if it is asked for, and the booklets follow', async () => {
  const shop = workshop(12);
  const booklets = async () => {
    const names = ['rulebook', 'score-sheet', 'start-here'];
    return (await Promise.all(names.map((name) => textOf(join(shop.folder, `${name}.pdf`))))).join(' ');
  };
  expect((await shop.run()).unneeded).toMatchObject([{ name: 'box' }]);
  expect(shop.has('box.pdf')).toBe(false);
  expect(await booklets()).toContain('12 picture cards and 15 choice cards');
  expect(await booklets()).not.toMatch(/\bbox\b|and glue\./);

  // The rules without a box still hold, until they are built again beside it.
  expect((await shop.run({ parts: 'box' })).stale).toEqual([]);
  await shop.run({ parts: 'rulebook' });
  expect(await booklets()).toMatch(/15 choice cards and a box.*Make the box/);

  const larger = workshop(13);
  expect([(await larger.run()).unneeded, larger.has('box.pdf')]).toEqual([[], true]);
});

test('rules that were printed without a part stay so through --changed', async () => {
  const shop = workshop(13);
  await shop.run({ parts: 'picture-cards,rulebook' });
  writeFileSync(join(shop.deck, 'cards/new.yaml'), cat());
  expect((await shop.run({ changed: true })).stale).toEqual([]);
  const rules = await textOf(join(shop.folder, 'rulebook.pdf'));
  expect(rules).toMatch(/14 picture cards.*not in this print: choice cards\./);
  expect(rules).not.toMatch(/\bbox\b/);
});

test("a page's choice of cards gives a whole game of those cards", async () => {
  const deck = await loadDeck(locateDeck('shapes'));
  const { pdf } = await planDownload(deck, { category: ['birds'] }, GAMES);
  const parts = ['start-here', 'rulebook', 'score-sheet', 'picture-cards', 'choice-cards'];
  expect([...new Set(pdf.pages.map(({ part }) => part))]).toEqual(parts);
  const text = await textOf(Buffer.from(joinedBytes([...(await pdf.content())])));
  expect(text).toContain('Three games, from age 5, with 6 picture cards and 15 choice cards.');
  expect(text).not.toMatch(/\bbox\b|\bCat\b/);
});

test('the rules of Emotions show only the level and the parts that are printed', async () => {
  const parts = 'emotion-cards,phrase-cards,board,props,rulebook,start-here';
  const { folder } = await built('emotions', { level: 'novice', parts });
  const rules = await textOf(join(folder, 'rulebook.pdf'));
  expect(rules).toMatch(/The mini-game Clap.*lies on the table.*not in this print: voting tokens\./);
  expect(rules).not.toMatch(/2 jokers|marker 13|tray|For Enthusiasts:/);
  expect(await textOf(join(folder, 'start-here.pdf'))).not.toMatch(/tray|player aid|Make the box/);
});
