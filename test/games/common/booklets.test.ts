import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { build } from '../../../src/commands/build.ts';
import { planBuild } from '../../../src/engine/build/plan.ts';
import type { TypedFlags } from '../../../src/engine/deck/flags.ts';
import { allLanguages, language } from '../../../src/engine/language/built-in.ts';
import { sourceOf } from '../../../src/engine/language/messages.ts';
import { NUNITO_ONLY } from '../../../src/engine/scene/fonts.ts';
import { textWidth } from '../../../src/engine/scene/shaping.ts';
import { EMOTIONS_RULEBOOK } from '../../../src/games/emotions/print/rulebook/words.ts';
import { ACTION_NAMES, MODE_NAMES, SPECIAL_NAMES } from '../../../src/games/emotions/rules/words.ts';
import { BOX_PARTS } from '../../../src/games/shapes/print/box/words.ts';
import { SHAPES_RULEBOOK } from '../../../src/games/shapes/print/rulebook/words.ts';
import { parseFlags } from '../../../src/node/flags.ts';
import { prepareAll } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { deckOf } from '../../support/build.ts';
import { CAT, scratch } from '../../support/files.ts';
import { findText, isInk, type PdfPage, readPdf } from '../../support/pdf.ts';

const LANGS = allLanguages().map(({ code }) => code);
const BOOKLETS = { shapes: ['rulebook', 'start-here'], emotions: ['rulebook', 'player-aid', 'start-here'] };
const RULEBOOKS = { shapes: SHAPES_RULEBOOK, emotions: EMOTIONS_RULEBOOK };
const MARGIN = 7;
const NINE_POINTS = (9 * 25.4) / 72;

const data = (name: string) => readFileSync(assetPath('data', name), 'utf8');
const textOf = (pages: PdfPage[]) => pages.map(({ text }) => text).join(' ');

async function printed(deck: string, flags: TypedFlags) {
  const [result] = await build([locateDeck(deck)], parseFlags({ out: scratch(), ...flags }));
  const pdfs: Record<string, PdfPage[]> = {};
  for (const { path } of result.files.filter(({ pages }) => pages > 0))
    pdfs[basename(path, '.pdf')] = await readPdf(path);
  return { ...result, pdfs };
}

/** Lays a whole game out, and draws only the PDFs of these parts. */
async function drawnAlone(game: string, flags: TypedFlags, parts: string[]) {
  const [prepared] = await prepareAll([locateDeck(game)], parseFlags({ out: scratch(), ...flags }));
  const plan = await planBuild(prepared);
  const pdfs: Record<string, PdfPage[]> = {};
  for (const part of parts) {
    const chunks = await plan.write.find(({ name }) => name === `${part}.pdf`).content();
    pdfs[part] = await readPdf(Buffer.concat([...chunks]));
  }
  return { pdfs, problems: plan.problems };
}

/** The size at which each of a game's sentences is set, from the width of a few of its plain words. */
function sentenceSizes(game: string, lang: string, pdfs: Record<string, PdfPage[]>) {
  const { section, english } = sourceOf(RULEBOOKS[game]);
  return Object.entries({ ...english, ...language(lang).catalogue[section] }).flatMap(([key, text]) => {
    const plain = text.split(/\*\*.*?\*\*|\{.*?\}/).sort((a, b) => b.length - a.length)[0];
    if (plain.length < 30) return [];
    const words = plain.trim().slice(0, 12).trim();
    const file = key.startsWith('make-') ? 'start-here' : key.startsWith('aid-') ? 'player-aid' : 'rulebook';
    const sizes = pdfs[file]
      .flatMap((page) => findText(page, words))
      .filter(({ start, end }) => Math.abs(start[1] - end[1]) < 0.01)
      .map(({ start, end }) => (end[0] - start[0]) / textWidth(NUNITO_ONLY, words.slice(0, -1), 1, 'regular'));
    // The same words may also stand, smaller, on the picture of a card.
    return sizes.length > 0 ? [{ key, size: Math.max(...sizes) }] : [];
  });
}

const EDITIONS = LANGS.flatMap((lang) => ['a4', 'letter'].map((paper) => ({ lang, paper })));

