import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { deckForStudio } from '../../../src/commands/share.ts';
import { deckIn } from '../../../src/engine/deck/folder.ts';
import { filesInMemory } from '../../../src/engine/files.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { codeInPage, codeOf, filesInCode } from '../../../src/engine/studio/share/code.ts';
import type { EmotionsDeck } from '../../../src/games/emotions/deck/deck.ts';
import { GAMES } from '../../../src/games/index.ts';
import { categoryIcons } from '../../../src/games/shapes/deck/category-icons.ts';
import type { ShapesDeck } from '../../../src/games/shapes/deck/deck.ts';
import type { PixelIcon } from '../../../src/games/shapes/deck/icon.ts';
import { openCard } from '../../../src/games/shapes/edit/editor/card.ts';
import { sceneAfter, sceneOf } from '../../../src/games/shapes/edit/editor/scene.ts';
import { sceneryRemoval } from '../../../src/games/shapes/edit/scenery/index.ts';
import { asNumbers } from '../../../src/games/shapes/picture/picture.ts';
import { scenery } from '../../../src/index.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { sidewaysPhoto } from '../../games/emotions/photo-support.ts';
import { shapedeck } from '../../support/cli.ts';
import { CAT, scratch } from '../../support/files.ts';
import { RICH_ICONS } from '../../support/pictures.ts';
import { BOAT } from '../../support/tables.ts';

const text = (path) => readFileSync(assetPath(path), 'utf8');
const loaded = (source) => loadDeck(source) as Promise<ShapesDeck & EmotionsDeck>;
const opened = (files) => loaded(deckIn(filesInMemory(files), 'deck'));
const codesOf = (work) =>
  work.then(
    () => [],
    ({ problems }) => problems.map(({ code }) => code),
  );
const nearly = (value) => (typeof value === 'number' ? expect.closeTo(value, 1) : value);
const cardsOf = ({ cards }, number = (value) => value) =>
  cards.map(({ id, name, artist, category, answers, picture }) => [
    [id, name, artist?.name, category.id, answers],
    // A square may start at another of its corners.
    picture.map((shape) =>
      asNumbers([shape], 1, (value) => value)
        .sort((a, b) => a - b)
        .map(number),
    ),
  ]);

/** Shares a deck, and opens what arrives. */
async function sent(deck) {
  const source = locateDeck(typeof deck === 'string' ? deck : scratch(deck));
  const { packed } = await deckForStudio(source, ENGLISH);
  const files = await filesInCode(packed.code, GAMES);
  const everything = [...files].map(([path, bytes]) => path + strFromU8(bytes, true)).join();
  return { ...packed, files, everything, before: await loaded(source), after: await opened(files) };
}

