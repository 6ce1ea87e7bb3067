import { expect, test } from 'vitest';
import { deckIn } from '../../../../src/engine/deck/folder.ts';
import { readSettings } from '../../../../src/engine/deck/settings.ts';
import { filesInMemory } from '../../../../src/engine/files.ts';
import { language } from '../../../../src/engine/language/built-in.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { deckFile, readEmotionsDeck } from '../../../../src/games/emotions/deck/reader.ts';

import { copiedEmotion, itemsOf, newEmotion, withPart } from '../../../../src/games/emotions/edit/emotions.ts';
import { editedFile } from '../../../../src/games/emotions/edit/files.ts';
import { phrasesOfKind, withPhrase } from '../../../../src/games/emotions/edit/phrases.ts';
import { GAMES } from '../../../../src/games/index.ts';

function deckOf(files = {}) {
  const source = deckIn(filesInMemory(new Map(Object.entries({ 'deck.yaml': 'game: emotions', ...files }))), 'mine');
  return readEmotionsDeck(source, readSettings(source, GAMES));
}
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
const builtIn = (deck, stem) => textOf(deckFile(deck.source, deck.settings, stem));

test('a part of a face is one line of a copy of the built-in file, and a plain one is none', () => {
  const deck = deckOf();
  const text = builtIn(deck, 'emotions');
  const mouth = /mouth: .*/.exec(text)[0];
  expect(textOf(editedFile(deck, 'emotions', withPart(0, 'mouth', 'roar')))).toBe(text.replace(mouth, 'mouth: roar'));
  expect(textOf(editedFile(deck, 'emotions', withPart(0, 'mouth', 'level')))).toBe(text.replace(`    ${mouth}\n`, ''));
});

test('new emotions and copies get names of their own, and a name that is taken is refused', () => {
  const one = editedFile(deckOf(), 'emotions', newEmotion(deckOf(), 'Joy', 'Oh!')).deck;
  expect(itemsOf(one).at(-1).id).toBe('joy-2');
  const two = editedFile(one, 'emotions', copiedEmotion(one, 0, 'Joy')).deck;
  expect(two.emotions[1]).toMatchObject({ name: 'Joy 3', face: one.emotions[0].face });
  expect(() => editedFile(one, 'emotions', [{ set: [0, 'name'], value: 'Joy' }])).toThrow(/already used/);
});

test('phrases are changed, added and removed in the language that is printed', () => {
  let deck = deckOf({ 'phrases.yaml': 'cs:\n  plain: [Ahoj]\n' });
  const change = (...given) => {
    const edited = editedFile(deck, 'phrases', withPhrase(deck, ENGLISH, ...given));
    deck = edited.deck;
    return textOf(edited);
  };
  expect(change('plain', 1, 'Nazdar')).toBe('cs:\n  plain: [Ahoj, "Nazdar"]\n');
  expect(change('rhymes', 0, 'ene\nbene')).toBe('cs:\n  plain: [Ahoj, "Nazdar"]\n  rhymes: [[ene, bene]]\n');
  expect(change('rhymes', 0)).toBe('cs:\n  plain: [Ahoj, "Nazdar"]\n');
});

test('changing a borrowed phrase keeps the others', () => {
  const [deck, russian] = [deckOf({ 'phrases.yaml': 'en: {plain: [a, b]}\ncs: {plain: [c]}\n' }), language('ru')];
  const edited = editedFile(deck, 'phrases', withPhrase(deck, russian, 'plain', 0, 'Да')).deck;
  expect(phrasesOfKind(edited, russian, 'plain')).toEqual(phrasesOfKind(deck, russian, 'plain').with(0, 'Да'));
  expect(phrasesOfKind(edited, ENGLISH, 'plain')).toEqual(['a', 'b']);
});

test('a house gets a mode and loses it, also the last of its path', () => {
  const deck = deckOf({ 'board.yaml': 'green:\n  2: squats\n' });
  expect(textOf(editedFile(deck, 'board', [{ set: ['green', '3'], value: 'mask' }]))).toBe(
    'green:\n  2: squats\n  3: mask\n',
  );
  expect(editedFile(deck, 'board', [{ set: ['green', '2'], value: undefined }]).deck.board).toEqual({
    green: {},
    red: {},
  });
});
