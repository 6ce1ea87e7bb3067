// The file that `translate` writes for a person to type over.

import { range } from '../core/list.ts';
import { collectingProblems, fail } from '../core/problem.ts';
import type { SourceFile } from '../deck/source.ts';
import { decode } from '../formats/encoding.ts';
import { isMap } from '../formats/fields.ts';
import { englishSections } from './english.ts';
import { DECK_SECTIONS, parseLanguageFile } from './file.ts';
import { TRANSLATE } from './file-words.ts';
import { type Catalogue, type Language, textIn } from './language.ts';
import { allOf, pluralForms } from './messages.ts';
import { baseOf } from './own.ts';
import { PHRASE_SECTIONS } from './translation.ts';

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
  const text = old ? decode(old).text : heading(code, lang);
  const lines = text.trimEnd().split(/\r?\n/);
  const inserted = new Map<number, string[]>();
  const appended: string[] = [];
  let added = 0;
  for (const [section, texts] of Object.entries(startingTexts(english, code))) {
    const given = before[section];
    if (given !== undefined && PHRASE_SECTIONS.includes(section)) continue;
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
  if (old && !collectingProblems([], () => parseLanguageFile({ ...old, bytes: new TextEncoder().encode(result) })))
    fail('by-hand', TRANSLATE.byHand(), { file: old.name, line: 1 });
  return { text: result, added };
}

/**
 * The texts to write into the file. A built-in language starts from its own texts, since English ones in the file would
 * override them.
 */
function startingTexts(english: Catalogue, code: string): Catalogue {
  const { catalogue } = baseOf(code);
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  const own: Catalogue = { ...catalogue, language: { name, ...catalogue.language } };
  return Object.fromEntries(
    Object.entries(english).map(([section, texts]) => {
      const filled = Object.entries(texts).map(([key, text]) => [key, textIn(own, section, key) ?? text]);
      return [section, (PHRASE_SECTIONS.includes(section) && own[section]) || Object.fromEntries(filled)];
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

/** The lines for one text. It is quoted, so that the translator can type colons, braces and apostrophes into it. */
function entry(key: string, text: string): string[] {
  const plain = /^[\p{L}\d][\p{L}\d -]*$/u.test(key) && !/^(true|false|null|y|n|yes|no|on|off)$/i.test(key);
  const head = `${plain ? key : JSON.stringify(key)}:`;
  if (!text.includes('\n')) return [`${head} ${JSON.stringify(text)}`];
  return [`${head} |-`, ...text.split('\n').map((line) => `  ${line}`)];
}
