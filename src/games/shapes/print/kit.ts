import { hashOfData } from '../../../engine/build/hashes.ts';
import { memoize } from '../../../engine/core/list.ts';
import { baseOf } from '../../../engine/language/own.ts';
import type { PrintOptions } from '../../../engine/print/options.ts';
import type { Card } from '../../../engine/print/piece.ts';
import { categoriesOnCards, isPlayable, type PictureCard, type PlayableCard, type ShapesDeck } from '../deck/deck.ts';
import type { Icon } from '../deck/icon.ts';
import type { Category } from '../deck/settings.ts';
import { asNumbers } from '../picture/picture.ts';
import type { Answers } from '../rules/answers.ts';
import type { Names } from '../rules/names.ts';
import { SHAPES_PIECES } from '../rules/words.ts';
import { backPainter } from './cards/back.ts';
import { type Emblem, emblemOf } from './cards/category-art.ts';
import { choiceCards, choiceSize } from './cards/choice-cards.ts';
import { fillNames } from './cards/fills.ts';
import { pictureFront } from './cards/front.ts';
import type { Look } from './cards/swatch.ts';

/** A card that was read, whether or not it is playable. Where it has no single answer, its back shows "?". */
export type DrawableCard = PictureCard & { readonly category: Category; readonly answers: Answers };

/** A deck's artwork in one language and ink, from which its parts are made. */
export interface Kit {
  readonly deck: ShapesDeck;
  /** The cards that the game is printed with. The booklets count these, and take their examples from them. */
  readonly cards: readonly PlayableCard[];
  readonly options: PrintOptions;
  readonly look: Look;
  /** What players call the colours and the choices. In mono, the colours are named after their fills. */
  readonly names: Names;
  emblem(category: Category): Emblem;
  pictureCard(card: DrawableCard): Card;
  choiceCards(): Card[];
}

export function kitOf(
  deck: ShapesDeck,
  icons: ReadonlyMap<string, Icon>,
  options: PrintOptions,
  cards: readonly PlayableCard[] = deck.cards.filter(isPlayable),
): Kit {
  const { card: size, palette, names } = deck.settings;
  const { lang } = options;
  const look = { palette, patterns: options.patterns, ink: options.ink };
  const emblem = memoize(({ id, name }: Category) => emblemOf(lang.fonts, icons.get(id), lang.say(name)));
  const emblemKey = memoize(({ id, name }: Category) => hashOfData(icons.get(id) ?? lang.say(name)));
  const drawBack = backPainter(size, look, lang);
  // A deck's own language file may reword the labels on the backs, so such words are part of each back's key.
  const reworded = [SHAPES_PIECES.missing, SHAPES_PIECES.unique].flatMap((word) =>
    lang.say(word) === baseOf(lang.code).say(word) ? [] : [lang.say(word)],
  );
  return {
    deck,
    cards,
    options,
    look,
    names: options.ink === 'mono' ? fillNames(names, lang) : names,
    emblem,
    pictureCard({ id, name, artist, picture, answers, category }) {
      const printed = lang.say(name);
      const { points, missing, unique } = answers;
      return {
        id,
        name: printed,
        kind: 'picture',
        ...size,
        answers: { category: category.id, ...names.published(answers) },
        front: {
          draw: (bleed) => pictureFront(picture, size, look, bleed),
          key: () => [palette, asNumbers(picture)],
          firstKey: () => [palette, asNumbers(picture, 100, Math.round)],
        },
        back: {
          draw: (bleed) => drawBack({ name: printed, artist: artist?.name }, answers, emblem(category), bleed),
          key: () => [
            palette,
            points,
            missing,
            unique,
            emblemKey(category),
            printed,
            ...reworded,
            ...(artist ? [{ artist: artist.name }] : []),
          ],
        },
      };
    },
    choiceCards() {
      const faces = categoriesOnCards(deck).map((category) => ({
        name: lang.say(category.name),
        emblem: emblem(category),
      }));
      return choiceCards(lang.fonts, choiceSize(deck.settings), faces, look, names);
    },
  };
}

/** The category game needs pictures of at least two categories. */
export function hasCategoryGame({ cards }: Kit): boolean {
  return cards.some(({ category }) => category !== cards[0]?.category);
}
