// Reads a language's file, as a person wrote it.

import { type Advice, error, type Place, type Problem, warning } from '../core/problem.ts';
import type { SourceFile } from '../deck/source.ts';
import { isMap, tidyText } from '../formats/fields.ts';
import { READING } from '../formats/words.ts';
import { emptyYaml, isBlankYaml, type ParsedYaml, parseYaml } from '../formats/yaml.ts';
import { cutTextProblems } from '../formats/yaml-cuts.ts';
import { englishSections } from './english.ts';
import { LANGUAGE_FILE } from './file-words.ts';
import type { Catalogue } from './language.ts';
import { PLACEHOLDER, THEN } from './messages.ts';
import { nearest, quotable } from './suggest.ts';
import { HINTS } from './words.ts';

/** These sections do not hold messages. Their keys come from decks, and their texts have no placeholders. */
export const DECK_SECTIONS: readonly string[] = ['names', 'phrases', 'rhymes'];
const LONGEST = 4000;

export function parseLanguageFile(file: SourceFile): ParsedYaml {
  return isBlankYaml(file) ? emptyYaml({ file: file.name, line: 1 }) : parseYaml(file, tidyText);
}

/**
 * The valid texts of a language file. A text that is still in English is left out, so that English plural rules apply
 * to it.
 */
export function catalogueIn(parsed: ParsedYaml, problems: Problem[]): Catalogue {
  const { value, placeOf } = parsed;
  const known = new Map(englishSections().map(({ section, english }) => [section, english]));
  const refuse = (advice: Advice, place: Place, code = 'schema'): [] => {
    problems.push(error(code, advice, place));
    return [];
  };
  const warnUnused = (key: string, others: readonly string[], place: Place): [] => {
    const word = nearest(key, others);
    const hint = word === undefined ? LANGUAGE_FILE.runAgain : HINTS.didYouMean({ word });
    problems.push(warning('unused-text', LANGUAGE_FILE.unknown({ key: quotable(key), hint }), place));
    return [];
  };
  const sections = isMap(value) ? Object.entries(value) : refuse(READING.notKeys(), placeOf([]));
  const read = sections.flatMap(([section, given]) => {
    const english = known.get(section);
    if (!english && !DECK_SECTIONS.includes(section))
      return warnUnused(section, [...known.keys(), ...DECK_SECTIONS], placeOf([section]));
    if (given !== null && !isMap(given)) return refuse(LANGUAGE_FILE.notSection({ key: section }), placeOf([section]));
    const texts = Object.entries(given ?? {}).flatMap(([key, typed]) => {
      const place = placeOf([section, key]);
      if (english && !Object.hasOwn(english, key)) return warnUnused(key, Object.keys(english), place);
      if ((typed !== null && typeof typed === 'object') || String(typed).length > LONGEST)
        return refuse(LANGUAGE_FILE.notText({ key: quotable(key) }), place);
      if (!section.endsWith('-spellings')) problems.push(...cutTextProblems(parsed, [section, key]));
      const text = tidyLines(String(typed ?? '').trim());
      const original = english?.[key];
      if (text === '' || text === tidyLines(original ?? '')) return [];
      const fault = original === undefined ? undefined : faultIn(key, text, original);
      return fault ? refuse(fault, place, 'placeholder') : [[key, text] as const];
    });
    return [[section, Object.fromEntries(texts)] as const];
  });
  return Object.fromEntries(read);
}

function tidyLines(text: string): string {
  return text.split('\n').map(tidyText).join('\n');
}

function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name]) => `{${name}}`);
}

function faultIn(key: string, text: string, english: string): Advice | undefined {
  const [has, needs] = [placeholdersOf(text), placeholdersOf(english)];
  const braces = (template: string): boolean => /[{}]/.test(template.replace(PLACEHOLDER, ''));
  const stray = has.find((hole) => !needs.includes(hole));
  const lost = needs.find((hole) => !has.includes(hole));
  if (stray) return LANGUAGE_FILE.strayHole({ key, hole: stray, english });
  if (braces(text) && !braces(english)) return LANGUAGE_FILE.brace({ key, english });
  if (lost) return LANGUAGE_FILE.lostHole({ key, hole: lost, english });
  return text.split(THEN).length === english.split(THEN).length ? undefined : LANGUAGE_FILE.halves({ key, english });
}
