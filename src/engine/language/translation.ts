// What there is to translate for a deck, the file to type it into, and how much is left.

import { range } from '../core/list.ts';
import { attempt, fail, type Problem, warning } from '../core/problem.ts';
import type { SourceFile } from '../deck/source.ts';
import { decode } from '../formats/encoding.ts';
import { isMap } from '../formats/fields.ts';
import type { Deck } from '../game.ts';
import { PRINTING } from '../print/words.ts';
import { missingLetters } from '../scene/font.ts';
import { englishSections } from './english.ts';
import { DECK_SECTIONS, parseLanguageFile } from './file.ts';
import { type Catalogue, ENGLISH, type Language } from './language.ts';
import { allOf, HOLE, pluralForms } from './messages.ts';
import { baseOf, type OwnLanguage } from './own.ts';
import { quotable } from './suggest.ts';
import { LANGUAGE_FILE, TRANSLATE } from './words.ts';

/** A language has phrases of its own, as many as it likes, so these are not filled in line by line. */
const LISTS = ['phrases', 'rhymes'];
/** Some words are the same in English, so a finished file may keep this share of them. */
const ALIKE_SHARE = 0.05;

/** In English: all that these decks print or show in the language `code`. With `all`, the messages for authors too. */
export function textsToTranslate(decks: readonly Deck[], code: string, all = false): Catalogue {
  const ofGames = decks.map((deck) => deck.settings.game.texts?.(deck, code));
  const names = [...decks.map(({ settings }) => settings.title), ...ofGames.flatMap((own) => own?.names ?? [])]
    .filter((name) => typeof name === 'object' && name[code] === undefined)
    .map((name) => ENGLISH.say(name));
  const sections = englishSections().filter(
    ({ game, forAuthors }) =>
      all || (!forAuthors && (!game || decks.some(({ settings }) => settings.game.id === game))),
  );
  const first = ({ section, game }: (typeof sections)[number]): number => (section === 'language' ? 0 : game ? 1 : 2);
  return {
    language: {},
    ...(names.length > 0 && { names: Object.fromEntries(names.map((name) => [name, name])) }),
    ...Object.assign({}, ...ofGames.map((own) => own?.lists)),
    ...Object.fromEntries(sections.sort((a, b) => first(a) - first(b)).map((each) => [each.section, each.english])),
  };
}

/** A language's file with every text that it lacks added, and all else as it was. */
export function translationFile(
  english: Catalogue,
  code: string,
  old: SourceFile | undefined,
  lang: Language,
): { text: string; added: number } {
  const parsed = old && parseLanguageFile(old);
  const before = isMap(parsed?.value) ? parsed.value : {};
  const sections = [...englishSections().map(({ section }) => section), ...DECK_SECTIONS];
  const isOther = Object.keys(before).length > 0 && !sections.some((section) => section in before);
  if (old && (isOther || !isMap(parsed?.value))) fail('io', TRANSLATE.otherFile(), { file: old.name, line: 1 });
  const text = old ? decode(old.bytes, old.encoding).text : heading(code, lang);
  const lines = text.trimEnd().split(/\r?\n/);
  const inserted = new Map<number, string[]>();
  const appended: string[] = [];
  let added = 0;
  for (const [section, texts] of Object.entries(startingTexts(english, code))) {
    const given = before[section];
    if (given !== undefined && LISTS.includes(section)) continue;
    const lacking = Object.entries(texts).filter(([key]) => !isMap(given) || !Object.hasOwn(given, key));
    const lineOf = (...path: string[]): number => (parsed?.placeOf([section, ...path]).line ?? 1) - 1;
    const [firstKey] = isMap(given) ? Object.keys(given) : [];
    const indent = (firstKey !== undefined && /^ +/.exec(lines[lineOf(firstKey)] ?? '')?.[0]) || '  ';
    const entries = lacking.flatMap(([key, words]) => entry(key, words).map((line) => indent + line));
    added += lacking.length;
    if (given === undefined) appended.push('', `${section}:`, ...entries);
    else inserted.set(lineOf(), entries);
  }
  const all = [...lines.flatMap((line, index) => [line, ...(inserted.get(index) ?? [])]), ...appended, ''];
  const result = all.join(text.includes('\r\n') ? '\r\n' : '\n');
  if (old && !attempt([], () => parseLanguageFile({ ...old, bytes: new TextEncoder().encode(result) })))
    fail('by-hand', TRANSLATE.byHand(), { file: old.name, line: 1 });
  return { text: result, added };
}

