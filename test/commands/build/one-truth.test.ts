import { createHash } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashOfData } from '../../../src/engine/build/hashes.ts';
import { prepareAll } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { shapedeck } from '../../support/cli.ts';
import { pdfText } from '../../support/pdf.ts';
import { cat, workshop } from './support.ts';

const CARDS = { parts: 'picture-cards' };

test('backs follow their fronts, and fronts that they would miss are named', async () => {
  const { run, save } = workshop(7);
  await run({ ...CARDS, sides: 'fronts', paper: 'letter', gap: 1, margin: '5,6,7,8' });
  const backs = { ...CARDS, sides: 'backs', reverse: true };
  expect(await run(backs)).toMatchObject({
    stale: [],
    followed: ['--paper letter', '--gap 1', '--margin 5,6,7,8'],
  });
  expect((await run({ ...backs, gap: 3 })).stale).toEqual(['picture-cards-fronts.pdf']);
  save('a-cat', cat());
  const { stale } = await run(backs);
  expect(stale).toEqual(['picture-cards-fronts.pdf']);
  expect((await run({ changed: true })).stale).toEqual([]);
});

test('another part in another language changes neither the cards, nor the score page, nor a reprint', async () => {
  const { run, save, bytes, manifest } = workshop(2);
  await run({ parts: 'picture-cards,choice-cards', paper: 'letter', layout: 'fold' });
  const before = [bytes('tally.html'), bytes('choice-cards.pdf')];
  await run({ parts: 'score-sheet', lang: 'cs', paper: 'a3', layout: 'single' });
  expect(bytes('tally.html')).toBe(before[0]);
  const czech = bytes('score-sheet.pdf');
  save('cat1', cat(1));
  expect((await run({ changed: true })).changes).toMatchObject([{ id: 'cat1' }]);
  expect([bytes('choice-cards.pdf'), bytes('score-sheet.pdf')]).toEqual([before[1], czech]);
  expect(manifest('reprint').files).toMatchObject([{ options: { lang: 'en', layout: 'fold' } }]);
});

test("a reprint follows the build before the deck's defaults, and what a flag implies follows the flag", async () => {
  const { run } = workshop(1, { 'deck.yaml': 'print: {paper: letter, lang: cs}' });
  await run({ ...CARDS, paper: 'a4', lang: 'en', ink: 'mono', layout: 'fold' });
  const { options } = await run({ only: 'cat0', ink: 'full', layout: 'duplex' });
  expect(options).toMatchObject({ paper: { width: 210 }, lang: { code: 'en' }, patterns: false, thickness: 0.25 });
});

test('while old cards stay, so does their score page, and all that is old is named', async () => {
  const { run, deck, bytes, folder } = workshop(2);
  await run({ parts: 'picture-cards,rulebook,start-here' });
  const before = bytes('tally.html');
  writeFileSync(join(deck, 'deck.yaml'), 'points: {shapes: [5, 3, 1]}');
  expect((await run({ parts: 'score-sheet' })).stale).toEqual(['picture-cards.pdf', 'rulebook.pdf', 'tally.html']);
  expect(bytes('tally.html')).toBe(before);
  expect(await pdfText(join(folder, 'start-here.pdf'))).toContain('Out of date');
  expect((await run({ changed: true })).stale).toEqual([]);
  expect(bytes('tally.html')).not.toBe(before);
  expect(await pdfText(join(folder, 'start-here.pdf'))).not.toContain('Out of date');
});

test('start-here names the files that are there, and explains feeding twice', async () => {
  const { run, folder } = workshop(7);
  const guide = () => pdfText(join(folder, 'start-here.pdf'));
  const named = async () => (await guide()).match(/[a-z-]+\.pdf/g);
  await run({ parts: 'picture-cards,score-sheet,start-here', sides: 'fronts' });
  expect(await named()).toEqual(['picture-cards-fronts.pdf', 'score-sheet.pdf']);
  expect(await guide()).toContain('backs of the cards are not here yet');
  rmSync(join(folder, 'score-sheet.pdf'));
  await run({ ...CARDS, sides: 'backs', reverse: true });
  expect(await named()).toEqual(['picture-cards-fronts.pdf', 'picture-cards-backs.pdf']);
  expect(await guide()).toMatch(/2 sheets of stiff.*last sheet first.*Feed the sheets of cards twice/s);
  expect(await guide()).not.toMatch(/not here yet|Make the box/);
});

test('a plain build says what changed, with a line that reprints it like the old cards', async () => {
  const { run, home, save, manifest } = workshop(3, {}, 'my deck');
  await run({ ...CARDS, paper: 'letter' });
  save('cat1', cat(1));
  const { stdout } = shapedeck(['build', 'my deck', '--parts', 'picture-cards', '--layout', 'fold'], home);
  expect(stdout).toContain('cat1: front changed');
  const words = /shapedeck (build .*)/.exec(stdout)[1].match(/"[^"]*"|\S+/g);
  expect(
    shapedeck(
      words.map((word) => word.replaceAll('"', '')),
      home,
    ).status,
  ).toBe(0);
  expect(manifest('reprint')).toMatchObject({
    files: [{ options: { paper: { height: 279.4 }, layout: 'duplex', thickness: 0.25 } }],
    pieces: [{ id: 'cat1' }],
  });
});

test('builds at once lose no entry of the manifest', async () => {
  const { run, manifest } = workshop(2);
  const parts = ['choice-cards', 'picture-cards', 'score-sheet'];
  await Promise.all(parts.map((part) => run({ parts: part })));
  expect(
    manifest()
      .files.map(({ part }) => part)
      .sort(),
  ).toEqual(parts);
});

test("a hash does not notice a number's last digits, but does a thousandth", () => {
  for (const value of [0, 0.5, 1.00005, 12.3455, -7.25]) {
    expect(hashOfData([value + 1e-13, { value }])).toBe(hashOfData([value - 1e-13, { value }]));
    expect(hashOfData([value + 0.001])).not.toBe(hashOfData([value]));
  }
});

test('the unrounded hashes of the first release still compare', async () => {
  const { run, deck, folder, manifest, diff, save } = workshop(2);
  await run(CARDS);
  const [{ job }] = await prepareAll([locateDeck(deck)], {});
  const [card] = job.parts[0].pieces();
  const hash = (side) =>
    createHash('sha256')
      .update(`80 80 ${JSON.stringify((side.firstKey ?? side.key)())}`)
      .digest('hex')
      .slice(0, 16);
  const old = manifest();
  old.pieces[0].hash = { front: hash(card.front), back: hash(card.back) };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(old));
  expect(await diff()).toEqual([]);
  save('cat0', cat(1));
  expect(await diff()).toMatchObject([{ id: 'cat0', front: true, back: false }]);
});
