import { createHash } from 'node:crypto';
import { memoize } from '../../core/list.ts';
import type { PrintOptions } from '../../core/print-options.ts';
import type { Icon } from '../../deck/icon.ts';
import type { Category } from '../../deck/settings.ts';
import { categoriesOnCards, type PictureCard, type ShapesDeck } from '../../deck/shapes-deck.ts';
import { asNumbers } from '../../picture/picture.ts';
import type { Card } from '../../print/piece.ts';
import type { Answers } from '../../rules/answers.ts';
import { backPainter } from './back.ts';
import { type Emblem, emblemOf } from './category-art.ts';
import { choiceCards, choiceSize } from './choice-cards.ts';
import { pictureFront } from './front.ts';
import type { Look } from './swatch.ts';

/** A card that was read, whether or not it is playable. Where it has no single answer, its back shows "?". */
export type DrawableCard = PictureCard & { readonly category: Category; readonly answers: Answers };

/** A deck's artwork in one language and ink, from which its parts are made. */
export interface Kit {
  readonly deck: ShapesDeck;
  readonly options: PrintOptions;
  readonly look: Look;
  emblem(category: Category): Emblem;
  pictureCard(card: DrawableCard): Card;
  choiceCards(): Card[];
}

export function kitOf(deck: ShapesDeck, icons: ReadonlyMap<string, Icon>, options: PrintOptions): Kit {
  const { card: size, palette } = deck.settings;
  const { lang } = options;
  const look = { palette, patterns: options.patterns, ink: options.ink };
  const emblem = memoize(({ id, name }: Category) => emblemOf(icons.get(id), name[lang]));
  const emblemKey = memoize(({ id, name }: Category) =>
    createHash('sha256')
      .update(JSON.stringify(icons.get(id) ?? name))
      .digest('hex'),
  );
  const paintBack = backPainter(size, look, lang);
  return {
    deck,
    options,
    look,
    emblem,
    pictureCard({ id, picture, answers, category }) {
      const { points, missing, unique } = answers;
      return {
        id,
        kind: 'picture',
        ...size,
        answers: { category: category.id, ...answers },
        front: { draw: (bleed) => pictureFront(picture, size, look, bleed), key: () => [palette, asNumbers(picture)] },
        back: {
          draw: (bleed) => paintBack(id, answers, emblem(category), bleed),
          key: () => [palette, points, missing, unique, emblemKey(category)],
        },
      };
    },
    choiceCards() {
      const faces = categoriesOnCards(deck).map((category) => ({
        name: category.name[lang],
        emblem: emblem(category),
      }));
      return choiceCards(choiceSize(size), faces, look);
    },
  };
}
