import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { language, languageCodes } from '../../../src/engine/language/built-in.ts';
import { Language } from '../../../src/engine/language/language.ts';
import { allOf, fill, messages, pluralForms, sourceOf, THEN } from '../../../src/engine/language/messages.ts';
import { assetPath } from '../../../src/node/package-path.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';

const SOURCE = ['src', 'cli', 'templates'].flatMap((top) =>
  readdirSync(assetPath(top), { recursive: true })
    .filter((name) => /\.(tsx?|hbs)$/.test(name))
    .map((name) => assetPath(top, name)),
);

const modules = await Promise.all(SOURCE.filter((file) => file.endsWith('words.ts')).map((file) => import(file)));
const SECTIONS = modules.flatMap(Object.values).flatMap((exported) => sourceOf(exported) ?? []);
const byId = (catalogue) =>
  Object.fromEntries(
    Object.entries(catalogue).flatMap(([section, texts]) =>
      Object.entries(texts).map(([key, text]) => [`${section}.${key}`, text]),
    ),
  );
const ENGLISH_TEXTS = byId(Object.fromEntries(SECTIONS.map(({ section, english }) => [section, english])));
const DECKS = ['data/shapes', 'data/shapes-junior', 'data/emotions', 'data/emotions-junior']
  .flatMap((top) =>
    readdirSync(assetPath(top), { recursive: true })
      .filter((name) => name.endsWith('.yaml'))
      .map((name) => readFileSync(assetPath(top, name), 'utf8')),
  )
  .join('');
const holesOf = (template) => [...new Set(template.match(/(?<=\{)\w+(?=[|}])/g))].sort();

test('every section has a name of its own, and stands in a file of words', () => {
  const made = SOURCE.flatMap((file) => readFileSync(file, 'utf8').match(/(?<=\bmessages\(\s*')[^']+/g) ?? []);
  expect(made.sort()).toEqual([...new Set(SECTIONS.map(({ section }) => section))].sort());
});

test('the source holds no Czech or Russian', () => {
  // The rulebook credits a Russian game by its title.
  const textOf = (file) => readFileSync(file, 'utf8').replace('Эмоциональный интеллект', '');
  expect(SOURCE.filter((file) => /[\p{sc=Cyrillic}ěščřžůďťň]/iu.test(textOf(file)))).toEqual([]);
});

describe.each(languageCodes())('%s', (code) => {
  const { catalogue, locale } = language(code);
  // These three sections are of the built-in decks.
  const { names = {}, phrases: _, rhymes: __, ...said } = catalogue;
  const texts = Object.entries(code === 'en' ? ENGLISH_TEXTS : byId(said));

  test('translates only names that the built-in decks have', () => {
    expect(Object.keys(names).filter((name) => !DECKS.includes(name))).toEqual([]);
  });

  test('has only the ids that English has, each with the same holes and halves', () => {
    const form = (template) => template && { holes: holesOf(template), halves: template.split(THEN).length };
    for (const [id, text] of texts) expect(form(text), id).toEqual(form(ENGLISH_TEXTS[id]));
  });

  test('gives each plural all its forms', () => {
    for (const [id, text] of texts)
      for (const hole of text.match(/\{\w+\|[^}]*\}/g) ?? [])
        expect(hole.split('|').slice(1), id).toHaveLength(pluralForms(locale).length);
  });
});

test.each(languageCodes().filter((code) => code !== 'en'))('%s has every message', (code) => {
  const own = byId(language(code).catalogue);
  expect(Object.keys(ENGLISH_TEXTS).filter((id) => !(id in own))).toEqual([]);
});

test('what a language leaves out is said in English', () => {
  const { hello, cards } = messages('greeting', { hello: 'Hello', cards: '{n} {n|card|cards}' });
  const dutch = new Language('nl', { greeting: { hello: 'Hallo' } });
  expect([dutch.say(hello), dutch.say(cards({ n: 2 })), dutch.say(allOf(['a', 'b']))]).toEqual([
    'Hallo',
    '2 cards',
    'a en b',
  ]);
  // English has its own plurals, whatever the language's are.
  expect([5, 21].map((n) => new Language('ru', {}).say(cards({ n })))).toEqual(['5 cards', '21 cards']);
});

test.each([
  ['en', '{n} {n|a|b}', ['1 a', '2 b', '5 b', '21 b', '1.5 b']],
  ['cs', '{n} {n|a|b|c}', ['1 a', '2 b', '5 c', '21 c', '1,5 b']],
  ['ru', '{n} {n|a|b|c}', ['1 a', '2 b', '5 c', '21 a', '1,5 b']],
])('numbers and plurals in %s', (code, template, expected) => {
  expect([1, 2, 5, 21, 1.5].map((n) => fill(template, { n }, language(code)))).toEqual(expected);
});

test.each([
  [['points', 'cat'], []],
  [['check', 'shapes'], []],
  [['check', 'shapes', '--lang', 'cs'], ['cs']],
  [['build', 'emotions', '--only', 'serenity', '--lang', 'cs'], ['cs']],
  [['build', 'shapes', '--only', 'cat', '--lang', 'ru'], ['ru']],
])('%j reads only the language that it speaks', (args, read) => {
  const home = scratch({
    'spy.cjs': `
      const fs = require('node:fs');
      const { readFileSync } = fs;
      fs.readFileSync = (path, ...more) => (console.error('read', String(path)), readFileSync(path, ...more));`,
  });
  const { status, stderr } = shapedeck(args, home, { NODE_OPTIONS: '--require ./spy.cjs' });
  expect(status).toBe(0);
  expect(stderr.match(/(?<=languages[\\/])\w+/g) ?? []).toEqual(read);
});
