import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { assetPath } from '../../core/assets.ts';
import { memoize } from '../../core/list.ts';
import type { Lang, Text } from '../../core/text.ts';
import { PREVIEW_WORDS } from '../../i18n/preview.ts';
import { CARD_TABLE } from '../../i18n/terminal.ts';

const handlebars = Handlebars.create();

const template = memoize((name: string) =>
  handlebars.compile(readFileSync(assetPath('templates', 'preview', `${name}.hbs`), 'utf8'), { preventIndent: true }),
);
for (const name of ['problem', 'bar', 'bars']) handlebars.registerPartial(name, template(name));

const wordsIn = memoize((lang: Lang) =>
  Object.fromEntries(Object.entries<Text>({ ...CARD_TABLE, ...PREVIEW_WORDS }).map(([key, word]) => [key, word[lang]])),
);

/** Fills templates/preview/NAME.hbs, in which `@words` holds the page's fixed words. */
export function render(name: string, lang: Lang, values: object = {}): string {
  return template(name)(values, { data: { words: wordsIn(lang) } });
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
