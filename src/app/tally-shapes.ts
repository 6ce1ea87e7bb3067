import type { PrintOptions } from '../core/print-options.ts';
import { readIcons } from '../deck/icon.ts';
import { categoriesOnCards, type ShapesDeck } from '../deck/shapes-deck.ts';
import { emblemOf } from '../games/shapes/category-art.ts';
import { choiceSign } from '../games/shapes/choice-cards.ts';
import { MISSING_SIGN, sign, UNIQUE_SIGN } from '../games/shapes/signs.ts';
import { asNumbers } from '../picture/picture.ts';
import { CHOICES } from '../rules/features.ts';
import type { ShapesPageDeck } from '../score/page-data.ts';
import { scoringDeck } from './score.ts';
import { iconSprite, type Packed } from './tally-art.ts';

export function packShapes(deck: ShapesDeck, art: string, { lang, patterns }: PrintOptions): Packed<ShapesPageDeck> {
  const { palette, title } = deck.settings;
  const { cards, categories } = scoringDeck(deck);
  const onCards = categoriesOnCards(deck);
  // An icon that cannot be read is for `check` and `build` to report. Here its name stands in for it.
  const icons = readIcons(onCards, []);
  return {
    deck: {
      game: 'shapes',
      name: deck.source.name,
      title,
      art,
      palette,
      patterns,
      categories,
      cards: deck.cards.flatMap(({ picture }, index) => {
        const card = cards[index];
        return card?.answers ? { ...card, picture: asNumbers(picture, 10) } : [];
      }),
    },
    drawings: [
      ...CHOICES.map((choice) => iconSprite(art + choice, choiceSign(choice, { palette, patterns, ink: 'full' }), 40)),
      ...onCards.map(({ id, name }, index) =>
        iconSprite(`${art}category-${index}`, emblemOf(icons.get(id), name[lang]).full),
      ),
      iconSprite(`${art}missing`, sign(MISSING_SIGN, 0, 0, 96)),
      iconSprite(`${art}unique`, sign(UNIQUE_SIGN, 0, 0, 96)),
    ],
  };
}
