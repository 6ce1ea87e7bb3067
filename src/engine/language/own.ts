// A deck's own languages.

import { collectingProblems, error, fail, type Place, type Problem } from '../core/problem.ts';
import { type DeckSource, type KeyPath, stemOf } from '../deck/source.ts';
import { language, languageCodes } from './built-in.ts';
import { catalogueIn, parseLanguageFile } from './file.ts';
import { LANGUAGE_FILE } from './file-words.ts';
import { type Catalogue, type DeckLanguages, ENGLISH, Language } from './language.ts';
import { oneOf } from './messages.ts';
import { quotable } from './suggest.ts';

/** A language from a deck's file. Texts that the file lacks come from the built-in language that `baseOf` gives. */
export class OwnLanguage extends Language {
  constructor(
    code: string,
    readonly file: string,
    /** The file's own texts. */
    readonly given: Catalogue,
    readonly placeOf: (path: KeyPath) => Place,
  ) {
    const base = baseOf(code);
    const sections = Object.keys({ ...base.catalogue, ...given });
    const merged = sections.map((section) => [section, { ...base.catalogue[section], ...given[section] }]);
    super(code, Object.fromEntries(merged), code === base.code ? base.locale : code);
  }
}

/** What a language falls back on: `de` for `de` and for `de-at`, and English for one that is not built in. */
export function baseOf(code: string): Language {
  const [main = ''] = code.split('-');
  return languageCodes().includes(main) ? language(main) : ENGLISH;
}

export function isLanguageCode(code: string): boolean {
  return /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/.test(code);
}

/** Reads the files in a deck's folder languages/. */
export function readLanguages(source: DeckSource, problems: Problem[]): OwnLanguage[] {
  const found: OwnLanguage[] = [];
  for (const file of source.languageFiles?.() ?? []) {
    const code = stemOf(file).toLowerCase();
    const other = found.find((each) => each.code === code)?.file;
    if (other || !isLanguageCode(code)) {
      const advice = other ? LANGUAGE_FILE.twice({ other }) : LANGUAGE_FILE.badCode({ code: quotable(code) });
      problems.push(error('schema', advice, { file, line: 1 }));
      continue;
    }
    // A file that cannot be read still defines its language, so that no "unknown language" errors follow from it.
    const parsed = collectingProblems(problems, () => parseLanguageFile(source.read(file)));
    const given = parsed ? catalogueIn(parsed, problems) : {};
    found.push(new OwnLanguage(code, file, given, parsed?.placeOf ?? (() => ({ file }))));
  }
  return found;
}

/** The language with this code: a deck's own, or else the built-in one. */
export function languageAmong(own: DeckLanguages, code: string): Language {
  const found = own.find((each) => each.code === code) ?? (languageCodes().includes(code) && language(code));
  if (found) return found;
  const known = oneOf(languageCodes(own));
  return fail('usage', LANGUAGE_FILE.unknownLanguage({ code: quotable(code), known }));
}
