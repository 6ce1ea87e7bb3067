import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { init } from '../../../src/commands/init.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { deckOf } from '../../support/cards.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';

const CAT = readFileSync(assetPath('data/shapes/cards/mammals/cat.yaml'));
const BOAT = readFileSync(assetPath('test/fixtures/drawings/figma.svg'));
const summary = ({ cards, problems }) => [
  ...cards.map(({ id }) => id),
  ...problems.map(({ code, file }) => `${code} ${file}`),
];

test('exports and remixes inside a deck are not its cards, wherever they lie', async () => {
  const made = scratch({ 'deck/cat.yaml': CAT });
  for (const command of [
    'export svg deck --parts picture-cards --out made/shop',
    'remix deck --seed 1 --out made/again',
  ])
    expect(shapedeck(command.split(' '), made).status).toBe(0);
  for (const [card, inside] of [
    ['cat.yaml', '.'],
    ['cards/cat.yaml', '.'],
    ['cards/cat.yaml', 'cards'],
  ]) {
    const folder = scratch({ [card]: CAT });
    cpSync(join(made, 'made'), join(folder, inside), { recursive: true });
    expect(summary(await loadDeck(locateDeck(folder)))).toEqual(['cat']);
  }
});

test("cards that share a folder with a build's files are read", async () => {
  const files = {
    'pets/cat.yaml': CAT,
    'pets/manifest.json': '{"generator": "shapedeck"}',
    'pets/cut/a.svg': '<!-- generator: shapedeck -->',
  };
  expect(summary(await deckOf(files))).toEqual(['cat']);
});

test('a folder of nothing but decks is read as one', async () => {
  expect(summary(await deckOf({ 'README.md': '', 'a/cards/cat.yaml': CAT, 'b/cards/tom.yaml': CAT }))).toEqual([
    'cat',
    'tom',
  ]);
});

test('a folder of cards beside cards/ is named once, and other folders are not', async () => {
  const deck = await deckOf({
    'cards/cat.yaml': CAT,
    'more/deep/a.yaml': CAT,
    'more/deep/b.yaml': CAT,
    'vehicles/boat.svg': BOAT,
    'art/logo.svg': '<svg viewBox="0 0 9 9"><circle r="3"/></svg>',
    'notes/list.yaml': 'to do: print',
    '#drafts/a.yaml': CAT,
  });
  expect(summary(deck).sort()).toEqual(['cat', 'unread-file more/deep/a.yaml', 'unread-file vehicles/boat.svg']);
});

test("init keeps the output out of git, and leaves a repository's own list alone", async () => {
  const [fresh, repository] = [scratch(), scratch({ '.gitignore': 'mine' })];
  for (const folder of [fresh, repository]) await init(folder, { lang: ENGLISH });
  expect([fresh, repository].map((folder) => readFileSync(join(folder, '.gitignore'), 'utf8'))).toEqual([
    'out/\n',
    'mine',
  ]);
});

test("init's untouched deck is even, and neither check nor build warns", async () => {
  const folder = scratch();
  await init(folder, { lang: ENGLISH });
  const [checked, built] = [['check'], ['build', '--parts', 'picture-cards']].map((command) =>
    JSON.parse(shapedeck([...command, '--json'], folder).stdout),
  );
  expect(checked).toMatchObject({ problems: [], balance: { even: true, giveaways: [] } });
  expect(built.problems).toEqual([]);
});
