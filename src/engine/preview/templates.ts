import Handlebars from 'handlebars';
import { assets } from '../assets.ts';
import { memoize, recordOf } from '../core/list.ts';
import { readText } from '../files.ts';
import type { Language, Text } from '../language/language.ts';
import { PREVIEW_WORDS } from './words.ts';

const template = memoize((name: string) =>
  Handlebars.compile(readText(assets().files, `templates/preview/${name}.hbs`), { preventIndent: true }),
);
const partials = memoize(() => recordOf(['problem', 'bar', 'bars'], template));

const wordsIn = memoize((lang: Language) =>
  Object.fromEntries(Object.entries<Text>(PREVIEW_WORDS).map(([key, word]) => [key, lang.say(word)])),
);

/** Fills templates/preview/NAME.hbs, in which `@words` holds the page's fixed words. */
export function render(name: string, lang: Language, values: object = {}): string {
  return template(name)(values, { partials: partials(), data: { words: wordsIn(lang) } });
}
