import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { language } from '../../../src/engine/language/built-in.ts';
import { spellingsOf } from '../../../src/engine/language/vocabulary.ts';
import { COLUMN_SPELLINGS } from '../../../src/games/shapes/table/words.ts';
import { COLOUR_NAMES, FEATURE_SPELLINGS, SHAPE_NAMES } from '../../../src/games/shapes/words.ts';
import { shapedeck } from '../../support/cli.ts';
import { readJson } from '../../support/files.ts';
import { pdfText } from '../../support/pdf.ts';
import { SEA_SETTINGS, seaDeck, seaTable } from '../../support/sea.ts';

const CODE = 'cs';
const PIECES = ['picture-cards', 'choice-cards', 'score-sheet', 'worksheets'];
const BOOKLETS = ['box', 'rulebook', 'start-here'];
const ENGLISH = /\b(the|and|of|with|cards?|sheets?|red|green|triangle|circle|square|missing)\b/i;

test('a sea deck goes from a spreadsheet in another language to six tables, in its own colours', async () => {
  const lang = language(CODE);
  const first = (text) => spellingsOf(text, [lang])[0];
  const colours = ['red', 'green', 'orange'].map((id) => lang.say(COLOUR_NAMES[id]));
  const deck = seaDeck({
    'deck.yaml': `${SEA_SETTINGS}print: {lang: ${CODE}}\n`,
    'cards/meer.csv': seaTable({
      headings: 'card name category shape colour x y size'
        .split(' ')
        .map((id) => first(COLUMN_SPELLINGS[id]))
        .join(';'),
      shapes: Object.values(SHAPE_NAMES).map(first),
      colours,
    }),
  });
  const { status, stderr } = shapedeck(['build', '--copies', '6', '--parts', [...PIECES, ...BOOKLETS].join()], deck);
  expect(status, stderr).toBe(0);
  const out = join(deck, 'out/meer');
  const { pieces } = readJson(out, 'manifest.json');
  expect(['picture', 'choice'].map((kind) => pieces.filter((piece) => piece.kind === kind).length)).toEqual([18, 90]);

  const wrong = ['blue', 'pink', 'yellow'].flatMap((id) => [id, ...spellingsOf(FEATURE_SPELLINGS[id], [lang])]);
  for (const part of [...PIECES, ...BOOKLETS]) {
    const text = (await pdfText(join(out, `${part}.pdf`))).toLowerCase();
    expect(
      text.match(/\p{L}+/gu).filter((word) => wrong.includes(word)),
      part,
    ).toEqual([]);
    if (PIECES.includes(part)) expect(text, part).not.toMatch(ENGLISH);
    if (part === 'rulebook') for (const colour of colours) expect(text).toContain(colour.toLowerCase());
  }
  expect(readFileSync(join(out, 'tally.html')).length).toBeLessThan(400_000);
});
