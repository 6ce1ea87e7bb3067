import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../../src/commands/build.ts';
import { diff } from '../../../src/commands/diff.ts';
import { range } from '../../../src/engine/core/list.ts';
import { parseFlags } from '../../../src/node/flags.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, readJson, scratch } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';

const MOVED = CAT.replace('x: 72, y: 88', 'x: 71, y: 88');
const RECOLOURED = CAT.replace('nose, shape: circle, colour: yellow', 'nose, shape: circle, colour: blue').replace(
  'knot, shape: square, colour: blue',
  'knot, shape: square, colour: pink',
);
const CATS = Object.fromEntries(range(8).map((index) => [`cards/cat${index}.yaml`, CAT]));

/** A deck that has been built once. */
async function printed(files = CATS, flags = { parts: 'picture-cards,choice-cards' }) {
  const [deck, out] = [scratch(files), scratch()];
  const run = async (typed) => (await build([locateDeck(deck)], parseFlags({ out, ...typed })))[0];
  await run(flags);
  return {
    deck,
    out,
    folder: join(out, basename(deck)),
    run,
    save: (name, text) => writeFileSync(join(deck, name), text),
    changes: async () =>
      (await diff(locateDeck(deck), out)).changes.map(({ id, status, front, back }) =>
        status === 'changed' ? `${id}${front ? ' front' : ''}${back ? ' back' : ''}` : `${id} ${status}`,
      ),
  };
}

test('comments, labels, names and spelling change nothing', async () => {
  const { save, changes } = await printed(CATS, { lang: 'cs', ink: 'mono' });
  save(
    'cards/cat1.yaml',
    `# mine\n${CAT.replaceAll('colour', 'Color').replace('part: bib', 'part: tie').replace('en: Cat', 'en: Tom')}`,
  );
  expect(await changes()).toEqual([]);
});

test('a move changes a front, a category a back, and new and removed cards are named', async () => {
  const { deck, save, changes } = await printed();
  save('cards/cat1.yaml', MOVED);
  save('cards/cat2.yaml', CAT.replace('mammals', 'birds'));
  save('cards/cat9.yaml', CAT);
  rmSync(join(deck, 'cards/cat3.yaml'));
  expect(await changes()).toEqual(['cat1 front', 'cat2 back', 'cat9 added', 'cat3 removed']);
});

test('points change every back, and a palette every side that shows that colour', async () => {
  const { save, changes } = await printed({ 'cards/cat.yaml': CAT });
  save('deck.yaml', 'points: {shapes: [5, 3, 1]}');
  expect(await changes()).toEqual(['cat back']);
  save('deck.yaml', 'palette: {yellow: "#ffd040"}');
  expect(await changes()).toEqual([
    'cat front back',
    ...['yellow-triangle', 'yellow-circle', 'yellow-square', 'blue-yellow', 'pink-yellow'].map((id) => `${id} front`),
  ]);
});

test('diff says which answers changed, and calls no broken card removed', async () => {
  const { deck, out, save } = await printed();
  save('cards/cat1.yaml', RECOLOURED);
  expect(shapedeck(['diff', deck, '--out', out])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('cat1: unique yellow-circle → pink-square\n'),
  });
  save('cards/cat2.yaml', 'shapes: [');
  const { status, json } = shapedeck(['diff', deck, '--out', out, '--json']);
  expect([status, json.changes.map(({ id }) => id), json.problems[0].card]).toEqual([1, ['cat1'], 'cat2']);
  expect(shapedeck(['diff', deck, '--json']).json.problems).toMatchObject([{ code: 'no-build' }]);
});

test('--changed packs those cards on one sheet like the last build, updates the full PDFs, and then finds nothing', async () => {
  const like = { paper: 'letter', layout: 'fold', parts: 'picture-cards' };
  const { deck, folder, run, save, changes } = await printed(CATS, like);
  save('cards/cat0.yaml', MOVED);
  save('cards/cat7.yaml', RECOLOURED.replace('en: Cat', 'en: Tom'));
  expect(await run({ changed: true })).toMatchObject({
    sheets: 1,
    options: { layout: 'fold', paper: { height: 279.4 } },
  });
  expect(readJson(folder, 'reprint/manifest.json').pieces.map(({ id }) => id)).toEqual(['cat0', 'cat7']);
  expect((await pdfText(join(folder, 'reprint/picture-cards.pdf'))).match(/\b(Cat|Tom)\b/g)).toEqual(['Cat', 'Tom']);

  const [afresh] = await build([locateDeck(deck)], parseFlags({ out: scratch(), ...like }));
  expect(
    readFileSync(join(folder, 'picture-cards.pdf')).equals(readFileSync(join(afresh.folder, 'picture-cards.pdf'))),
  ).toBe(true);
  expect(await changes()).toEqual([]);
  expect(await run({ changed: true })).toMatchObject({ changes: [], files: [] });
  expect(existsSync(join(folder, 'reprint/picture-cards.pdf'))).toBe(true);
});

test('--only leaves the comparison alone, and cannot be mixed with --changed', async () => {
  const { run, save, changes } = await printed();
  save('cards/cat1.yaml', MOVED);
  await run({ only: 'cat1' });
  expect(await changes()).toEqual(['cat1 front']);
  await expect(run({ only: 'cat1', changed: true })).rejects.toMatchObject({ problems: [{ code: 'usage' }] });
});

test('a deck that was printed a side at a time keeps both of its files up to date', async () => {
  const { folder, run, save, changes } = await printed(CATS, { parts: 'picture-cards', sides: 'fronts' });
  await run({ parts: 'picture-cards', sides: 'backs' });
  save('cards/cat1.yaml', RECOLOURED);
  await run({ changed: true });
  expect(await changes()).toEqual([]);
  expect(readdirSync(folder).filter((name) => name.endsWith('.pdf'))).toEqual([
    'picture-cards-backs.pdf',
    'picture-cards-fronts.pdf',
  ]);
});

test('in Emotions, a new phrase is one card, and a new mode is the board', async () => {
  const phrases = (...lines) => `en: {plain: [${lines}]}`;
  const files = { 'deck.yaml': 'game: emotions', 'phrases.yaml': phrases('One.', 'Two.') };
  const { save, changes } = await printed(files, { parts: 'emotion-cards,phrase-cards,board', level: 'novice' });
  save('phrases.yaml', phrases('Zero.', 'One.', 'Two.'));
  save('board.yaml', readFileSync(assetPath('data/emotions/board.yaml'), 'utf8').replace('2: squats', '3: squats'));
  expect(await changes()).toEqual(['phrase-1 added', 'board front']);
});
