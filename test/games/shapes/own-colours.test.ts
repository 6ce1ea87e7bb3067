import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff } from '../../../src/commands/diff.ts';
import { remix } from '../../../src/commands/remix.ts';
import { allLanguages, language } from '../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { coloursOf } from '../../../src/games/shapes/deck/colours.ts';
import { CHOICES } from '../../../src/games/shapes/rules/features.ts';
import { namesOfIds } from '../../../src/games/shapes/rules/names.ts';
import { COLOUR_NAMES } from '../../../src/games/shapes/rules/words.ts';
import { cardAnswers, loadDeck, replayLog } from '../../../src/index.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { built, deckOf } from '../../support/build.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';
import { SEA_COUNTS, SEA_SETTINGS, seaDeck, seaTable } from '../../support/sea.ts';

const BUILT_IN = { blue: '#1f6fc4', pink: '#f2679f', yellow: '#ffc928' };
const SLOTS = /blue|pink|yellow/i;
const colours = (palette) => coloursOf(palette, BUILT_IN, [], () => ({}));
const textOf = async (deck, flags) => (await built(deck, flags)).pages.map(({ text }) => text).join(' ');

test('every choice is read back from its id and from its name in every language', () => {
  const ids = fc.shuffledSubarray([...Object.keys(COLOUR_NAMES), 'sand', 'sky-blue', 'sea green'], {
    minLength: 3,
    maxLength: 3,
  });
  fc.assert(
    fc.property(ids, (three) => {
      const names = namesOfIds(three);
      for (const choice of CHOICES)
        for (const typed of [names.id(choice), ...allLanguages().map((lang) => lang.say(names.name(choice)))])
          expect(names.choice(typed), typed).toBe(choice);
    }),
    { numRuns: 20 },
  );
});

test('a colour takes its grammar from the language, or from the deck', () => {
  const sand = { colour: '#f39200', name: { en: 'sand', cs: 'písková' }, circle: { cs: 'pískový kruh' } };
  const { names } = colours({ červená: '#e30613', moss: { colour: '#009640', name: 'green' }, sand });
  const said = (code) =>
    ['červená-circle', 'moss-square', 'sand-circle', 'sand-square'].map((id) =>
      language(code).say(names.name(names.choice(id))),
    );
  expect(said('cs')).toEqual(['červený kruh', 'zelený čtverec', 'pískový kruh', 'čtverec (písková)']);
  expect(said('en')).toEqual(['red circle', 'green square', 'sand circle', 'sand square']);
});

test.each([
  ['blue', ['#0b5fa5', '#000080', '#87ceeb', '#008080'], 'blue'],
  ['pink', ['#ff00ff', '#e6007e', '#ffc0cb'], 'pink'],
  ['yellow', ['#ffff00', '#ffd700', '#f5b400'], 'yellow'],
  ['blue', ['#009640', '#00ff00'], 'green'],
  ['pink', ['#e30613'], 'red'],
  ['pink', ['#800080', '#6a1b9a'], 'purple'],
  ['yellow', ['#ff7f00', '#ffa500', '#f39200', '#ff9900', '#f5a623', '#ffb347', '#ffaa00'], 'orange'],
  ['yellow', ['#8b4513'], 'brown'],
  ['blue', ['#000000'], 'black'],
  ['blue', ['#808080'], 'grey'],
])('%s painted %j is called %s', (id, paints, word) => {
  for (const paint of paints) expect(ENGLISH.say(colours({ [id]: paint }).names.name(id)), paint).toBe(word);
});

test('two colours that go by one word are told apart', () => {
  const { names } = colours({ blue: '#005020', yellow: '#80e080' });
  expect(['blue-circle', 'yellow'].map((id) => ENGLISH.say(names.name(id)))).toEqual([
    'green circle (dark)',
    'green (light)',
  ]);
});

test.each([
  ['{red: red, green: green}', 'exactly three'],
  ['{red: red, blue: blue, pink: pink, yellow: gold}', 'exactly three'],
  ['{bleu2: navy}', 'did you mean "blue"'],
  ['{red: red, circle: green, sand: tan}', 'cannot be a colour'],
  ['{red: red, sky-blue: green, sky blue: tan}', 'the same word'],
])('the palette %s is refused', async (palette, words) => {
  await expect(loadDeck(seaDeck({ 'deck.yaml': `\npalette: ${palette}` }))).rejects.toThrow(
    new RegExp(`deck.yaml:2: .*${words}`),
  );
});

test('JSON and manifests use the ids of the deck', async () => {
  const deck = seaDeck();
  const card = await cardAnswers('wal', { deck });
  expect(card).toMatchObject({
    counts: { 'red-triangle': 5, 'green-circle': 1 },
    points: { red: 4, green: 2, orange: 0 },
    dominant: { colour: 'red' },
    missing: 'orange-circle',
    unique: 'green-circle',
    choices: { 'green-red': 6, 'orange-red': 4, 'green-orange': 2 },
  });
  const { manifest } = await built(deck, { parts: 'picture-cards,choice-cards', only: 'wal,red and green' });
  expect(manifest.pieces).toMatchObject([{ answers: { missing: 'orange-circle' } }, { id: 'green-red' }]);
  const remixed = await remix(locateDeck(deck), 1, join(scratch(), 'new'));
  const after = await loadDeck(remixed.folder);
  expect(after.ok).toBe(true);
  expect(JSON.stringify([manifest, await loadDeck(deck), remixed.balance, after.cards])).not.toMatch(SLOTS);
});

