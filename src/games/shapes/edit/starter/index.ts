import Handlebars from 'handlebars';
import { dump } from 'js-yaml';
import { assets } from '../../../../engine/assets.ts';
import { extensionOf } from '../../../../engine/deck/source.ts';
import { type FileContents, readText } from '../../../../engine/files.ts';
import { ENGLISH, type Language } from '../../../../engine/language/language.ts';
import { textsOf } from '../../../common/texts.ts';
import { type Category, categoryWord, findCategory, type ShapesSettings } from '../../deck/settings.ts';
import type { Feature } from '../../rules/features.ts';
import { STARTER } from './words.ts';

/** Each template in templates/starter, and where it goes. The drawing's folder gives its category. */
const TEMPLATES = {
  'deck.yaml': 'deck.yaml',
  'mouse.yaml': 'cards/mouse.yaml',
  'table.csv': 'cards/table.csv',
  'flower.svg': 'cards/plants/flower.svg',
};

export function starter(title: string, settings: ShapesSettings, lang: Language): FileContents {
  const { palette, names, categories } = settings;
  const say = textsOf(STARTER, lang);
  const values = {
    title: dump(title || 'Deck', { flowLevel: 0, lineWidth: -1 }).trim(),
    palette,
    lang: lang.code,
    foreign: lang.code !== ENGLISH.code,
    categories: categories.map((category) => categoryWord(category, lang)).join(', '),
  };
  const helpers = {
    // Handlebars passes options of its own after the key.
    say: (key: string) => say(key),
    feature: (id: Feature) => lang.say(names.name(id)),
    category: (id: string) => categoryWord(findCategory(settings, id) as Category, lang),
  };
  return new Map(
    Object.entries(TEMPLATES).map(([template, name]) => {
      const source = readText(assets().files, `templates/starter/${template}.hbs`);
      const text = Handlebars.compile(source, { noEscape: true })(values, { helpers });
      return [name, extensionOf(name) === 'csv' ? forSpreadsheets(text, lang) : text];
    }),
  );
}

/** Excel needs the byte order mark for UTF-8, and where decimals take a comma it splits columns at semicolons. */
function forSpreadsheets(table: string, lang: Language): string {
  const separator = (0.5).toLocaleString(lang.locale).includes(',') ? ';' : ',';
  return `\ufeff${table.replaceAll(',', separator).replace(/\r?\n/g, '\r\n')}`;
}
