import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { memoize } from '../../engine/core/list.ts';
import type { Language, Text } from '../../engine/language/language.ts';
import { PREVIEW_WORDS } from '../../engine/preview/words.ts';
import { CARD_TABLE } from '../../games/shapes/report-words.ts';
import { assetPath } from '../package-path.ts';

const handlebars = Handlebars.create();

const template = memoize((name: string) =>
  handlebars.compile(readFileSync(assetPath('templates', 'preview', `${name}.hbs`), 'utf8'), { preventIndent: true }),
);
for (const name of ['problem', 'bar', 'bars']) handlebars.registerPartial(name, template(name));

const wordsIn = memoize((lang: Language) =>
  Object.fromEntries(
    Object.entries<Text>({ ...CARD_TABLE, ...PREVIEW_WORDS }).map(([key, word]) => [key, lang.say(word)]),
  ),
);

/** Fills templates/preview/NAME.hbs, in which `@words` holds the page's fixed words. */
export function render(name: string, lang: Language, values: object = {}): string {
  return template(name)(values, { data: { words: wordsIn(lang) } });
}
