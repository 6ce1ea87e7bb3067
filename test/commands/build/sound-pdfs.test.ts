// .ci/run runs this file on the newest Node too, since pdfkit's output depends on how Node's streams behave.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build } from '../../../src/index.ts';
import { built, deckOf } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';
import { readPdf } from '../../support/pdf.ts';
import { CHECKS_PDFS, requireSoundPdf } from '../../support/qpdf.ts';

function expectSoundPdfs(folder: string, some: string[]) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.pdf'));
  expect(names).toEqual(expect.arrayContaining(some));
  for (const name of names) requireSoundPdf(join(folder, name));
}

describe.runIf(CHECKS_PDFS)('qpdf finds nothing to repair', () => {
  test('in any part of both games, as the command builds them', () => {
    const out = scratch();
    expect(shapedeck(['build', '--one-file', '--out', out]).status).toBe(0);
    expect(shapedeck(['build', 'shapes', '--parts', 'worksheets', '--out', out]).status).toBe(0);
    expectSoundPdfs(join(out, 'shapes'), ['picture-cards.pdf', 'box.pdf', 'rulebook.pdf', 'worksheets.pdf']);
    expectSoundPdfs(join(out, 'emotions'), ['emotion-cards.pdf', 'board.pdf', 'rulebook.pdf']);
  });

  test('in what the library builds', async () => {
    const out = scratch();
    await build(deckOf(3), { out });
    expectSoundPdfs(join(out, 'deck'), ['picture-cards.pdf', 'rulebook.pdf']);
  });
});

test("a title keeps its & and its angle brackets in the PDF's properties", async () => {
  const { path } = await built(deckOf(1, { 'deck.yaml': 'title: Cats & <Dogs>' }));
  const text = readFileSync(path, 'latin1');
  expect(text).toContain('(Cats & <Dogs>: picture cards)');
  expect(text).toContain('Cats &amp; &lt;Dogs&gt;: picture cards</rdf:li>');
});

test.runIf(CHECKS_PDFS)('a PDF whose offsets are a few bytes out fails any test that reads it', async () => {
  const sound = readFileSync((await built(deckOf(1))).path);
  const afterHeader = sound.indexOf('\n') + 1;
  const damaged = Buffer.concat([sound.subarray(0, afterHeader), sound.subarray(afterHeader + 6)]);
  await expect(readPdf(damaged)).rejects.toThrow('qpdf finds the PDF damaged');
});
