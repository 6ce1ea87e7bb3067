import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { remix } from '../../../../src/commands/remix.ts';
import { balanceOf } from '../../../../src/games/shapes/deck/balance.ts';
import { cardYaml } from '../../../../src/games/shapes/edit/card-writer.ts';
import { fairnessFaults } from '../../../../src/games/shapes/picture/fairness.ts';
import { dominantOf } from '../../../../src/games/shapes/rules/answers.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { shapedeck } from '../../../support/cli.ts';
import { CAT, scratch } from '../../../support/files.ts';

const original = await loadDeck(locateDeck('shapes'));
const contents = (deck) => deck.files().map((file) => Buffer.from(deck.read(file).bytes).toString());

test.each([1, 2026])(
  'seed %i changes every answer of every card, and keeps pictures, locks and balance',
  async (seed) => {
    const folder = scratch();
    expect((await remix(locateDeck('shapes'), seed, folder)).problems).toEqual([]);
    const deck = await loadDeck(locateDeck(folder));
    const balance = balanceOf(deck.cards);
    expect(deck.problems).toEqual([]);
    expect(deck.cards.map(({ id }) => id)).toEqual(original.cards.map(({ id }) => id));
    deck.cards.forEach(({ answers, picture }, index) => {
      const before = original.cards[index];
      expect(answers.missing).not.toBe(before.answers.missing);
      expect(answers.unique).not.toBe(before.answers.unique);
      expect(dominantOf(answers)).not.toBe(dominantOf(before.answers));
      const fixed = (shapes) => shapes.map(({ figure, colour, origin }) => [figure, origin.lock && colour]);
      expect(fixed(picture)).toEqual(fixed(before.picture));
    });
    for (const role of ['missing', 'unique', 'dominant']) {
      expect(Object.values(balance[role]).filter((cards) => cards < 5 || cards > 7)).toEqual([]);
    }
    expect(balance.giveaways).toEqual([]);
    const fair = ({ cards }) => cards.filter(({ picture }) => fairnessFaults(picture).length === 0).length;
    expect(fair(deck)).toBeGreaterThanOrEqual(fair(original));
  },
);

test('a seed always gives the same deck, with its comments and settings, and another seed another', () => {
  const cards = Object.fromEntries(['a', 'b', 'c'].map((id) => [`deck/cards/${id}.yaml`, `# by Eva\n${CAT}`]));
  const folder = scratch({ ...cards, 'deck/deck.yaml': 'title: 3B # ours\n' });
  const run = (seed, out) => {
    expect(shapedeck(['remix', 'deck', '--seed', seed, '--out', out], folder).status).toBe(0);
    return contents(locateDeck(join(folder, out)));
  };
  const first = run('7', 'one');
  expect(run('7', 'two')).toEqual(first);
  expect(run('8', 'three')).not.toEqual(first);
  expect(first[0]).toMatch(/^# by Eva\n/);
  expect(readFileSync(join(folder, 'one/deck.yaml'), 'utf8')).toBe('title: 3B # ours\n');
});

test('it writes into no folder that holds files, and remixes no broken deck', () => {
  const folder = scratch({ 'cat.yaml': CAT, 'mine/notes.txt': 'mine', 'bad.yaml': CAT.replaceAll('yellow', 'pink') });
  expect(shapedeck(['remix', 'cat.yaml', '--seed', '1', '--out', 'mine'], folder).status).toBe(1);
  expect(readdirSync(join(folder, 'mine'))).toEqual(['notes.txt']);
  expect(shapedeck(['remix', 'bad.yaml', '--seed', '1', '--out', 'new'], folder).status).toBe(1);
  expect(shapedeck(['remix', 'cat.yaml', '--seed', 'one', '--out', 'new'], folder).status).toBe(2);
  expect(readdirSync(folder)).not.toContain('new');
});

test('a card that is locked all over is kept, with a warning', async () => {
  const folder = scratch({ 'cat.yaml': CAT.replaceAll('{part:', '{lock: true, part:') });
  const { problems } = await remix(locateDeck(folder), 1, scratch());
  expect(problems).toMatchObject([{ code: 'unchanged', card: 'cat' }]);
});

test('a card that is written out afresh has the same answers and no new problems', async () => {
  const files = Object.fromEntries(
    original.cards.map((card) => [`${card.id}.yaml`, cardYaml(card, card.picture, original.settings.names)]),
  );
  const deck = await loadDeck(locateDeck(scratch(files)));
  expect(deck.problems).toEqual([]);
  const summary = ({ cards }) => Object.fromEntries(cards.map(({ id, name, answers }) => [id, { name, answers }]));
  expect(summary(deck)).toEqual(summary(original));
});

test('the schemas that its files point at come along', async () => {
  const pointer = (path) => `# yaml-language-server: $schema=${path}\n`;
  const [folder, out] = [
    scratch({
      'deck.yaml': `${pointer('schema/deck.schema.json')}title: Ours\n`,
      'schema/deck.schema.json': '{"title": "ours"}',
      'cards/a.yaml': pointer('../schema/card.schema.json') + CAT,
      'cards/b.yaml': pointer('../../card.schema.json') + CAT,
    }),
    join(scratch(), 'new'),
  ];
  await remix(locateDeck(folder), 1, out);
  expect(readdirSync(join(out, 'schema')).sort()).toEqual(['card.schema.json', 'deck.schema.json']);
  expect(readFileSync(join(out, 'schema/deck.schema.json'), 'utf8')).toBe('{"title": "ours"}');
  expect(readdirSync(join(out, '..'))).toEqual(['new']);
});
