import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../src/commands/check.ts';
import { init } from '../../../src/commands/init.ts';
import { language, languageCodes } from '../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { paletteProblems } from '../../../src/games/shapes/deck/palette.ts';
import { BUILT_IN_NAMES } from '../../../src/games/shapes/rules/names.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';

test.each(languageCodes())('the %s starter has a text, a table and a drawing, all playable', async (lang) => {
  const folder = join(scratch(), "3.B #1 'žáci'");
  await init(folder, { lang: language(lang) });
  const [deck, { problems }] = [await loadDeck(locateDeck(folder)), await check(locateDeck(folder))];
  expect(problems).toEqual([]);
  expect(deck.cards.map(({ id, category }) => `${id} ${category.id}`).sort()).toEqual([
    'bus vehicles',
    'flower plants',
    'mouse mammals',
  ]);
  expect(ENGLISH.say(deck.settings.title)).toBe("3.B #1 'žáci'");
  expect(deck.settings.print.lang).toBe(lang === 'en' ? undefined : lang);
});

test("each setting that the starter's deck.yaml offers works once its # is gone", async () => {
  const folder = scratch({ 'icons/toys.svg': '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>' });
  await init(folder, { lang: ENGLISH });
  const file = join(folder, 'deck.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^#(?=\w| {2})/gm, ''));
  const [deck, { problems }] = [await loadDeck(locateDeck(folder)), await check(locateDeck(folder))];
  expect(problems).toEqual([]);
  expect(deck.settings).toMatchObject({
    print: { layout: 'duplex' },
    categories: expect.arrayContaining([expect.objectContaining({ id: 'toys' })]),
  });
});

test.each([undefined, 'shapes', 'emotions'])(
  'from %s: every YAML file points to a schema that is there',
  async (from) => {
    const folder = scratch();
    const files = (await init(folder, { from, lang: ENGLISH })).filter((file) => file.endsWith('.yaml'));
    expect(files.length).toBeGreaterThan(1);
    for (const file of files) {
      const [, schema] = /\$schema=(.*)/.exec(readFileSync(join(folder, file), 'utf8'));
      expect(existsSync(join(folder, dirname(file), schema)), file).toBe(true);
    }
    const [deck, { problems }] = [await loadDeck(locateDeck(folder)), await check(locateDeck(folder))];
    expect(problems).toEqual([]);
    expect((deck.cards ?? deck.emotions).length).toBe({ shapes: 54, emotions: 85 }[from] ?? 3);
  },
);

test('the commands that it suggests can be pasted into a shell', () => {
  expect(shapedeck(['init', "Tom's"], scratch()).stdout).toContain(`shapedeck build "Tom's"`);
});

test('it never overwrites, and then writes nothing at all', () => {
  const folder = scratch({ 'cards/table.csv': 'mine' });
  const { status, stderr } = shapedeck(['init', '.'], folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('exists already')]);
  expect(readdirSync(folder, { recursive: true })).toEqual(['cards', join('cards', 'table.csv')]);
  expect(shapedeck(['init', 'new', '--from', 'shape'], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "shapes"'),
  });
});

test.each([
  ['the built-in colours', '#1f6fc4', '#f2679f', '#ffc928', []],
  ['colours that were chosen for colour blindness', '#0072b2', '#d55e00', '#f0e442', []],
  ['red and green', '#008000', '#ff0000', '#ffc928', [expect.stringMatching(/^blue and pink .* red-green/)]],
  ['blue and violet', '#1f6fc4', '#8055c4', '#ffc928', [expect.stringMatching(/^blue and pink .* colour blindness/)]],
  ['two oranges', '#1f6fc4', '#ffb020', '#ffc928', [expect.stringMatching(/^pink and yellow print almost alike/)]],
])('a palette of %s', (_, blue, pink, yellow, expected) => {
  const colours = { palette: { blue, pink, yellow }, names: BUILT_IN_NAMES };
  expect(paletteProblems(colours, {}).map(({ message }) => ENGLISH.say(message))).toEqual(expected);
});
