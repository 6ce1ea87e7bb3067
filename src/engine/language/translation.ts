// What there is to translate for a deck, and how much is left.

import { type Problem, warning } from '../core/problem.ts';
import type { Deck } from '../game.ts';
import { type EnglishSection, englishSections } from './english.ts';
import { LANGUAGE_FILE } from './file-words.ts';
import { type Catalogue, ENGLISH, textIn } from './language.ts';
import { PLACEHOLDER } from './messages.ts';
import { baseOf, type OwnLanguage } from './own.ts';

/** Each language has its own list of phrases, of any length, so these sections are not translated line by line. */
export const PHRASE_SECTIONS = ['phrases', 'rhymes'];
/** Some words are the same in English, so a finished file may keep this share of them. */
const ALIKE_SHARE = 0.05;

/**
 * The English of every text that these decks print or show in the language `code`. With `all`, the messages for authors
 * are included.
 */
export function textsToTranslate(decks: readonly Deck[], code: string, all = false): Catalogue {
  const ofGames = decks.map((deck) => deck.settings.game.texts?.(deck, code));
  const names = [...decks.map(({ settings }) => settings.title), ...ofGames.flatMap((own) => own?.names ?? [])]
    .filter((name) => typeof name === 'object' && name[code] === undefined)
    .map((name) => ENGLISH.say(name));
  const sections = englishSections().filter(
    ({ game, forAuthors }) =>
      all || (!forAuthors && (!game || decks.some(({ settings }) => settings.game.id === game))),
  );
  const rank = ({ section, game }: EnglishSection): number => (section === 'language' ? 0 : game ? 1 : 2);
  return {
    language: {},
    ...(names.length > 0 && { names: Object.fromEntries(names.map((name) => [name, name])) }),
    ...Object.assign({}, ...ofGames.map((own) => own?.lists)),
    ...Object.fromEntries(sections.sort((a, b) => rank(a) - rank(b)).map((each) => [each.section, each.english])),
  };
}

/** How much of one of a deck's languages has been translated. It is part of `check --json`. */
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
    if (PHRASE_SECTIONS.includes(section)) {
      const english = Object.values(texts);
      return Object.values(own ?? texts).map((text) => english.includes(text));
    }
    return Object.entries(texts)
      .filter(([, text]) => /\p{L}{2}/u.test(text.replace(PLACEHOLDER, '')))
      .map(
        ([key, text]) =>
          (textIn(catalogue, section, key) ?? text) === text && textIn(base.catalogue, section, key) === undefined,
      );
  });
  return { code, file, texts: left.length, english: isEnglish ? 0 : left.filter(Boolean).length };
}

/** What `check` warns of in a language, beyond the faults of its file. */
export function languageWarnings({ file, texts, english }: LanguageReport): Problem[] {
  const advice = LANGUAGE_FILE.untranslated({ count: english, total: texts });
  return english > texts * ALIKE_SHARE ? [warning('untranslated', advice, { file, line: 1 })] : [];
}
