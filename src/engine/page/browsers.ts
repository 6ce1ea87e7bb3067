import type { Language } from '../language/language.ts';
import { BROWSER } from './words.ts';

/** The oldest browsers in which a page works. src/ui/old-browser.ts tells them from older ones. */
export const OLDEST_BROWSERS = {
  deckPage: { chrome: '110', safari: '16', firefox: '115' },
  studio: { chrome: '110', safari: '16.4', firefox: '121' },
};

/** What templates/common/ending.hbs says to an older browser, which may not be able to run any of the page's script. */
export function tooOldNotice(
  page: keyof typeof OLDEST_BROWSERS,
  languages: readonly Language[],
): { lang: string; words: string }[] {
  return languages.map((lang) => ({ lang: lang.code, words: lang.say(BROWSER.tooOld(OLDEST_BROWSERS[page])) }));
}
