import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import Handlebars from 'handlebars';
import { dump } from 'js-yaml';
import { assetPath } from '../core/assets.ts';
import { fail } from '../core/problem.ts';
import { fold, type Lang } from '../core/text.ts';
import { GAMES, type Game } from '../deck/deck-schema.ts';
import { type Category, categoryWord, findCategory } from '../deck/settings.ts';
import { extensionOf } from '../deck/source.ts';
import { FEATURE_NAMES, type FeatureId } from '../i18n/names.ts';
import { READING } from '../i18n/reading.ts';
import { quotable, suggestion } from '../i18n/suggest.ts';
import { loadSettings } from './load.ts';
import { builtInDeck } from './locate.ts';
import { type NewFiles, writeNewFiles } from './new-files.ts';
import { loadTexts } from './texts.ts';

/** Each template in templates/starter, and where it goes. The drawing's folder gives its category. */
const STARTER = {
  'deck.yaml': 'deck.yaml',
  'mouse.yaml': 'cards/mouse.yaml',
  'table.csv': 'cards/table.csv',
  'flower.svg': 'cards/plants/flower.svg',
};
const SCHEMAS: Readonly<Record<Game, readonly string[]>> = {
  shapes: ['deck', 'card'],
  emotions: ['deck', 'emotions', 'phrases', 'board'],
};

/** Starts a deck in `folder`: a small one, or a copy of a built-in one. Gives the names of its files. */
export async function init(
  folder: string,
  { from, lang }: { readonly from?: string; readonly lang: Lang },
): Promise<string[]> {
  const game = from === undefined ? undefined : gameNamed(from);
  const schemas = SCHEMAS[game ?? 'shapes']
    .map((name) => `schema/${name}.schema.json`)
    .map((file) => [file, readFileSync(assetPath('data', file))] as const);
  const files = new Map([...(game ? copyOf(game) : starter(basename(resolve(folder)), lang)), ...schemas]);
  await writeNewFiles(folder, files);
  return [...files.keys()];
}

function gameNamed(typed: string): Game {
  const advice = READING.unknownValue({ key: '--from', value: quotable(typed), hint: suggestion(typed, GAMES) });
  return GAMES.find((game) => game === fold(typed)) ?? fail('usage', advice);
}

function starter(title: string, lang: Lang): NewFiles {
  const { palette, categories } = loadSettings(builtInDeck('shapes'));
  const say = loadTexts('starter', lang);
  const values = {
    title: dump(title || 'Deck', { flowLevel: 0, lineWidth: -1 }).trim(),
    palette,
    lang,
    foreign: lang !== 'en',
    categories: categories.map((category) => categoryWord(category, lang)).join(', '),
  };
  const helpers = {
    say: (key: string) => say(key),
    feature: (id: FeatureId) => FEATURE_NAMES[id][lang],
    category: (id: string) => categoryWord(findCategory(categories, id) as Category, lang),
  };
  return new Map(
    Object.entries(STARTER).map(([template, name]) => {
      const source = readFileSync(assetPath('templates', 'starter', `${template}.hbs`), 'utf8');
      const text = Handlebars.compile(source, { noEscape: true })(values, { helpers });
      return [name, extensionOf(name) === 'csv' ? forSpreadsheets(text, lang) : text];
    }),
  );
}

/** Excel needs the byte order mark for UTF-8, and in Czech and Russian it splits columns at semicolons. */
function forSpreadsheets(table: string, lang: Lang): string {
  return `\ufeff${(lang === 'en' ? table : table.replaceAll(',', ';')).replace(/\r?\n/g, '\r\n')}`;
}

/** Each YAML file gains the line that points an editor to its schema. */
function copyOf(game: Game): NewFiles {
  const { root } = builtInDeck(game);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter(extensionOf)
    .sort();
  return new Map(
    names.map((name) => {
      const text = readFileSync(join(root, name), 'utf8');
      const schema = name.startsWith('cards/') ? 'card' : basename(name, '.yaml');
      const up = '../'.repeat(name.split('/').length - 1);
      return [
        name,
        extensionOf(name) === 'yaml'
          ? `# yaml-language-server: $schema=${up}schema/${schema}.schema.json\n${text}`
          : text,
      ];
    }),
  );
}