/** A built-in language starts from its own words, since English ones would replace them. */
function startingTexts(english: Catalogue, code: string): Catalogue {
  const { catalogue } = baseOf(code);
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  const own: Catalogue = { ...catalogue, language: { name, ...catalogue.language } };
  return Object.fromEntries(
    Object.entries(english).map(([section, texts]) => {
      const filled = Object.entries(texts).map(([key, text]) => [key, own[section]?.[key] ?? text]);
      return [section, (LISTS.includes(section) && own[section]) || Object.fromEntries(filled)];
    }),
  );
}

function heading(code: string, lang: Language): string {
  const rules = new Intl.PluralRules(code);
  const numbers = pluralForms(code).map((form) => String(range(21).find((n) => n > 0 && rules.select(n) === form)));
  return [
    TRANSLATE.intro,
    TRANSLATE.holes({ hole: '{name}' }),
    TRANSLATE.plurals({ plural: '{count|card|cards}', numbers: allOf(numbers) }),
    TRANSLATE.spellings,
  ]
    .map((line) => `# ${lang.say(line)}`)
    .join('\n');
}

/** In quotes, a text may be typed over with colons, braces and apostrophes. */
function entry(key: string, text: string): string[] {
  const plain = /^[\p{L}\d][\p{L}\d -]*$/u.test(key) && !/^(true|false|null|y|n|yes|no|on|off)$/i.test(key);
  const head = `${plain ? key : JSON.stringify(key)}:`;
  if (!text.includes('\n')) return [`${head} ${JSON.stringify(text)}`];
  return [`${head} |-`, ...text.split('\n').map((line) => `  ${line}`)];
}

/** How far one of a deck's languages has come. It is part of `check --json`. */
export interface LanguageReport {
  readonly code: string;
  readonly file: string;
  readonly texts: number;
  /** How many of the texts are still in English. */
  readonly english: number;
}

export function languageReport(deck: Deck, lang: OwnLanguage): LanguageReport {
  const { code, file, catalogue } = lang;
  const base = baseOf(code);
  const isEnglish = code.split('-')[0] === ENGLISH.code;
  const left = Object.entries(textsToTranslate([deck], code)).flatMap(([section, texts]) => {
    const own = catalogue[section];
    if (LISTS.includes(section)) {
      const english = Object.values(texts);
      return Object.values(own ?? texts).map((text) => english.includes(text));
    }
    return Object.entries(texts)
      .filter(([, text]) => /\p{L}{2}/u.test(text.replace(HOLE, '')))
      .map(([key, text]) => (own?.[key] ?? text) === text && base.catalogue[section]?.[key] === undefined);
  });
  return { code, file, texts: left.length, english: isEnglish ? 0 : left.filter(Boolean).length };
}

/** What `check` warns of in a language, beyond the faults of its file. */
export function languageWarnings({ file, texts, english }: LanguageReport, lang: OwnLanguage): Problem[] {
  const unprintable = Object.entries(lang.given).flatMap(([section, given]) =>
    Object.entries(given).flatMap(([key, text]) => {
      const letters = section.endsWith('-spellings') ? '' : missingLetters(text).join(' ');
      const advice = PRINTING.missingLetters({ letters, text: quotable(text) });
      return letters ? warning('missing-letter', advice, lang.placeOf([section, key])) : [];
    }),
  );
  const advice = LANGUAGE_FILE.untranslated({ count: english, total: texts });
  return [
    ...(english > texts * ALIKE_SHARE ? [warning('untranslated', advice, { file, line: 1 })] : []),
    ...unprintable.slice(0, MOST_UNPRINTABLE),
  ];
}

/** A language in another script would have one for every line. */
const MOST_UNPRINTABLE = 5;
