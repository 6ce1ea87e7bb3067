import { grow } from '../../../../engine/core/geometry.ts';
import { boxOutline } from '../../../../engine/core/path.ts';
import type { Language } from '../../../../engine/language/language.ts';
import type { PrintOptions } from '../../../../engine/print/options.ts';
import { tileOf } from '../../../../engine/scene/pattern.ts';
import type { PageDeck } from '../../../../engine/score/page-data.ts';
import { compacted, iconSprite, type Packed, sprite } from '../../../../engine/score/sprites.ts';
import { categoryIcons } from '../../deck/category-icons.ts';
import { categoriesOnCards, type ShapesDeck } from '../../deck/deck.ts';
import type { Icon } from '../../deck/icon.ts';
import { asNumbers } from '../../picture/picture.ts';
import { emblemOf } from '../../print/cards/category-art.ts';
import { choiceSign } from '../../print/cards/choice-cards.ts';
import { MISSING_SIGN, sign, UNIQUE_SIGN } from '../../print/cards/signs.ts';
import { type Look, PATTERNS, swatch } from '../../print/cards/swatch.ts';
import { CHOICES, COLOURS, type Colour } from '../../rules/features.ts';
import type { ScoringDeck } from '../../rules/log/log.ts';
import { scoringDeck } from './scoring-deck.ts';

/** `picture` is as `asNumbers` gives it, in tenths of a unit. */
export type PageCard = ScoringDeck['cards'][number] & { readonly picture: readonly number[] };

export interface ShapesPageDeck extends PageDeck, ScoringDeck {
  readonly cards: readonly PageCard[];
}

/** The page's pictures are measured in tenths of a unit. */
const STEPS = 10;
/** The patterns are spaced more widely than on the cards, so that they still show in a thumbnail. */
const PATTERN_PITCH = 5;
/** The page must stay small even with nine photographs as icons, so each is reduced to few pixels and few shades. */
const ICON_PIXELS = 80;
const ICON_SHADES = 23;

/** What the page fills a picture's shapes with: the colour, or a tile of its pattern if it has one. */
function paint(id: string, colour: Colour, look: Look, pitch: number): string {
  const pattern = look.patterns && PATTERNS[colour];
  // A gradient with one stop is a plain colour that can be named by an id.
  if (!pattern) return `<linearGradient id="${id}"><stop stop-color="${look.palette[colour]}"/></linearGradient>`;
  const spacing = pitch * STEPS;
  const tile = tileOf(pattern, spacing);
  const area = boxOutline(grow({ x: 0, y: 0, ...tile }, spacing));
  const ink = sprite(`${id}-ink`, swatch(area, colour, look, 0, spacing), tile);
  const size = `width="${tile.width.toFixed(1)}" height="${tile.height.toFixed(1)}"`;
  return `<pattern id="${id}" patternUnits="userSpaceOnUse" ${size}><use href="#${id}-ink" ${size}/></pattern>${ink}`;
}

/** An icon that is a photograph, with few shades and no side longer than `pixels`. */
export async function coarsened(icon: Icon, pixels: number): Promise<Icon> {
  const coarse = (channel: number): number => Math.round(channel * ICON_SHADES) / ICON_SHADES;
  if (!('bitmap' in icon)) return icon;
  const small = await icon.bitmap.within(pixels);
  return {
    ...icon,
    bitmap: small.recoloured('coarse', ([red, green, blue]) => [coarse(red), coarse(green), coarse(blue)]),
  };
}

/** The deck's playable cards and its names. */
export function pageFacts(deck: ShapesDeck, art: string): ShapesPageDeck {
  const { cards, ...names } = scoringDeck(deck);
  return {
    game: 'shapes',
    name: deck.source.name,
    title: deck.settings.title,
    art,
    ...names,
    cards: deck.cards.flatMap(({ picture }, index) => {
      const card = cards[index];
      return card?.answers ? { ...card, picture: asNumbers(picture, STEPS) } : [];
    }),
  };
}

/** The drawings that show the deck's colours: the paints for pictures, and the choice cards. */
export function colourDrawings(art: string, look: Look, pitch: number): string[] {
  return [
    ...COLOURS.map((colour) => paint(`${art}paint-${colour}`, colour, look, pitch)),
    ...CHOICES.map((choice) => iconSprite(art + choice, choiceSign(choice, look), 40)),
  ];
}

/** The categories' icons, each passed through `reduce`, and the signs for missing and unique. */
export async function signDrawings(
  deck: ShapesDeck,
  art: string,
  lang: Language,
  reduce: (icon: Icon) => Promise<Icon>,
): Promise<string[]> {
  const onCards = categoriesOnCards(deck);
  // An icon that cannot be read is for `check` and `build` to report. Here its name stands in for it.
  const icons = await categoryIcons(deck, onCards, []);
  for (const [id, icon] of icons) icons.set(id, await reduce(icon));
  return [
    ...onCards.map(({ id, name }, index) =>
      iconSprite(`${art}category-${index}`, emblemOf(deck.settings.fonts, icons.get(id), lang.say(name)).full),
    ),
    iconSprite(`${art}missing`, sign(MISSING_SIGN, 0, 0, 96)),
    iconSprite(`${art}unique`, sign(UNIQUE_SIGN, 0, 0, 96)),
  ];
}

export async function packShapes(
  deck: ShapesDeck,
  art: string,
  { lang, patterns }: PrintOptions,
): Promise<Packed<ShapesPageDeck>> {
  const look: Look = { palette: deck.settings.palette, patterns, ink: 'full' };
  const signs = await signDrawings(deck, art, lang, (icon) => coarsened(icon, ICON_PIXELS));
  const drawings = [...colourDrawings(art, look, PATTERN_PITCH), ...signs];
  return { deck: pageFacts(deck, art), drawings: patterns ? drawings.map(compacted) : drawings };
}
