import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { sentence } from '../../../src/engine/language/messages.ts';
import { deckOf } from '../../support/cards.ts';
import { CAT } from '../../support/files.ts';

const FAR = `${'\n# a note'.repeat(11)}\ntitle: Sea`;
const emotion = (exclamation) =>
  `- name: Glad\n  family: joy\n  strength: 1\n  face: {}\n  exclamation: ${exclamation}\n`;

async function firstError(file, text) {
  const files = { 'deck.yaml': 'game: emotions', [file]: text };
  const { problems } = await deckOf(files).catch((failure) => failure);
  const problem = problems.find(({ severity }) => severity === 'error');
  return `${problem.line}: ${sentence(problem, ENGLISH)}`;
}

test.each([
  ['deck.yaml', `version: 1\npalette: {blue: #00695c, pink: red}${FAR}`, /^2: #00695c is read as a comment.*"#00695c"/],
  ['deck.yaml', 'palette: {\n  blue: #00695c,\n  pink: red\n  }', /^2: #00695c is read as a comment/],
  ['deck.yaml', 'palette:\n  blue: #00695c', /^2: .*quotes/],
  ['deck.yaml', `categories: {a: {name: Room #5}}${FAR}`, /^1: #5 is read as a comment/],
  ['deck.yaml', `# it's [odd\ncard: {width: 80, height: 80 # mm${FAR}`, /^2: the \{ on this line is never closed/],
  ['deck.yaml', `game: "shapes${FAR}`, /^1: the " on this line is never closed/],
  ['deck.yaml', `title: 'It''s the sea${FAR}`, /^1: the ' on this line is never closed/],
  ['deck.yaml', 'card: [80,\n  80\n\n', /^1: the \[ on this line is never closed/],
  ['deck.yaml', 'card: {width: 80,\nheight: 80}', /^2: cannot read this .*indentation/],
  ['deck.yaml', 'title: "Sea\n  animals"\ncard:\n    width: [80]\n  height: 80', /^5: cannot read this/],
  ['deck.yaml', '{\n\t"game": "shapes"\n\t"title": "Sea"\n}', /^3: cannot read this/],
  ['deck.yaml', 'card:\n\twidth: 80', /^2: this line is indented with a tab/],
  ['deck.yaml', 'title: |\n\tSea', /^2: this line is indented with a tab/],
  ['deck.yaml', `title:\n  ${'- '.repeat(60)}a`, /^2: this is nested more than/],
  ['deck.yaml', `title: ${'['.repeat(500)}`, /^1: this is nested more than/],
  ['deck.yaml', 'title: Sea: the game', /^1: the colon in "Sea: the game".*quotes/],
  ['deck.yaml', 'title: "Sea" animals', /^1: a text cannot start with "/],
  ['deck.yaml', 'version: 1\ntitle: !Hola amigos', /^2: a text cannot start with !.*quotes/],
  ['phrases.yaml', 'en:\n  plain:\n    - Hello\n    - Look: a goat', /^4: the colon in "Look: a goat".*quotes/],
  ['phrases.yaml', 'en:\n  rhymes:\n    - - One\n      - Listen:', /^4: the colon in "Listen:"/],
  ['emotions.yaml', emotion('Look: a goat'), /^5: the colon in "Look: a goat"/],
  ['emotions.yaml', emotion('{en: Look: a goat}'), /^5: .*quotes round a text with a colon/],
  ['emotions.yaml', emotion('{en: Oh, no}'), /^5: .*text with a comma/],
  ['emotions.yaml', emotion('Oh'), /^1: 2 cards are too few to deal 3 hands of 8: add 22 more emotions/],
  ['board.yaml', 'green:\n  1: masks', /^2: unknown mode "masks": did you mean "mask"/],
  ['board.yaml', 'green:\n  1:', /^2: "green 1" has no value/],
  ['board.yaml', 'green:\n  1: [mask, squats]', /^2: green 1 cannot be .* just one of/],
])('%s: %s', async (file, text, expected) => expect(await firstError(file, text)).toMatch(expected));

test.each(['5', '"5"', '05', '5.0', '+5', '"5."', '0x5', '" 5"'])(
  'house 5 cannot be given again as %s',
  async (again) => {
    for (const [first, second] of [
      ['5', again],
      [again, '5'],
    ])
      expect(await firstError('board.yaml', `green:\n  ${first}: mask\n  ${second}: squats`)).toMatch(
        /^3: .*5.* (twice|also given on line 2)/,
      );
  },
);

test.each(['1.10', '3.0', '3.', '007', '+7', '1e3', '12345678901234567890123'])(
  'the title %s stays as typed',
  async (title) => {
    const { settings } = await deckOf({ 'deck.yaml': `title: ${title}\ncard: {width: 70.50, height: +8e1}` });
    expect([settings.title, settings.card]).toEqual([title, { width: 70.5, height: 80 }]);
  },
);

test('settings that Notepad saved as text are named, since they are not read', async () => {
  const { problems } = await deckOf({ 'deck.yaml.txt': 'title: Sea', 'cards/cat.yaml': CAT });
  expect(problems).toMatchObject([{ severity: 'warning', code: 'unread-file', file: 'deck.yaml.txt' }]);
});
