import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from '../../../src/engine/formats/yaml.ts';
import { cutTextProblems } from '../../../src/engine/formats/yaml-cuts.ts';
import { editYaml } from '../../../src/engine/formats/yaml-edit.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { CAT, scratch } from '../../support/files.ts';

const parsed = (text) => parseYaml({ name: 'a.yaml', bytes: Buffer.from(text) });
const quotedIn = ({ hint }) => /".*"(?=; )/.exec(ENGLISH.say(hint))?.[0];
const card = (head) => CAT.replace(/^name:.*(\n .*)*/m, head);
const emotions = readFileSync(assetPath('data/emotions/emotions.yaml'), 'utf8');

async function problemsOf(file, text) {
  const others = /^(phrases|emotions)/.test(file) ? { 'deck.yaml': 'game: emotions' } : { 'cards/cat.yaml': CAT };
  const { problems } = await loadDeck(locateDeck(scratch({ ...others, [file]: text })));
  return problems;
}

test.each([
  ['cards/cat.yaml', card('name: TEXT')],
  ['cards/cat.yaml', card('name:\n  en: Cat\n  cs: TEXT')],
  ['cards/cat.yaml', card('artist: TEXT')],
  ['deck.yaml', 'title: TEXT'],
  ['deck.yaml', 'categories:\n  pets:\n    name: TEXT'],
  ['deck.yaml', 'palette:\n  blue:\n    colour: navy #000080\n    name: TEXT'],
  ['languages/nl.yaml', 'names:\n  Cat: TEXT'],
  ['languages/nl.yaml', 'score-page:\n  title: TEXT'],
  ['phrases.yaml', 'en:\r\n  plain:\r\n    - TEXT\r\n'],
  ['phrases.yaml', 'en:\n  rhymes:\n    - - One\n      - TEXT'],
  ['emotions.yaml', `${emotions}\n- {family: joy, strength: 1, face: {tilt: 7}, exclamation: Oh,\n  name: TEXT\n  }`],
])('a # that cuts a text in %s is reported: %#', async (file, text) => {
  const line = text.slice(0, text.indexOf('TEXT')).split('\n').length;
  const seen = async (typed) =>
    (await problemsOf(file, text.replace('TEXT', typed))).map((each) => [
      each.severity,
      each.code,
      each.line,
      quotedIn(each),
    ]);
  expect(await seen('We are #1 here. # a note')).toEqual([['error', 'cut-text', line, '"We are #1 here."']]);
  expect(await seen('Go #žáci')).toEqual([['warning', 'cut-text', line, '"Go #žáci"']]);
  expect(await seen('We are # 1 note')).toEqual([]);
  expect(await seen('"We are #1" #2nd try')).toEqual([]);
});

test('a text that starts with # or goes on below is found, and a comment elsewhere is not', async () => {
  expect((await problemsOf('languages/nl.yaml', 'names:\n  Cat: #1 kat')).map(quotedIn)).toEqual(['"#1 kat"']);
  const cuts = (text) => cutTextProblems(parsed(text), []).map(quotedIn);
  expect(cuts('- We are\n  #1 here\n#2 is below\n- C#1 is a note')).toEqual(['"We are #1 here"']);
  expect(cuts('name: Cat\n#2nd try\nother: |\n  We are #1')).toEqual([]);
  expect(await problemsOf('cards/cat.yaml', CAT.replace(/^category:.*/m, '$& #2nd try'))).toEqual([]);
});

test.each(
  [
    ['rhymes: [[Yes, my cat is on the chair, and her hat is also there.]]', /in 3 lines.* after "Yes"/],
    ['rhymes:\n    - [When I wake, I see the sun,\n       and I run.]', /in 3 lines.* after "When I wake"/],
    ['plain: [Hello, Tom., It rains.]', /"Hello, Tom." is printed as two phrases/],
    ['rhymes: [[The cat is on the chair, and her hat is there.]]'],
    ['rhymes: [["Yes, my cat", "is on the chair,", "so there."]]'],
    ['rhymes:\n    - - Yes, my cat\n      - is on the chair,\n      - so there.'],
    ['plain: [It rains., Hello there, Good night]'],
  ].map(([text, ...said]) => [text, said]),
)('commas in brackets: %s', async (text, said) => {
  const problems = await problemsOf('phrases.yaml', `en:\n  ${text}`);
  expect(problems.map(({ message }) => ENGLISH.say(message))).toEqual(said.map((each) => expect.stringMatching(each)));
});

test('a rhyme is written in a form that a comma typed later cannot split', () => {
  const line = fc.constantFrom('Yes', 'my cat', 'oh, no', 'we are #1', 'ёж');
  const file = fc.constantFrom('', 'en:\n  rhymes:\n    - [A b, c d]\n', 'en: {rhymes: [[A b, c d]]}\n');
  fc.assert(
    fc.property(file, fc.array(line, { minLength: 1, maxLength: 4 }), (before, value) => {
      const after = editYaml(before, [{ set: ['en', 'rhymes', 0], value }]);
      const withCommas = (text) => text.replace(/Yes|my cat|ёж/g, '$&, then');
      expect(parsed(withCommas(after)).value.en.rhymes[0]).toEqual(value.map(withCommas));
    }),
  );
});
