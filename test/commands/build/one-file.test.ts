import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planDownload, reprintSince } from '../../../src/engine/build/download.ts';
import { GAMES } from '../../../src/games/index.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { pdfText, readPdf } from '../../support/pdf.ts';
import { cat, workshop } from './support.ts';

const CARDS = { parts: 'picture-cards', oneFile: true };

test.each([
  ['duplex', 'DuplexFlipLongEdge', 2],
  ['fold', 'Simplex', 1],
])('in %s it has every sheet, on the pages that start-here names', async (layout, duplex, pagesEach) => {
  const { run, folder } = workshop(13);
  const { files, sheets } = await run({ oneFile: true, layout });
  const path = join(folder, 'deck.pdf');
  const texts = (await readPdf(path)).map(({ text }) => text);
  expect(texts).toHaveLength(sheets * pagesEach);
  const [plain, card] = ['plain', 'stiff'].map((stock) => {
    const [, first, last] = new RegExp(`pages (\\d+)–(\\d+) on ${stock}`).exec(texts[0]);
    return texts.slice(first - 1, Number(last));
  });
  expect([...plain, ...card]).toEqual(texts);
  expect(texts[0]).toContain(
    `${card.length / pagesEach} sheets of stiff paper (160 gsm or 60 lb cover) and ${plain.length / pagesEach} of plain`,
  );

  for (const { path: own } of files.filter((file) => /(cards|box|rulebook|sheet)\.pdf$/.test(file.path))) {
    for (const [index, { text }] of (await readPdf(own)).entries()) {
      const isRead = /rulebook|sheet\.pdf/.test(own) || text.includes('Make the box');
      expect(isRead ? plain : card).toContain(text);
      if (pagesEach === 1) continue;
      const at = texts.indexOf(text);
      if (/cards|rulebook/.test(own)) expect(at % 2).toBe(index % 2);
      else expect([at % 2, texts[at + 1]]).toEqual([0, '']);
    }
  }

  const source = readFileSync(path, 'latin1');
  expect(source).toContain(`/Duplex /${duplex}`);
  expect([...source.matchAll(/\/Title \((.*)\)\n(?!\/Creator)/g)].map(([, title]) => title)).toEqual(
    expect.arrayContaining(['Start here', 'Rulebook', 'Box: instructions', 'Picture cards', 'Choice cards', 'Box']),
  );
  expect(texts.join(' ')).not.toMatch(/--[a-z]|shapedeck (build|calibrate|remix)|\.pdf|\.yaml/);
});

test('a deck that is named like a part keeps both files', async () => {
  const { run, has } = workshop(1, {}, 'Picture-Cards');
  await run(CARDS);
  expect([has('picture-cards.pdf'), has('Picture-Cards-all.pdf')]).toEqual([true, true]);
});

test('it is named once a build leaves it behind, and --changed brings it up to date', async () => {
  const { run, save, folder, has } = workshop(2);
  await run(CARDS);
  expect((await run({ parts: 'picture-cards' })).stale).toEqual([]);
  save('cat2', cat().replace('en: Cat', 'en: Tom'));
  expect((await run({ parts: 'picture-cards' })).stale).toEqual(['deck.pdf']);
  expect((await run({ changed: true })).stale).toEqual([]);
  expect(await pdfText(join(folder, 'deck.pdf'))).toContain('Tom');

  await run({ only: 'cat1', oneFile: true });
  expect(await readPdf(join(folder, 'reprint/deck.pdf'))).toHaveLength(2);
  await run({ only: 'cat0' });
  expect(has('reprint/deck.pdf')).toBe(false);
});

test('cards that flip on different edges are not joined', async () => {
  const { run } = workshop(1);
  await run({ parts: 'picture-cards' });
  await run({ parts: 'choice-cards', layout: 'duplex-short' });
  await expect(run({ only: 'cat0,circle-square', oneFile: true })).rejects.toThrow('different layouts');
});

test("a page downloads the command's bytes, and then only what changed", async () => {
  const { run, deck, bytes, save } = workshop(7);
  const flags = { parts: ['picture-cards', 'start-here'], copies: 2 };
  await run({ ...flags, oneFile: true });
  const load = () => loadDeck(locateDeck(deck));
  const first = await planDownload(await load(), flags, GAMES);
  const told = [];
  const chunks = [...(await first.pdf.content((done, total) => told.push([done, total])))];
  expect(Buffer.concat(chunks).toString('base64')).toBe(bytes('deck.pdf'));
  expect([first.pdf.sheets, told.length, told.at(-1)]).toEqual([{ card: 3, plain: 1 }, 8, [8, 8]]);

  expect((await planDownload(await load(), { changed: true }, GAMES, first.printed())).pdf).toBeUndefined();
  save('cat3', cat(1));
  const rules = await planDownload(await load(), { parts: ['score-sheet'] }, GAMES, first.printed());
  expect(await reprintSince(await load(), rules.printed())).toMatchObject({ count: 1 });
  const second = await planDownload(await load(), { changed: true }, GAMES, rules.printed());
  expect(second.pdf.pages.map(({ side }) => side)).toEqual(['front', 'back']);
  expect(await reprintSince(await load(), second.printed())).toBeUndefined();
});