describe.each(Object.entries(BOOKLETS))('the booklets of %s', (game, parts) => {
  test.each(EDITIONS)('are complete, readable and within the margins in $lang on $paper', async ({ lang, paper }) => {
    // Start-here lists only what was built, so it is at its fullest after a whole game.
    // Drawing the other PDFs shows whether the font has all their letters, and one paper is enough for that.
    const { pdfs, problems } = await (paper === 'a4'
      ? printed(game, { lang, paper })
      : drawnAlone(game, { lang, paper }, parts));
    expect(problems).toEqual([]);
    expect(pdfs['start-here']).toHaveLength(1);
    const pages = parts.flatMap((part) => pdfs[part]);
    expect(textOf(pages)).not.toMatch(/[{}]|\*\*|undefined|NaN/);

    const sizes = sentenceSizes(game, lang, pdfs);
    expect(sizes.length).toBeGreaterThan(20);
    expect(sizes.filter(({ size }) => size < NINE_POINTS * 0.98)).toEqual([]);

    for (const page of pages) {
      const { width, height } = page;
      const ink = (await page.raster(1)).find(isInk);
      expect(ink.filter(([x, y]) => Math.min(x, y, width - x, height - y) < MARGIN)).toEqual([]);
      const aboveFooter = ink.filter(([, y]) => y < height - 19);
      expect(aboveFooter.at(-1)?.[1]).toBeGreaterThan(height * 0.75);
    }

    if (game !== 'emotions') return;
    expect(pdfs['player-aid']).toHaveLength(1);
    for (const name of [MODE_NAMES, ACTION_NAMES, SPECIAL_NAMES].flatMap(Object.values)) {
      expect(textOf(pdfs.rulebook)).toContain(language(lang).say(name));
      expect(textOf(pdfs['player-aid'])).toContain(language(lang).say(name));
    }
  });
});

test('the booklets of square cards keep a wide margin', async () => {
  const deck = scratch({ 'deck.yaml': 'game: emotions\ncard: square-80\n' });
  const { pdfs } = await printed(deck, { parts: 'rulebook,player-aid', margin: 15 });
  for (const { width, height, raster } of Object.values(pdfs).flat()) {
    const ink = (await raster(1)).find(isInk);
    expect(ink.filter(([x, y]) => Math.min(x, y, width - x, height - y) < 15)).toEqual([]);
  }
});

test.each([
  ['shapes', { layout: 'fold' }],
  ['emotions', { level: 'novice', paper: 'letter' }],
])('start-here counts the sheets of the real files of %s', async (game, flags) => {
  const { pdfs } = await printed(game, flags);
  const { 'start-here': guide, ...files } = pdfs;
  const text = textOf(guide);
  const totals = { card: 0, plain: 0 };
  for (const [name, pages] of Object.entries(files)) {
    const twoSided = !('layout' in flags) && /cards|tokens|rulebook/.test(name);
    const sheets = twoSided ? Math.ceil(pages.length / 2) : pages.length;
    expect(text).toContain(`${name}.pdf ${sheets} sheet`);
    totals[/rulebook|aid|score/.test(name) ? 'plain' : 'card'] += sheets;
  }
  expect(text).toContain(
    `${totals.card} sheets of stiff paper (160 gsm or 60 lb cover) and ${totals.plain} of plain paper`,
  );
  for (const [, name] of text.matchAll(/([a-z-]+)\.pdf/g)) expect(files).toHaveProperty(name);
});

describe('the Shapes examples', () => {
  test('work through the cat and the three piles', async () => {
    const [, , perception, ending] = (await printed('shapes', { parts: 'rulebook' })).pdfs.rulebook;
    expect(perception.text).toMatch(
      /8 Katka: blue 4 \+ triangle 4.*6 Petra: blue 4 \+ circle 2.*2 Monika: circle 2 \+ square 0/,
    );
    expect(ending.text).toMatch(/5 × 2 \+ 2 = ?12.*4 × 2 \+ 5 = ?13.*3 × 2 \+ 2 = ?8/);
  });

  test('follow the points of the deck', async () => {
    const deck = deckOf(0, {
      'cards/cat.yaml': CAT,
      'deck.yaml': 'points: {shapes: [5, 3, 1], colours: [9, 4, 0]}',
    });
    expect(textOf((await printed(deck, { parts: 'rulebook' })).pdfs.rulebook)).toContain(
      '14 Katka: blue 9 + triangle 5',
    );
  });
});