describe('a shared deck', () => {
  it('prints the same cards in the same order, and holds nothing else', async () => {
    const [header, ...rows] = BOAT.trim().split('\n');
    const boatAs = (id) => rows.map((row) => `${row.replace(/^boat/, id)},PRIVATE`);
    const { before, after, everything, files, ...facts } = await sent({
      'deck.yaml': `# PRIVATE
$schema: /home/PRIVATE/deck.schema.json
title: "Pets </script> #1"
author: Class 3B
fonts: [./PRIVATE/greek.otf]
categories:
  mammals: {icon: icons/PRIVATE.jpg}
  vehicles: {icon: cards/PRIVATE/zebra.yaml}
print: {out: /home/PRIVATE, lang: nl, back-offset: "1,2"}
`,
      'PRIVATE/greek.otf': readFileSync(assetPath('test/fixtures/fonts/greek.otf')),
      'icons/PRIVATE.jpg': await sidewaysPhoto(),
      'icons/unused.jpg': 'PRIVATE',
      'originals/old.csv': 'PRIVATE',
      'languages/nl.yaml': 'names: # PRIVATE\n  Cat: Kat\n  PRIVATE card: weg\n',
      'cards/PRIVATE/zebra.yaml': `${CAT.replace('mammals', 'vehicles').replace('tail tip', 'PRIVATE')}artist: Ann # PRIVATE\n`,
      'cards/draft.yaml': 'name: Draft\nartist: PRIVATE\ncategory: birds\nshapes: []\n',
      'cards/drawing.svg': text('test/fixtures/drawings/inkscape.svg').replace(
        /<svg\b/,
        '<!-- PRIVATE --><svg data-category="vehicles" data-note="PRIVATE"',
      ),
      'cards/table.csv': [`${header},teacher`, ...['yacht', 'my boat'].flatMap(boatAs)].join('\n'),
    });
    expect(everything).not.toMatch(/PRIVATE|Elm Street|Exif|back-offset/);
    expect(after.cards).toHaveLength(4);
    expect(cardsOf(after)).toEqual(cardsOf({ cards: before.cards.filter(({ id }) => id !== 'draft') }, nearly));
    expect(after.problems.map(({ code }) => code)).toEqual([]);
    expect(facts).toMatchObject({ photos: 1, artists: ['Ann'], fonts: ['greek'], leftOut: ['Draft'] });
    expect(after.settings).toMatchObject({ title: 'Pets </script> #1', credit: { author: 'Class 3B' } });
    expect(after.settings.languages[0].given).toEqual({ names: { Cat: 'Kat' } });
    expect(await sharp(files.get('icons/mammals.jpg')).metadata()).toMatchObject({ width: 240, height: 400 });
  });

  it('keeps the printed name of a card whose id cannot name a file', async () => {
    const [header, ...rows] = BOAT.trim().split('\n');
    const ids = ['a/b', 'a_b', 'deck', '.hidden'];
    const table = [header, ...ids.flatMap((id) => rows.map((row) => row.replace(/^boat/, id)))].join('\n');
    const { after } = await sent({ 'cards/table.csv': table });
    expect(after.cards.map(({ name }) => name)).toEqual(ids);
  });

  it('leaves out the cards that deck.yaml does not print', async () => {
    const { after, leftOut } = await sent({
      'deck.yaml': 'print: {category: vehicles}',
      'cards/boat.csv': BOAT,
      'cards/cat.yaml': CAT,
    });
    expect([after.cards.map(({ id }) => id), after.settings.print]).toEqual([['boat'], {}]);
    expect(leftOut).toMatchObject([{ en: 'Cat' }]);
  });

  it('keeps the look of drawn icons', async () => {
    const { before, after, photos } = await sent({
      'deck.yaml': 'categories: {mammals: {icon: plain.svg}, birds: {icon: rich.svg}}',
      'plain.svg': text('data/shapes-junior/icons/farm.svg'),
      'rich.svg': Object.values(RICH_ICONS)[0],
      'cards/cat.yaml': CAT,
    });
    const [was, now] = await Promise.all(
      [before, after].map((deck) => categoryIcons(deck, deck.settings.categories.slice(0, 2), [])),
    );
    const numbers = (icon) => icon.flatMap(({ outline, paint }) => [...outline.flat(), ...Object.values(paint)]);
    expect(numbers(now.get('mammals'))).toEqual(numbers(was.get('mammals')).map(nearly));
    const { width, height } = (was.get('birds') as PixelIcon).bitmap;
    expect(now.get('birds')).toMatchObject({ rounded: false, bitmap: { width, height } });
    expect(photos).toBe(0);
  });

  it('takes an emotion’s photo as it is printed, without its name or metadata', async () => {
    const emotions = text('data/emotions-junior/emotions.yaml').replace('  family:', '  photo: PRIVATE.jpg\n$&');
    const { before, after, everything, files, photos } = await sent({
      'deck.yaml': 'game: emotions\nhand: 3\n',
      'emotions.yaml': `${emotions}# PRIVATE\n`,
      'phrases.yaml': 'en:\n  plain: ["007", "no", "a: b, #c"] # PRIVATE\n  rhymes: [[One, "Two, three"]]\n',
      'board.yaml': text('data/emotions/board.yaml'),
      'PRIVATE.jpg': await sidewaysPhoto(),
    });
    expect(everything).not.toMatch(/PRIVATE|Elm Street|Exif/);
    expect(photos).toBe(1);
    expect(files.has('board.yaml')).toBe(false);
    const printed = ({ emotions, phrases, board }) =>
      JSON.stringify([emotions, phrases, board], (key, value) => (['place', 'photo'].includes(key) ? null : value));
    expect(printed(after)).toBe(printed(before));
    expect(await sharp(files.get(after.emotions[0].photo.file)).metadata()).toMatchObject({ width: 600, height: 600 });
  });

  it.each([
    ['no-cards', { 'cards/a.yaml': 'category: birds\nshapes: []' }],
    ['schema', { 'cards/cat.yaml': CAT, 'deck.yaml': 'categories: {mammals: {icon: gone.png}}' }],
    ['font', { 'cards/cat.yaml': CAT, 'deck.yaml': 'fonts: [diary.ttf]', 'diary.ttf': 'Dear diary' }],
    ['cut-text', { 'deck.yaml': 'game: emotions', 'phrases.yaml': 'en:\n  plain:\n    - We are #1\n' }],
  ])('is refused with %s', async (code, files) => {
    expect(await codesOf(sent(files))).toEqual([code]);
  });

  it.skipIf(process.platform === 'win32')('takes no font through a link that leads out of the deck', async () => {
    const deck = scratch({ 'cards/cat.yaml': CAT, 'deck.yaml': 'fonts: [greek.otf]' });
    symlinkSync(assetPath('test/fixtures/fonts/greek.otf'), join(deck, 'greek.otf'));
    expect(await codesOf(sent(deck))).toEqual(['outside-link']);
  });
});

