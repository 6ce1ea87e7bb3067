import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { NUNITO_ONLY } from '../../../src/engine/scene/fonts.ts';
import { breakablePieces } from '../../../src/engine/scene/line-breaks.ts';
import { glyphsOf, textWidth } from '../../../src/engine/scene/shaping.ts';
import { nunito } from '../../../src/engine/scene/typeface.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { built } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';
import { readPdf } from '../../support/pdf.ts';

const FOLDER = assetPath('test/fixtures/fonts');
const font = (name: string) => ({ name, bytes: readFileSync(join(FOLDER, name)) });
const CAT = readFileSync(assetPath('data/shapes/cards/mammals/cat.yaml'), 'utf8').replace(/^name:.*\n/m, '');

/** A deck with a cat of each name. The name is on line 2. */
function deckOf(names: string[], fonts: string[] = [], more = {}) {
  return scratch({
    'deck.yaml': fonts.length > 0 ? `fonts: [${fonts.map((name) => `fonts/${name}`)}]\n` : '',
    ...Object.fromEntries(fonts.map((name) => [`fonts/${name}`, font(name).bytes])),
    ...Object.fromEntries(names.map((name, index) => [`cards/c${index}.yaml`, `# A cat.\nname: ${name}\n${CAT}`])),
    ...more,
  });
}

const problemsOf = (deck: string) => shapedeck(['check', deck, '--json']).json.problems;

describe('shaping', () => {
  test('word by word gives the width that fontkit gives the whole line', () => {
    const text = fc.string({ unit: fc.constantFrom(...'AVTWYfirvy.,"„ čĎГджл1'), maxLength: 20 });
    fc.assert(
      fc.property(text, (line) => {
        const whole = nunito('bold').font.layout(line, { liga: false }).advanceWidth;
        expect(textWidth(NUNITO_ONLY, line, 1000, 'bold')).toBeCloseTo(whole);
      }),
    );
  });

  test('a word stays in one font, though Nunito has some of its letters', () => {
    const families = glyphsOf([font('greek.otf')], 'Ωμέγα Cat', 'bold').map(({ font }) => font.familyName[0]);
    expect(families.join('')).toBe('IIIIINNNN');
  });

  test('a variable font is set in bold where Nunito is', () => {
    const fonts = [font('greek-variable.ttf')];
    expect(textWidth(fonts, 'Γάτα', 10, 'bold')).toBeGreaterThan(textWidth(fonts, 'Γάτα', 10, 'regular'));
  });

  test('a Devanagari vowel sign goes before the letter that it is typed after', () => {
    expect(glyphsOf([font('devanagari.ttf')], 'बिल्ली', 'regular')[1].glyph.codePoints).toEqual(['ब'.codePointAt(0)]);
  });

  test.each([
    ['Cat 🐱', 'Cat'],
    ['🐱 Cat', 'Cat'],
    ['Big 👩🏽‍🚀 cat 🇨🇿 ❤️', 'Big cat'],
    ['Cat🐱!', 'Cat!'],
  ])('%s is set as %s', (typed, set) => {
    const ids = (text) => glyphsOf(NUNITO_ONLY, text, 'bold').map(({ glyph }) => glyph.id);
    expect(ids(typed)).toEqual(ids(set));
  });

  test.each([
    ['今日は、「猫」と。', '今|日|は、|「猫」|と。'],
    ['แมวกินปลา', 'แมว|กิน|ปลา'],
    ['and/or well-known', 'and/or |well-|known'],
  ])('%s breaks as %s', (text, pieces) => {
    expect(breakablePieces(text).join('|')).toBe(pieces);
  });
});

