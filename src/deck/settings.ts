import type { Hex } from '../core/colour.ts';
import type { Size } from '../core/geometry.ts';
import { LIMITS } from '../core/limits.ts';
import { findNamed } from '../core/named.ts';
import { fail, type Place } from '../core/problem.ts';
import { type Lang, type Text, verbatim } from '../core/text.ts';
import { LIMIT } from '../i18n/reading.ts';
import type { PointsScale } from '../rules/answers.ts';
import type { Colour } from '../rules/features.ts';
import { type DeckFile, deckSchema, type Game } from './deck-schema.ts';
import { decode } from './encoding.ts';
import type { BuildFlags } from './print-schema.ts';
import type { DeckSource, Parsed } from './source.ts';
import { requireKnownVersion, validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

export type Palette = Readonly<Record<Colour, Hex>>;

export interface Category {
  readonly id: string;
  readonly name: Text;
  readonly icon?: { readonly source: DeckSource; readonly file: string; readonly place: Place };
}

/** deck.yaml, with whatever it leaves out taken from the built-in deck of its game. */
export interface Settings {
  readonly game: Game;
  readonly title: Text;
  readonly card: Size;
  readonly palette: Palette;
  /** Where deck.yaml sets the palette, if it is not the built-in deck's. */
  readonly ownPalette?: Place;
  readonly builtInPalette: Palette;
  readonly points: PointsScale;
  /** The deck's own first, then the built-in ones. */
  readonly categories: readonly Category[];
  readonly print: Partial<BuildFlags>;
}

interface Layer {
  readonly source: DeckSource;
  readonly file: DeckFile;
  readonly placeOf: Parsed['placeOf'];
}

export function readSettings(source: DeckSource, builtIn: (game: Game) => DeckSource): Settings {
  const own = layerOf(source);
  const game = own.file.game ?? (source.has('emotions.yaml') ? 'emotions' : 'shapes');
  const base = builtIn(game) === source ? own : layerOf(builtIn(game));
  const merged = { ...base.file, ...own.file };
  return {
    game,
    title: merged.title as Text,
    card: merged.card as Size,
    palette: { ...base.file.palette, ...own.file.palette } as Palette,
    ownPalette: own !== base && own.file.palette ? own.placeOf(['palette']) : undefined,
    builtInPalette: base.file.palette as Palette,
    points: { ...base.file.points, ...own.file.points } as PointsScale,
    categories: categoriesOf([own, base]),
    print: own.file.print ?? {},
  };
}

/** The category that has this id, or this name in any language. */
export function findCategory(categories: readonly Category[], typed: string): Category | undefined {
  return findNamed(categories, typed)[0];
}

/** What a writer of this language would type for a category. */
export function categoryWord({ id, name }: Category, lang: Lang): string {
  return lang === 'en' ? id : name[lang].toLowerCase();
}

function layerOf(source: DeckSource): Layer {
  const file = source.settingsFile === undefined ? undefined : source.read(source.settingsFile);
  // A deck.yaml with nothing but comments in it sets nothing.
  if (!file || !/^[ \t]*(?!---)[^#\s]/m.test(decode(file.bytes).text)) return { source, file: {}, placeOf: () => ({}) };
  const parsed = parseYaml(file);
  requireKnownVersion(parsed);
  const settings = validate(deckSchema, parsed);
  if (Object.keys(settings.categories ?? {}).length > LIMITS.categories)
    fail('limit', LIMIT.categories({ most: LIMITS.categories }), parsed.placeOf(['categories']));
  return { source, file: settings, placeOf: parsed.placeOf };
}

function categoriesOf(layers: readonly Layer[]): Category[] {
  const found = new Map<string, Partial<Category>>();
  for (const { source, file, placeOf } of layers) {
    for (const [id, { name, icon }] of Object.entries(file.categories ?? {})) {
      const above = found.get(id);
      const ownIcon =
        icon === undefined ? undefined : { source, file: icon, place: placeOf(['categories', id, 'icon']) };
      found.set(id, { name: above?.name ?? name, icon: above?.icon ?? ownIcon });
    }
  }
  return [...found].map(([id, { name, icon }]) => ({
    id,
    name: name ?? verbatim(id.charAt(0).toUpperCase() + id.slice(1)),
    icon,
  }));
}
