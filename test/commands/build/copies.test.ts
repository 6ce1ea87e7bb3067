import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shapedeck } from '../../support/cli.ts';
import { readJson, scratch } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';
import { cat, workshop } from './support.ts';

test('copies fill every sheet, set by set, and a reprint makes as many', async () => {
  const { run, manifest, save, diff, folder } = workshop(4);
  const { files } = await run({ parts: 'picture-cards,score-sheet,start-here', copies: 3 });
  expect(files).toMatchObject([{ pieces: 12, sheets: 2 }, { sheets: 1 }, { sheets: 1 }, {}]);
  const { pieces } = manifest();
  expect(pieces.map(({ id, copy }) => `${id.at(-1)}.${copy}`).join(' ')).toBe(
    '0.1 1.1 2.1 3.1 0.2 1.2 2.2 3.2 0.3 1.3 2.3 3.3',
  );
  expect(new Set(pieces.map(({ front }) => JSON.stringify(front))).size).toBe(12);
  expect(await pdfText(join(folder, 'start-here.pdf'))).toContain('3 games');

  expect(await diff()).toEqual([]);
  save('cat1', cat(1));
  expect(await diff()).toMatchObject([{ id: 'cat1' }]);
  expect(await run({ changed: true })).toMatchObject({ files: [{ pieces: 3 }], followed: ['--copies 3'] });
  expect(manifest().pieces).toHaveLength(12);
  expect((await run({ only: 'cat1', copies: 1 })).files).toMatchObject([{ pieces: 1 }]);
});

test.each([0, 1.5, 101, 'six'])('%s copies are wrong usage', async (copies) => {
  await expect(workshop(1).run({ copies })).rejects.toMatchObject({ problems: [{ code: 'usage' }] });
});

test('more cards than a PDF may hold are refused', async () => {
  await expect(workshop(101).run({ copies: 100 })).rejects.toMatchObject({ problems: [{ code: 'limit' }] });
});

test('a handful of emotions are refused as a game, with the way to flash cards, and that way works', () => {
  const emotion = (name, look) =>
    `- {name: ${name}, family: joy, strength: 1, exclamation: Oh!, face: {look: ${look}, brows: relaxed, lids: smiling, mouth: smile}}\n`;
  const home = scratch({ 'emotions.yaml': emotion('Glad', 'ada') + emotion('Merry', 'eva') });
  const { status, stderr } = shapedeck(['build'], home);
  expect(status).toBe(1);
  const [, way] = /flash cards \(on the studio’s Print screen, or with (build [\w -]+\w)/.exec(stderr);
  const { json } = shapedeck([...way.split(' '), '--json'], home);
  expect(json.decks[0].files).toMatchObject([
    { path: expect.stringMatching(/flash-cards.pdf$/), pieces: 2, sheets: 1 },
  ]);
  expect(readJson(home, json.decks[0].folder, 'manifest.json').pieces.map(({ id }) => id)).toEqual(['glad', 'merry']);
  expect(
    ['diff', 'build --changed', 'build --parts box'].map((line) => shapedeck(line.split(' '), home).status),
  ).toEqual([0, 0, 1]);
});