test('the rules of Shapes let the loser of a card take another, and show the simplest pictures', async () => {
  const { rulebook } = (await printed('shapes', { parts: 'rulebook' })).pdfs;
  expect(rulebook[0].text).toMatch(
    /When everyone holds a card, turn the picture over.*the other player takes another card/,
  );
  expect(rulebook.at(-1).text).toMatch(/These are your simplest pictures.*Try it on a screen/);
});

test.each(LANGS)('the sheets of the box name every piece and part that its steps use, in %s', async (lang) => {
  const [pieces, sleeve, steps] = (await printed('shapes', { parts: 'box', lang })).pdfs.box;
  const { card: _, ...parts } = BOX_PARTS;
  for (const name of Object.values(parts).map((part) => language(lang).say(part))) {
    expect(pieces.text + sleeve.text).toContain(name);
    // Some languages bend the end of a word.
    expect(steps.text.toLowerCase()).toContain(name.toLowerCase().slice(0, 3));
  }
});

describe('Emotions', () => {
  test('has every rule for Novices on the pages that it tells them to read', async () => {
    const { rulebook } = (await printed('emotions', { parts: 'rulebook' })).pdfs;
    const last = Number(/Pages 1 to (\d+) are all/.exec(rulebook[0].text)[1]);
    const text = textOf(rulebook.slice(0, last));
    for (const rule of ['from about age 8', 'The speech bubble', 'The bars', 'clip in their hair', 'Wrong stress'])
      expect(text).toContain(rule);
    expect(rulebook[last].text).toContain('For Enthusiasts');
  });

  test('lists on its first page the supplies that the printed parts need', async () => {
    const supplies = async (parts: string) =>
      /You also need.*?\./.exec(textOf((await printed('emotions', { parts })).pdfs['start-here']))?.[0];
    expect(await supplies('start-here,props,tray')).toMatch(
      /10 paper clips, sticky tape, a hole punch,? and 150 cm of string/,
    );
    expect(await supplies('start-here,tray')).toBe('You also need 2 paper clips.');
    expect(await supplies('start-here,player-aid')).toBeUndefined();
  });

  test('scores its example by the votes shown', async () => {
    const { text } = (await printed('emotions', { parts: 'rulebook' })).pdfs.rulebook[3];
    for (const line of [
      '+2 Fox lead: 2 right votes',
      '+2 Whale voted right: 1 votes on card: 1',
      '+1 Frog voted right: 1 votes on card: 0',
      '+1 Star voted wrong: 0 votes on card: 1',
      '0 Robot voted wrong: 0 votes on card: 0',
    ])
      expect(text).toContain(line);
  });

  test('gives Novices an aid with only their rules', async () => {
    const { pdfs } = await printed('emotions', { parts: 'player-aid', level: 'novice' });
    expect(pdfs['player-aid']).toHaveLength(1);
    expect(textOf(pdfs['player-aid'])).toMatch(/Novice.*Squats.*Mask.*Clap/);
    expect(textOf(pdfs['player-aid'])).not.toMatch(/Babble|Kaleidoscope|Card house|Gesture\.|joker|laundress/);
  });

  test('shows the cards of a deck that has one family and none of the usual names', async () => {
    const emotions = load(data('emotions/emotions.yaml')).map((emotion, index) => ({
      ...emotion,
      name: { en: `Mood ${index}`, cs: `Nálada ${index}`, ru: `Настрой ${index}` },
      family: 'trust',
      id: undefined,
      blend: undefined,
    }));
    const folder = scratch({
      'own/deck.yaml': 'game: emotions\ncard: {width: 70, height: 70}',
      'own/emotions.yaml': JSON.stringify(emotions),
      'own/phrases.yaml': data('emotions/phrases.yaml'),
    });
    const { pdfs } = await printed(join(folder, 'own'), { parts: BOOKLETS.emotions });
    expect(textOf(pdfs.rulebook)).toContain('acts the card Mood 0.');
    expect(textOf(pdfs.rulebook)).not.toContain('Amazement');
  });
});
