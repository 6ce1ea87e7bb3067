// Checks that the texts which every deck has can be printed: its title, its credit and its languages' files.

import type { Problem } from '../core/problem.ts';
import { englishSections } from '../language/english.ts';
import type { Language } from '../language/language.ts';
import type { OwnLanguage } from '../language/own.ts';
import type { Fonts } from '../scene/fonts.ts';
import { asWarnings, letterProblems, nameProblems } from '../scene/letter-problems.ts';
import { unprintableIn } from '../scene/shaping.ts';
import { openFont } from '../scene/typeface.ts';
import { CREDIT_KEYS } from './schema.ts';
import type { Settings } from './settings.ts';

/** Without this limit, a language in a script that the fonts lack would report a problem on every line. */
const MOST_PER_LANGUAGE = 5;

/** `lang` is the language that is printed. It fails if one of the deck's fonts cannot be read. */
export function settingsTextProblems({ fonts, title, own, languages }: Settings, lang: Language): Problem[] {
  fonts.forEach(openFont);
  return [
    ...nameProblems(fonts, title, lang, own.placeOf(['title'])),
    ...CREDIT_KEYS.flatMap((key) => letterProblems(fonts, own.file[key] ?? '', own.placeOf([key]))),
    ...languages.flatMap((each) => {
      const problems = languageFileProblems(fonts, each);
      return each.code === lang.code ? problems : asWarnings(problems);
    }),
  ];
}

function languageFileProblems(fonts: Fonts, { given, placeOf }: OwnLanguage): Problem[] {
  const printed = new Set(englishSections().flatMap(({ section, forAuthors }) => (forAuthors ? [] : section)));
  const problems = Object.entries(given)
    .filter(([section]) => printed.has(section) && !section.endsWith('-spellings'))
    .flatMap(([section, texts]) =>
      Object.entries(texts).flatMap(([key, text]) =>
        lacksOnlySymbols(fonts, text) ? [] : letterProblems(fonts, text, placeOf([section, key])),
      ),
    );
  // Errors come first, so that warnings cannot crowd them out.
  return problems.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MOST_PER_LANGUAGE);
}

/**
 * Whether the fonts lack only symbols, such as an arrow. Such a text may be meant only for the screen, so it is not
 * reported here. If it is printed after all, the PDF writer refuses it.
 */
function lacksOnlySymbols(fonts: Fonts, text: string): boolean {
  const { missing } = unprintableIn(fonts, text);
  return missing.length > 0 && !missing.some((each) => /\p{L}/u.test(each));
}
