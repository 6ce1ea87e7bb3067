import { describe, expect, it } from 'vitest';
import { type Box, centreOf, grow, overlapArea } from '../../../src/engine/core/geometry.ts';
import { range } from '../../../src/engine/core/list.ts';
import { allLanguages, language } from '../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { BOOKLET } from '../../../src/games/common/words.ts';
import { type EmotionsDeck, phrasesIn } from '../../../src/games/emotions/deck/deck.ts';
import { textProblems } from '../../../src/games/emotions/print/cards/fitting.ts';
import { ACTION_RULES } from '../../../src/games/emotions/print/cards/words.ts';
import { EMOTIONS_TERMS, FAMILY_NAMES } from '../../../src/games/emotions/rules/words.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built } from '../../support/build.ts';
import { scratch } from '../../support/files.ts';
import type { PdfPage } from '../../support/pdf.ts';

const LANGS = allLanguages().map(({ code }) => code);
const load = async (name: string) => (await loadDeck(locateDeck(name))) as EmotionsDeck;
const deck = await load('emotions');
const ownDeck = (files: Record<string, string>) => scratch({ 'deck.yaml': 'game: emotions\n', ...files });
const bare = (words: string) => words.replace(/\s|\*\*/g, '');

/** The letters on one side of a card, all of which must be 4 mm inside its cut. */
function textOn(pages: PdfPage[], slot: Box & { page: number }) {
  const letters = pages[slot.page - 1].letters().filter(({ box }) => overlapArea(box, grow(slot, 1)) > 0);
  const strays = letters.filter(({ box }) => overlapArea(box, grow(slot, -3.95)) < box.width * box.height - 1e-6);
  expect(strays).toEqual([]);
  return letters.map(({ letter }) => letter).join('');
}

describe.each(LANGS)('the cards in %s', (lang) => {
  it('show each emotion and each rule whole', async () => {
    const { pieces, pages, problems } = await built('emotions', { parts: 'emotion-cards', lang });
    const front = (id: string) => textOn(pages, pieces.find((piece) => piece.id === id).front);
    expect(problems).toEqual([]);
    for (const { id, name, exclamation, family, blend = family } of deck.emotions) {
      const text = front(id);
      expect(text.split(bare(language(lang).say(name))).length, `${id}, on top and on the spine`).toBeGreaterThan(2);
      for (const words of [exclamation, FAMILY_NAMES[family], FAMILY_NAMES[blend]])
        expect(text).toContain(bare(language(lang).say(words)));
    }
    for (const [id, rule] of Object.entries(ACTION_RULES)) {
      expect(front(id)).toContain(bare(language(lang).say(rule)));
      expect(front(id)).toContain(bare(language(lang).say(BOOKLET.houseRule)));
    }
  });

  it('have 48 phrases or more, a dozen of them rhymes, and then Coolness and Silliness', async () => {
    const { pieces, pages } = await built('emotions', { parts: 'phrase-cards', lang });
    const phrases = phrasesIn(deck, language(lang));
    expect(new Set(phrases.map(({ text }) => text)).size).toBeGreaterThanOrEqual(48);
    expect(phrases.filter(({ rhymes }) => rhymes).length).toBeGreaterThanOrEqual(12);
    expect(pieces.map(({ kind }) => kind)).toEqual([...phrases.map(() => 'phrase'), 'coolness']);
    for (const [index, { text }] of phrases.entries()) expect(textOn(pages, pieces[index].front)).toContain(bare(text));
    expect(textOn(pages, pieces.at(-1).front)).toContain(language(lang).say(EMOTIONS_TERMS.coolness));
    expect(textOn(pages, pieces.at(-1).back)).toContain(language(lang).say(EMOTIONS_TERMS.silliness));
  });
});