describe("a deck's fonts", () => {
  test.each(['greek.otf', 'greek-variable.ttf'])(
    '%s and a second font are tried in order, and embedded',
    async (greek) => {
      const { pages, problems } = await built(deckOf(['Γάτα', '猫 Tom', 'แมว'], [greek, 'japanese.ttf', 'thai.ttf']));
      expect(problems).toEqual([]);
      for (const name of ['Γάτα', '猫 Tom', 'แมว']) expect(pages[1].text).toContain(name);
    },
  );

  test.each(['shapes', 'emotions'])('every text of %s is set with them', async (game) => {
    const deck = join(scratch(), 'deck');
    shapedeck(['init', deck, '--from', game]);
    shapedeck(['translate', 'el', deck]);
    const language = readFileSync(join(deck, 'languages/el.yaml'), 'utf8');
    const greek = Object.entries(load(language)).map(([section, texts]) => [
      section,
      section.endsWith('-spellings')
        ? texts
        : Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, `γ${text}`])),
    ]);
    writeFileSync(join(deck, 'languages/el.yaml'), dump(Object.fromEntries(greek)));
    writeFileSync(join(deck, 'greek.otf'), font('greek.otf').bytes);
    appendFileSync(join(deck, 'deck.yaml'), 'fonts: [greek.otf]\n');

    const out = scratch();
    const { status, stderr } = shapedeck(['build', deck, '--lang', 'el', '--out', out]);
    expect(status, stderr).toBe(0);
    const pdfs = readdirSync(join(out, 'deck')).filter((name) => name.endsWith('.pdf'));
    expect(pdfs.length).toBeGreaterThan(5);
    for (const name of pdfs) expect((await readPdf(join(out, 'deck', name)))[0].text, name).toContain('γ');
  });

  test('are not lent to another deck', async () => {
    await built(deckOf(['Γάτα'], ['greek.otf']));
    await expect(built(deckOf(['Γάτα']))).rejects.toThrow('no font has');
  });

  test('are copied by remix', () => {
    const out = join(scratch(), 'remixed');
    shapedeck(['remix', deckOf(['Γάτα'], ['greek.otf']), '--out', out, '--seed', '1']);
    expect(problemsOf(out)).toEqual([]);
  });

  test.each([
    ['a file that is not there', {}, { file: 'deck.yaml', line: 1 }],
    ['a file that is no font', { 'a.ttf': '<html>Not found</html>' }, { file: 'a.ttf' }],
    ['a download that was cut', { 'a.ttf': font('thai.ttf').bytes.subarray(0, 9000) }, { file: 'a.ttf' }],
  ])('%s is named', (_, files, place) => {
    const deck = deckOf(['Cat'], [], { 'deck.yaml': 'fonts: [a.ttf]\n', ...files });
    expect(problemsOf(deck)).toMatchObject([{ code: 'font', severity: 'error', ...place }]);
  });
});

describe('what cannot be printed', () => {
  test('a letter that no font has is an error with its place, and nothing is written', () => {
    const deck = deckOf(['Cat', '猫'], ['greek.otf']);
    expect(problemsOf(deck)).toMatchObject([
      {
        code: 'missing-letter',
        severity: 'error',
        file: 'cards/c1.yaml',
        line: 2,
        hint: expect.stringContaining('fonts:'),
      },
    ]);
    const out = scratch();
    expect(shapedeck(['build', deck, '--out', out]).status).toBe(1);
    expect(shapedeck(['export', 'svg', deck, '--out', out]).status).toBe(1);
    expect(readdirSync(out)).toEqual([]);
  });

  test('--skip-invalid leaves out only that card', async () => {
    const { skipped, pieces } = await built(deckOf(['Cat', '猫']), { skipInvalid: true });
    expect([skipped, pieces.length]).toEqual([['c1'], 1]);
  });

  test('in a language that is not printed, it is only a warning', async () => {
    const deck = deckOf(['{en: Cat, ru: 猫}']);
    expect((await built(deck)).problems).toMatchObject([{ code: 'missing-letter', severity: 'warning' }]);
    await expect(built(deck, { lang: 'ru' })).rejects.toThrow('no font has 猫');
  });

  test('the title and the categories are checked too', () => {
    const deck = deckOf(['Cat'], [], { 'deck.yaml': 'title: 猫\ncategories:\n  mammals: {name: Ζώα}\n' });
    expect(problemsOf(deck).map(({ code, line }) => `${code} ${line}`)).toEqual([
      'missing-letter 1',
      'missing-letter 3',
    ]);
  });

  test('an emoji is left out with a warning', async () => {
    const { pages, problems } = await built(deckOf(['Tom 🐱 Cat']));
    expect(problems).toMatchObject([{ code: 'emoji', severity: 'warning', line: 2 }]);
    expect(pages[1].text).toContain('Tom Cat');
  });

  test.each([
    ['חתול', 'Hebrew'],
    ['قطة', 'Arabic'],
  ])('%s is refused as %s', (name, script) => {
    expect(problemsOf(deckOf([name]))).toMatchObject([
      { code: 'right-to-left', severity: 'error', message: expect.stringContaining(script) },
    ]);
  });
});
