import { expect, test } from 'vitest';
import { check } from '../../../../src/commands/check.ts';
import { scoreLog } from '../../../../src/commands/score.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { locateDeck } from '../../../../src/node/locate.ts';
import { CAT, scratch } from '../../../support/files.ts';
import { BOAT } from '../../../support/tables.ts';

const said = async (files) =>
  (await check(locateDeck(scratch(files)))).problems.map(
    ({ severity, code, file = '', message }) => `${severity} ${code} ${file}: ${ENGLISH.say(message)}`,
  );
const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const card = (head) => CAT.replace(/^name:.*(\n .*)*/m, head);

test.each(['fods', 'ods', 'xlsb', 'odg', 'fodg', 'drawio'])('a .%s file is named as not read', async (extension) => {
  expect(await said({ 'cards/cat.yaml': CAT, [`cards/more.${extension}`]: 'x' })).toEqual(
    saying(`^warning unread-file cards/more.${extension}`),
  );
});

test('a deck with no cards names the files that it has', async () => {
  expect(await said({ 'cards/cat.png': 'x' })).toEqual(
    saying(/^error no-cards/, /^warning unread-file cards\/cat.png/),
  );
  expect(await said({ 'cards/cat.png': 'x', 'cards/cat.yaml': CAT })).toEqual([]);
});

test('a stray byte in a UTF-8 table is named', async () => {
  const [before, after] = BOAT.replace('card,category', 'karta,kategorie')
    .replace('part', 'část')
    .split(/(?<=sun)/);
  const table = Buffer.concat([Buffer.from(before), Buffer.from([0x92]), Buffer.from(after)]);
  expect(await said({ 'cards/t.csv': table })).toEqual(saying(/^error encoding .* stray byte .*"sun\?"/));
});

test.each(['name', 'artist'])('a %s that loses its middle is a warning', async (key) => {
  const words = 'The very long name of a cat that sat on the mat ';
  expect(await said({ 'cards/cat.yaml': card(`${key}: ${words}`) })).toEqual([]);
  expect(await said({ 'cards/cat.yaml': card(`${key}: ${words.repeat(2)}`) })).toEqual(
    saying(/^warning text-fit cards\/cat.yaml: .* printed as "The very.*….* mat"/),
  );
});

test.each(['constructor', 'prototype', '__proto__', 'valueof'])('%s is an id like any other', async (id) => {
  const files = {
    'deck.yaml': `categories:\n  ${id}: {name: Builders}`,
    [`cards/${id}.yaml`]: CAT.replace(/^category:.*/m, `category: ${id}`),
  };
  expect(await said(files)).toEqual([]);
  const { cards } = await loadDeck(locateDeck(scratch(files)));
  expect(cards).toMatchObject([{ id, category: { id, name: 'Builders' } }]);
});

test('a log with no piles or votes yet has no result', async () => {
  const players = ['Ann', 'Ben', 'Cy', 'Di'];
  const { state } = await scoreLog({ game: 'perception', players, final: {} });
  expect(state).toMatchObject({ finished: false, winners: [] });
  for (const opening of [undefined, { votes: {} }])
    await expect(scoreLog({ game: 'emotions', players, opening })).rejects.toThrow('has not begun');
  await expect(scoreLog({ game: 'emotions', players, opening: { votes: { Ann: 'Ben', Ben: 'Ann' } } })).rejects.toThrow(
    'tied',
  );
});
