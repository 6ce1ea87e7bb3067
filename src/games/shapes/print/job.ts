import { fail, type Problem } from '../../../engine/core/problem.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import type { Job } from '../../../engine/game.ts';
import { findNamed } from '../../../engine/language/named.ts';
import { unknownValue } from '../../../engine/language/suggest.ts';
import type { PrintOptions } from '../../../engine/print/options.ts';
import type { Card, Part } from '../../../engine/print/piece.ts';
import { mentioning } from '../../common/booklet.ts';
import { startHere } from '../../common/start-here.ts';
import { categoryIcons } from '../deck/category-icons.ts';
import { categoriesOnCards, isPlayable, type PictureCard, type PlayableCard, type ShapesDeck } from '../deck/deck.ts';
import { type Category, findCategory, type ShapesSettings } from '../deck/settings.ts';
import { pictureDifficulty } from '../picture/coverage.ts';
import type { Difficulty } from '../rules/difficulty.ts';
import { SHAPES_PIECES } from '../rules/words.ts';
import { boxPart } from './box/part.ts';
import { patternProblems } from './cards/pattern-problems.ts';
import { type Kit, kitOf } from './kit.ts';
import { guide, rulebook } from './rulebook/index.ts';
import { scoreSheet } from './score-sheet.ts';
import { taster } from './taster/index.ts';
import { withTextProblems } from './text-problems.ts';
import { worksheets } from './worksheets/index.ts';

/** The flags that choose picture cards. */
type CardFlags = Flags & {
  readonly cards?: readonly string[];
  readonly difficulty?: readonly Difficulty[];
  readonly category?: readonly string[];
};

export async function shapesJob(read: ShapesDeck, options: PrintOptions, flags: CardFlags): Promise<Job> {
  const deck = withTextProblems(read, options.lang);
  const chosen = choose(deck, flags);
  const ids = new Set(chosen.map(({ id }) => id));
  const problems: Problem[] = deck.problems.filter(({ card }) => card === undefined || ids.has(card));
  const { card: size, names } = deck.settings;
  if (options.patterns) problems.push(...chosen.flatMap((card) => patternProblems(card, size, names)));
  const cards = chosen.filter(isPlayable);
  const icons = await categoryIcons(deck, categoriesOnCards(deck), problems);
  // If no picture card is chosen, the booklets describe the whole deck.
  const kit = kitOf(deck, icons, options, cards.length > 0 ? cards : undefined);
  return {
    parts: shapesParts(kit, cards),
    main: 'picture-cards',
    problems,
    skipped: chosen.filter((card) => !isPlayable(card)).map(({ id }) => id),
    names: deck.cards,
    valuesInUse() {
      const playable = deck.cards.filter(isPlayable);
      return {
        difficulty: new Set(playable.map(({ picture }) => pictureDifficulty(picture))),
        category: new Set(playable.map(({ category }) => category.id)),
      };
    },
    idOf(typed) {
      const choice = names.choice(typed);
      return choice && names.id(choice);
    },
  };
}

/**
 * The cards that the flags choose. The category and difficulty of an unreadable card are unknown, so it passes those
 * filters, and its problems are reported.
 */
export function choose(deck: ShapesDeck, { only, cards: listed, difficulty, category }: CardFlags): PictureCard[] {
  const { cards, settings } = deck;
  const ticked = listed && new Set(listed.flatMap((typed) => cardsCalled(typed, deck)));
  const categories = category?.map((typed) => categoryCalled(typed, settings));
  const asked = only && new Set(only.flatMap((typed) => findNamed(cards, typed, settings.languages)));
  return cards.filter(
    (card) =>
      (!asked || asked.has(card)) &&
      (!ticked || ticked.has(card)) &&
      (!categories || !card.category || categories.includes(card.category)) &&
      (!difficulty || !card.answers || difficulty.includes(pictureDifficulty(card.picture))),
  );
}

function cardsCalled(typed: string, { cards, settings }: ShapesDeck): PictureCard[] {
  const found = findNamed(cards, typed, settings.languages);
  return found.length > 0
    ? found
    : fail(
        'usage',
        unknownValue(
          '--cards',
          typed,
          cards.map(({ id }) => id),
        ),
      );
}

function categoryCalled(typed: string, settings: ShapesSettings): Category {
  const ids = settings.categories.map(({ id }) => id);
  return findCategory(settings, typed) ?? fail('usage', unknownValue('--category', typed, ids));
}

/** The PDFs of a game of Shapes that is played with `cards`. */
function shapesParts(kit: Kit, cards: readonly PlayableCard[]): Part[] {
  const pictureCards = (): Card[] => cards.map(kit.pictureCard);
  const choices: Part = {
    name: 'choice-cards',
    title: SHAPES_PIECES.choiceCards,
    form: 'cards',
    pieces: kit.choiceCards,
  };
  const box = boxPart(kit, cards);
  const parts: Part[] = [
    { name: 'picture-cards', title: SHAPES_PIECES.pictureCards, form: 'cards', pieces: pictureCards },
    choices,
    box,
    mentioning([choices, box], (absent) => rulebook(kit, absent)),
    scoreSheet(kit),
  ];
  return [...parts, worksheets(kit, cards), taster(kit, cards), startHere(parts, guide(kit), kit.options)];
}