test('problems, points and fix speak of the colours of the deck, and fix writes them as they were typed', () => {
  const words = {
    headings: 'karta;název;kategorie;tvar;barva;x;y;velikost',
    shapes: ['trojúhelník', 'kruh', 'čtverec'],
    colours: ['červená', 'zelená', 'oranžová'],
  };
  const deck = seaDeck({ 'cards/meer.csv': seaTable(words, { ...SEA_COUNTS, wal: [5, 3, 2, 4, 1, 2, 2, 1, 2] }) });
  const points = shapedeck(['points', 'wal'], deck);
  expect(points.stderr).toContain('green circle and orange circle each occur once');
  const fixed = shapedeck(['fix', '--write', '--json'], deck);
  expect(fixed.json).toMatchObject({ ok: true, cards: [{ card: 'wal', written: true }] });
  expect(points.stdout + points.stderr + fixed.stdout).not.toMatch(SLOTS);
  expect(readFileSync(join(deck, 'cards/meer.csv'), 'utf8')).not.toMatch(/red|green|orange|modr|růž|žlut/);
});

test('a built-in colour is unknown in a deck that has others', async () => {
  const { problems } = await loadDeck(seaDeck({ 'cards/meer.csv': seaTable().replace(';red;', ';blue;') }));
  expect(problems.at(-1)).toMatchObject({ line: 2, hint: 'use red, green or orange' });
});

test('a log with saved answers in own colours replays with no deck', async () => {
  const { category, points, missing, unique } = await cardAnswers('wal', { deck: seaDeck() });
  const round = { card: 'wal', picks: { A: 'red+green', B: 'orange circle' } };
  const log = { game: 'perception', players: ['A', 'B'], boxSize: 3 };
  const saved = await replayLog({ ...log, rounds: [{ ...round, answers: { category, points, missing, unique } }] });
  expect(saved.rounds[0][0]).toBe('A: red 4 + green 2 = 6, first, takes the picture');
  expect(await replayLog({ ...log, rounds: [round] }, { deck: seaDeck() })).toEqual(saved);
  const other = { ...log, colours: ['red', 'green', 'orange'], rounds: [{ ...round, card: 'cat' }] };
  await expect(replayLog(other)).rejects.toThrow('other colours than this log');
});

test('a repainted blue builds, with a hint, and no booklet calls it blue', async () => {
  const deck = deckOf(4, { 'deck.yaml': 'palette:\n  blue: "#009640"' });
  const { ok, problems, cards } = await loadDeck(deck);
  expect([ok, problems[0]]).toMatchObject([
    true,
    { code: 'colour-name', line: 2, hint: expect.stringContaining('rename') },
  ]);
  expect(cards[0].points).toHaveProperty('blue');
  const text = await textOf(deck, { parts: 'rulebook' });
  expect(text).toContain('green, pink and yellow');
  expect(text).not.toContain('blue');
});

test('in mono the rulebook speaks of fills, and with patterns it gives their key', async () => {
  const mono = await textOf(seaDeck(), { parts: 'rulebook', ink: 'mono' });
  expect(mono).toMatch(/solid red striped green wavy orange/);
  expect(mono).toMatch(/There is no (solid|striped|wavy) (triangle|circle|square)/);
  expect(await textOf(seaDeck(), { parts: 'rulebook', patterns: true })).toMatch(/red solid green striped orange wavy/);
});

test('a back shows the name, --only takes it, and diff says when it changes', async () => {
  const [deck, out] = [seaDeck(), scratch()];
  const { pages } = await built(deck, { only: 'name wal' });
  expect(pages[1].text).toContain('Name wal');
  await built(deck, { out });
  writeFileSync(join(deck, 'cards/meer.csv'), seaTable().replaceAll('Name wal', 'Orca'));
  expect((await diff(locateDeck(deck), out)).changes).toMatchObject([
    { id: 'wal', front: false, back: true, name: { from: 'Name wal', to: 'Orca' } },
  ]);
});

test('a deck with its own categories prints only those, and says how to play with them', async () => {
  const backs = await textOf(seaDeck(), { parts: 'choice-cards' });
  expect(backs).toMatch(/Schiffe/);
  expect(backs).not.toMatch(/Vehicles|Mammals/);
  expect(await textOf(seaDeck(), { parts: 'rulebook' })).toContain('use the 2 that show a drawing');
  const one = seaDeck({
    'deck.yaml': SEA_SETTINGS.replace(/ {2}schiffe.*/, ''),
    'cards/meer.csv': seaTable().replaceAll('Schiffe', 'Tiere'),
  });
  expect(await textOf(one, { parts: 'rulebook' })).toMatch(/Three games.*leave this game out/);
});

test('a log may still pick a built-in category that once filled up the cards', async () => {
  const log = {
    game: 'category',
    players: ['A', 'B'],
    rounds: [{ card: 'boot', picks: { A: 'vehicles', B: 'schiffe' } }],
  };
  const { rounds } = await replayLog(log, { deck: seaDeck() });
  expect(rounds[0]).toEqual(['B: Schiffe, right, takes the picture', 'A: Vehicles, wrong']);
});