describe('a stranger’s code', () => {
  const code = codeOf(new Map([['cards/cat.yaml', CAT]]));
  const refusal = (given) => codesOf(filesInCode(given, GAMES));
  const zipped = (entries) => {
    const data = Buffer.from(zipSync(entries, { level: 1 })).toString('base64url');
    return `shared.1.${data.length}.${data}`;
  };

  it('says that it was cut, wherever that was', async () => {
    for (let end = 'shared.'.length; end < code.length; end++)
      expect(await refusal(code.slice(0, end))).toEqual(['cut-link']);
  });

  it('opens with the end of a sentence after it', async () => {
    expect([...(await filesInCode(`${code}).`, GAMES)).keys()]).toEqual(['cards/cat.yaml']);
  });

  it('never gives another deck when a letter changes', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(code.length - 1), fc.constantFrom(...'Aa0_.%'), async (at, letter) => {
        const outcome = await filesInCode(code.slice(0, at) + letter + code.slice(at + 1), GAMES).catch((e) => e);
        if (outcome instanceof Map) expect([...outcome]).toEqual([['cards/cat.yaml', strToU8(CAT)]]);
        else expect(outcome.problems).toHaveLength(1);
      }),
    ));

  it.each([
    ['version', () => code.replace('shared.1.', 'shared.2.')],
    ['syntax', () => zipped({ t: strToU8('../cat.yaml\0') })],
    ['syntax', () => zipped({ t: strToU8('cards/cat.yaml\0'), 'run.exe': new Uint8Array(1) })],
    ['limit', () => zipped({ t: strToU8(Array.from({ length: 20_500 }, (_, n) => `${n}.yaml\0`).join('\0')) })],
    ['limit', () => zipped({ t: strToU8('deck.yaml\0'), 'big.csv': new Uint8Array(9 * 2 ** 20) })],
    ['limit', () => zipped({ t: new Uint8Array(65 * 2 ** 20) })],
  ])('is refused with %s', async (expected, made) => {
    expect(await refusal(made())).toEqual([expected]);
  });
});

describe('the samples of the first version', () => {
  it('still open: the link', async () => {
    const code = new URLSearchParams(new URL(text('test/fixtures/v3/shared-link.txt')).hash.slice(1)).get('deck');
    const { settings, cards, problems } = await opened(await filesInCode(code, GAMES));
    expect(settings).toMatchObject({ title: 'Kočky', credit: { author: 'Class 3B', licence: 'CC BY 4.0' } });
    expect(cards.map(({ id, artist }) => [id, artist?.name])).toEqual([
      ['boat', undefined],
      ['cat', 'Ann'],
    ]);
    expect(problems).toEqual([]);
  });

  it('still open: the file', async () => {
    const { emotions, unread } = await opened(
      await filesInCode(codeInPage(text('test/fixtures/v3/shared.html')), GAMES),
    );
    expect(emotions.filter(({ photo }) => photo?.bitmap)).toHaveLength(1);
    expect(unread).toEqual([]);
  });
});

it('studio DECK writes one deck into its file and its site, and says what is private in it', () => {
  const home = scratch({ 'pets/cards/cat.yaml': `${CAT}artist: Ann\n`, 'pets/deck.yaml': 'title: Pets & <b>' });
  const { stdout, status } = shapedeck(['studio', 'pets', '--out', 'pets.html', '--site', 'site'], home);
  expect([status, stdout]).toEqual([0, expect.stringContaining('It names who drew the cards: Ann.')]);
  const [file, site] = ['pets.html', 'site/index.html'].map((name) => readFileSync(join(home, name), 'utf8'));
  expect(codeInPage(site)).toBe(codeInPage(file));
  expect(file).toContain('<title>Pets &amp; &lt;b&gt;</title>');
  expect(Buffer.byteLength(file)).toBeLessThan(4e6);
});

it('leaves out and names a card whose artist cannot be printed', async () => {
  const { leftOut, artists, after } = await sent({ 'cards/a.yaml': CAT, 'cards/b.yaml': `artist: محمد\n${CAT}` });
  expect([leftOut.length, artists, after.cards.map(({ id }) => id)]).toEqual([1, [], ['a']]);
});

it('lets a copy take the scenery away from a drawing that was shrunk for it', async () => {
  const drawing = `category: birds
shapes:
  - {shape: square, colour: blue, x: 50, y: 50, size: 98}
  - {shape: circle, colour: pink, x: 50, y: 50, size: 40}
`;
  const deck = scratch({ 'cards/big.yaml': drawing });
  expect((await scenery(deck, { write: true })).cards[0].scenes[0].fit.scale).toBeLessThan(1);
  const { source, settings } = (await sent(deck)).after;
  const { shapes } = openCard(source.read('cards/big.yaml'), settings.names);
  expect(sceneAfter(sceneOf(shapes), sceneryRemoval(shapes)).entries).toMatchObject([{ size: 98 }, { size: 40 }]);
});
