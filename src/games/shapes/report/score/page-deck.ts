import { boxOutline } from '../../../../engine/core/path.ts';
import type { PrintOptions } from '../../../../engine/print/options.ts';
import type { PageDeck } from '../../../../engine/score/page-data.ts';
import { compacted, iconSprite, type Packed, sprite } from '../../../../engine/score/sprites.ts';
import { categoriesOnCards, type ShapesDeck } from '../../deck/deck.ts';
import { type Icon, readIcons } from '../../deck/icon.ts';
import { asNumbers, CANVAS, CANVAS_BOX } from '../../picture/picture.ts';
import { emblemOf } from '../../print/cards/category-art.ts';
import { choiceSign } from '../../print/cards/choice-cards.ts';
import { MISSING_SIGN, sign, UNIQUE_SIGN } from '../../print/cards/signs.ts';
import { type Look, swatch } from '../../print/cards/swatch.ts';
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

/** What the page fills a picture's shapes with: a whole canvas of the colour, with its pattern if it has one. */
function fillPattern(id: string, colour: Colour, look: Look): string {
  const side = CANVAS * STEPS;
  return `${sprite(`${id}-ink`, swatch(boxOutline(CANVAS_BOX), colour, look, 0, PATTERN_PITCH), CANVAS_BOX)}<pattern id="${id}" patternUnits="userSpaceOnUse" width="${side}" height="${side}"><use href="#${id}-ink" width="${side}" height="${side}"/></pattern>`;
}

async function coarsened(icon: Icon): Promise<Icon> {
  const coarse = (channel: number): number => Math.round(channel * ICON_SHADES) / ICON_SHADES;
  if (!('bitmap' in icon)) return icon;
  const small = await icon.bitmap.within(ICON_PIXELS);
  return {
    ...icon,
    bitmap: small.recoloured('coarse', ([red, green, blue]) => [coarse(red), coarse(green), coarse(blue)]),
  };
}

export async function packShapes(
  deck: ShapesDeck,
  art: string,
  { lang, patterns }: PrintOptions,
): Promise<Packed<ShapesPageDeck>> {
  const { palette, title } = deck.settings;
  const { cards, ...names } = scoringDeck(deck);
  const look: Look = { palette, patterns, ink: 'full' };
  const onCards = categoriesOnCards(deck);
  // An icon that cannot be read is for `check` and `build` to report. Here its name stands in for it.
  const icons = await readIcons(onCards, []);
  for (const [id, icon] of icons) icons.set(id, await coarsened(icon));
  return {
    deck: {
      game: 'shapes',
      name: deck.source.name,
      title,
      art,
      ...names,
      cards: deck.cards.flatMap(({ picture }, index) => {
        const card = cards[index];
        return card?.answers ? { ...card, picture: asNumbers(picture, STEPS) } : [];
      }),
    },
    drawings: [
      ...COLOURS.map((colour) => fillPattern(`${art}paint-${colour}`, colour, look)),
      ...CHOICES.map((choice) => iconSprite(art + choice, choiceSign(choice, look), 40)),
      ...onCards.map(({ id, name }, index) =>
        iconSprite(`${art}category-${index}`, emblemOf(deck.settings.fonts, icons.get(id), lang.say(name)).full),
      ),
      iconSprite(`${art}missing`, sign(MISSING_SIGN, 0, 0, 96)),
      iconSprite(`${art}unique`, sign(UNIQUE_SIGN, 0, 0, 96)),
    ].map((svg) => (patterns ? compacted(svg) : svg)),
  };
}
