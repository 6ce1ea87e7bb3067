import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { remix } from '../../../src/commands/remix.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { shapedeck } from '../../support/cli.ts';
import { readJson, scratch } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';
import { SEA_SETTINGS, seaDeck, seaTable } from '../../support/sea.ts';

const PARTS = ['picture-cards', 'choice-cards', 'box', 'rulebook', 'score-sheet', 'worksheets', 'taster', 'start-here'];
const GERMAN = {
  headings: 'Karte;Name;Kategorie;Form;Farbe;x;y;Größe',
  shapes: ['Dreieck', 'Kreis', 'Quadrat'],
  colours: ['rot', 'grün', 'orange'],
};
const ENGLISH = /\b(the|and|of|with|cards?|sheets?|red|green|triangle|circle|square|missing)\b/i;

const germanDeck = () =>
  seaDeck({ 'deck.yaml': `${SEA_SETTINGS}print: {lang: de}\n`, 'cards/meer.csv': seaTable(GERMAN) });

test('a German sea deck goes from a spreadsheet to six tables, with no English word and no wrong colour', async () => {
  const deck = germanDeck();
  const { status, stderr } = shapedeck(['build', '--copies', '6', '--parts', PARTS.join()], deck);
  expect(status, stderr).toBe(0);
  const out = join(deck, 'out/meer');
  const { pieces } = readJson(out, 'manifest.json');
  expect(['picture', 'choice'].map((kind) => pieces.filter((piece) => piece.kind === kind).length)).toEqual([18, 90]);

  for (const part of PARTS) {
    // The files keep their English names.
    const text = (await pdfText(join(out, `${part}.pdf`))).replace(/[\w-]+\.pdf/g, '');
    expect(text.match(ENGLISH), part).toBeNull();
    expect(text.match(/blau|rosa|gelb|blue|pink|yellow/i), part).toBeNull();
    if (part === 'rulebook') expect(text).toMatch(/Rot, Grün und Orange.*(rot|grün)(er Kreis|es Dreieck|es Quadrat)/s);
  }
  expect(readFileSync(join(out, 'tally.html')).length).toBeLessThan(400_000);
});

test('remix keeps a German table German, although "orange" is English too', async () => {
  const { folder } = await remix(locateDeck(germanDeck()), 1, join(scratch(), 'new'));
  const rows = readFileSync(join(folder, 'cards/meer.csv'), 'utf8').trim().split('\n').slice(1);
  expect(new Set(rows.map((row) => row.split(';')[4]))).toEqual(new Set(GERMAN.colours));
});
