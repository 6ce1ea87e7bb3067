import * as v from 'valibot';
import type { Size } from '../../../engine/core/geometry.ts';
import { fail, type Place } from '../../../engine/core/problem.ts';
import { capitalised } from '../../../engine/core/strings.ts';
import { cardSize } from '../../../engine/deck/schema.ts';
import type { Layer, Settings } from '../../../engine/deck/settings.ts';
import { type DeckSource, extensionOf, isPhoto, type KeyPath, stemOf } from '../../../engine/deck/source.ts';
import {
  booleanField,
  exactly,
  type Field,
  keys,
  mapOf,
  optional,
  translated,
  wants,
  wholeNumber,
  words,
} from '../../../engine/formats/fields.ts';
import { type DeckLanguages, ENGLISH, type Language, type Name } from '../../../engine/language/language.ts';
import { findNamed } from '../../../engine/language/named.ts';
import type { PointsScale } from '../rules/answers.ts';
import { SHAPES } from '../rules/features.ts';
import { SHAPES_LIMITS } from '../rules/limits.ts';
import {
  coloursOf,
  type DeckColours,
  misnamedColourProblems,
  type Palette,
  paletteField,
  type WrittenPalette,
} from './colours.ts';
import { CARD_FILE, CARD_LIMIT } from './words.ts';

export interface Category {
  readonly id: string;
  readonly name: Name;
  readonly icon?: { readonly source: DeckSource; readonly file: string; readonly place: Place };
  /** Without an icon's file: the card whose picture deck.yaml chooses instead, as it was typed. */
  readonly iconCard?: { readonly card: string; readonly place: Place };
  /** Whether deck.yaml asks for the name in place of any picture. */
  readonly byName?: boolean;
}

/** The value of `icon` that has a category shown by its name. */
export const NO_ICON = 'none';

export interface ShapesSettings extends Settings, DeckColours {
  /** Where deck.yaml sets the palette, if it is not the built-in deck's. */
  readonly ownPalette?: Place;
  readonly builtInPalette: Palette;
  readonly points: PointsScale;
  /** The choice cards' size, if deck.yaml sets it. */
  readonly choiceCard?: Size;
  readonly fitDrawings: boolean;
  /** The deck's own categories, followed by the built-in ones. */
  readonly categories: readonly Category[];
  /** The ids of the categories that deck.yaml lists. Left out if all of them are built in. */
  readonly ownCategories?: readonly string[];
}

/** This game's keys of deck.yaml, as written. */
interface Written {
  readonly 'choice-card'?: Size;
  readonly palette?: WrittenPalette;
  readonly points?: Partial<PointsScale>;
  readonly 'fit-drawings'?: boolean;
  readonly categories?: Readonly<Record<string, { readonly name?: Name; readonly icon?: string }>>;
}

const scale = v.pipe(
  exactly(3, wholeNumber(0, 99)),
  v.check(
    ([first = 0, second = 0, third = 0]) => first >= second && second >= third && first > third,
    wants(CARD_FILE.scale),
  ),
) as Field<unknown> as Field<PointsScale['shapes']>;

const categoryField = (languages: DeckLanguages): Field<unknown> =>
  keys({
    name: optional('The name, or one for each language.', translated(languages)),
    icon: optional(
      "An SVG, PNG, JPEG, WebP, GIF or AVIF file in the deck, such as icons/fish.svg; or one of the category's cards; or none, to print its name. If left out, its first card.",
      words,
    ),
  });

export const settingFields = (languages: DeckLanguages): Readonly<Record<keyof Written, Field<unknown>>> => ({
  'choice-card': optional('The size of a choice card, written as card is. 50 mm square if left out.', cardSize),
  palette: optional(
    'Three colours under ids of your own, or other paint for any of blue, pink and yellow.',
    paletteField(languages),
  ),
  points: optional(
    'What the most frequent, the next and the rarest are worth.',
    keys({
      shapes: optional('For the shapes, highest first.', scale),
      colours: optional('For the colours, highest first.', scale),
    }),
  ),
  'fit-drawings': optional("Fits each drawing's picture to the card, and not its whole page.", booleanField(languages)),
  categories: optional(
    'Your own, or changes to the built-in ones. Up to 9 may be in use.',
    mapOf(categoryField(languages)),
  ),
});

export function shapesSettings(settings: Settings): ShapesSettings {
  const [own, base] = [settings.own as Layer<Written>, settings.builtIn as Layer<Written>];
  const listed = Object.keys(own.file.categories ?? {});
  if (listed.length > SHAPES_LIMITS.categories)
    fail('limit', CARD_LIMIT.categories({ most: SHAPES_LIMITS.categories }), own.placeOf(['categories']));
  const placeOf = (...key: string[]): Place => own.placeOf(['palette', ...key]);
  const colours = coloursOf(own.file.palette ?? {}, base.file.palette as Palette, settings.languages, placeOf);
  return {
    ...settings,
    ...colours,
    problems: [
      ...settings.problems,
      ...printedPaths(own.file).flatMap(own.cutTextsAt),
      ...misnamedColourProblems(colours, placeOf),
    ],
    ownPalette: own !== base && own.file.palette ? own.placeOf(['palette']) : undefined,
    builtInPalette: base.file.palette as Palette,
    choiceCard: own.file['choice-card'],
    points: { ...base.file.points, ...own.file.points } as PointsScale,
    fitDrawings: own.file['fit-drawings'] ?? false,
    categories: categoriesOf([own, base]),
    ownCategories: listed.some((id) => !Object.hasOwn(base.file.categories ?? {}, id)) ? listed : undefined,
  };
}

/** Where deck.yaml gives the names that are printed. */
function printedPaths({ categories = {}, palette = {} }: Written): KeyPath[] {
  return [
    ...Object.keys(categories).map((id) => ['categories', id, 'name']),
    ...Object.keys(palette).flatMap((id) => ['name', ...SHAPES].map((key) => ['palette', id, key])),
  ];
}

/** The category that has this id, or this name in any language. */
export function findCategory({ categories, languages }: ShapesSettings, typed: string): Category | undefined {
  return findNamed(categories, typed, languages)[0];
}

/** What a writer of this language would type for a category. */
export function categoryWord({ id, name }: Category, lang: Language): string {
  return lang.code === ENGLISH.code ? id : lang.say(name).toLowerCase();
}

type Illustration = Pick<Category, 'icon' | 'iconCard' | 'byName'>;

function categoriesOf(layers: readonly Layer<Written>[]): Category[] {
  const found = new Map<string, { name?: Name; illustration?: Illustration }>();
  for (const { source, file, placeOf } of layers) {
    for (const [id, { name, icon }] of Object.entries(file.categories ?? {})) {
      const above = found.get(id);
      const own = icon === undefined ? undefined : illustrationOf(icon, source, placeOf(['categories', id, 'icon']));
      found.set(id, { name: above?.name ?? name, illustration: above?.illustration ?? own });
    }
  }
  return [...found].map(([id, { name, illustration }]) => ({ id, name: name ?? capitalised(id), ...illustration }));
}

/** What a category's `icon` names: a card's file, a picture's file, no picture at all, or a card's id or name. */
function illustrationOf(typed: string, source: DeckSource, place: Place): Illustration {
  const extension = extensionOf(typed);
  if (['yaml', 'yml', 'json'].includes(extension)) return { iconCard: { card: stemOf(typed), place } };
  if (extension === 'svg' || isPhoto(typed) || /[\\/]/.test(typed) || source.has(typed))
    return { icon: { source, file: typed, place } };
  return typed.toLowerCase() === NO_ICON ? { byName: true } : { iconCard: { card: typed, place } };
}