describe('the secret back', () => {
  it('is the same on every kind of card and either way up, and is not the phrases’', async () => {
    const only = `${deck.emotions[0].id},clap,black-joker`;
    const secret = await built('emotions', { parts: 'emotion-cards', only });
    const phrase = await built('emotions', { parts: 'phrase-cards' });
    /** The green of a back, at any point from its centre. */
    const backOf = async ({ pages, pieces }, index: number, turn = 1) => {
      const { back } = pieces[index];
      const raster = await pages[back.page - 1].raster(10);
      const [x, y] = centreOf(back);
      return (right: number, down: number) => raster.at([x + turn * right, y + turn * down])[1];
    };
    const first = await backOf(secret, 0);
    const points = range(55 * 85).map((step) => [(step % 55) - 27, Math.floor(step / 55) - 42]);
    // Edges fall on other pixels from slot to slot, so each point is compared with the pixels round it.
    const nudges = [-0.2, -0.1, 0, 0.1, 0.2];
    const unlike = (other: typeof first) =>
      points.filter(([x, y]) => {
        const near = nudges.flatMap((right) => nudges.map((down) => first(x + right, y + down)));
        return other(x, y) < Math.min(...near) - 16 || other(x, y) > Math.max(...near) + 16;
      }).length;

    expect(secret.pieces.map(({ kind }) => kind)).toEqual(['emotion', 'mini-game', 'joker']);
    for (const { back } of secret.pieces) expect(textOn(secret.pages, back)).toBe('EmotionsEmotions');
    expect(unlike(await backOf(secret, 1))).toBe(0);
    expect(unlike(await backOf(secret, 2))).toBe(0);
    expect(unlike(await backOf(secret, 0, -1))).toBe(0);
    expect(unlike(await backOf(phrase, 0))).toBeGreaterThan(points.length / 4);
  });
});

it('prints every action card for enthusiasts, and only Clap for novices', async () => {
  const actions = async (level: string) => {
    const { pieces } = await built('emotions', { parts: 'emotion-cards', level, sides: 'backs' });
    expect(pieces.filter(({ kind }) => kind === 'emotion')).toHaveLength(deck.emotions.length);
    return pieces.filter(({ kind }) => kind !== 'emotion').map(({ id }) => id);
  };
  expect(await actions('novice')).toEqual(['clap']);
  expect(await actions('enthusiast')).toEqual(['clap', 'gesture', 'word', 'colour-joker', 'black-joker']);
});

it.each(['square-70', 'square-80', 'square-89', 'poker', 'mini-euro'])(
  'fits all its text on %s cards',
  async (card) => {
    const folder = ownDeck({ 'deck.yaml': `game: emotions\ncard: ${card}\n` });
    expect(textProblems(await load(folder), ENGLISH)).toEqual([]);
    const only = `${deck.emotions.at(-1).id},word,colour-joker`;
    const { pieces, pages } = await built(folder, { parts: 'emotion-cards', lang: 'ru', only });
    expect(pieces).toHaveLength(3);
    for (const { front } of pieces) expect(textOn(pages, front)).not.toBe('');
  },
);

describe('text that cannot be printed', () => {
  const emotion = (name: string, exclamation: string) =>
    `- name: {en: Glee, cs: Veselí, ru: ${name}}\n  family: joy\n  strength: 1\n  exclamation: ${exclamation}\n  face: {tilt: 3}\n`;
  const problemsIn = async (files: Record<string, string>) => textProblems(await load(ownDeck(files)), ENGLISH);

  it('is an error in any language, whose hint says how much would fit', async () => {
    const name = 'Ж'.repeat(40);
    const problems = await problemsIn({ 'emotions.yaml': emotion(name, 'Yay!') });
    expect(problems).toMatchObject([
      { severity: 'error', code: 'text-fit', card: 'glee', file: 'emotions.yaml', line: 1 },
    ]);
    const most = Number(/about (\d+)/.exec(ENGLISH.say(problems[0].hint))[1]);
    expect(await problemsIn({ 'emotions.yaml': emotion(name.slice(0, most), 'Yay!') })).toEqual([]);
    expect(await problemsIn({ 'emotions.yaml': emotion(name.slice(0, most + 1), 'Yay!') })).toHaveLength(1);
  });

  it('is reported once, though three languages share it', async () => {
    const long = 'on and on '.repeat(48);
    const problems = await problemsIn({
      'emotions.yaml': emotion('Веселье', long),
      'phrases.yaml': `en:\n  plain:\n    - Hello.\n    - ${long}\n`,
    });
    expect(problems).toMatchObject([
      { code: 'text-fit', card: 'glee' },
      { code: 'text-fit', card: 'phrase-2', file: 'phrases.yaml', line: 4 },
    ]);
  });

  it('is one error, with its line, if no font has a letter', async () => {
    const folder = ownDeck({ 'phrases.yaml': 'en:\n  plain:\n    - Here comes the 猫.\n    - Here comes the cat.\n' });
    const { problems } = await built(folder, { parts: 'phrase-cards', skipInvalid: true });
    expect(problems.filter(({ code }) => code === 'missing-letter')).toMatchObject([
      { severity: 'error', card: 'phrase-1', file: 'phrases.yaml', line: 3 },
    ]);
  });
});
