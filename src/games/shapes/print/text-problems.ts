import type { Problem } from '../../../engine/core/problem.ts';
import { settingsTextProblems } from '../../../engine/deck/text-problems.ts';
import type { Language } from '../../../engine/language/language.ts';
import { nameProblems } from '../../../engine/scene/letter-problems.ts';
import { categoriesOnCards, type ShapesDeck } from '../deck/deck.ts';
import { COLOURS, SHAPES } from '../rules/features.ts';

/** The deck, with a problem for each name that cannot be printed in `lang` as it was typed. */
export function withTextProblems(deck: ShapesDeck, lang: Language): ShapesDeck {
  const { settings } = deck;
  const { fonts, own, names } = settings;
  const ofSettings = [
    ...settingsTextProblems(settings, lang),
    ...categoriesOnCards(deck).flatMap(({ id, name }) =>
      nameProblems(fonts, name, lang, own.placeOf(['categories', id])),
    ),
    ...COLOURS.map((colour) => names.colours[colour]).flatMap((colour) =>
      [colour.name, ...SHAPES.map((shape) => colour[shape])].flatMap((name) =>
        name ? nameProblems(fonts, name, lang, own.placeOf(['palette', colour.id])) : [],
      ),
    ),
  ];
  const ofCards = deck.cards.map(({ id, name, artist, place, namePlace = place }): Problem[] =>
    [
      ...nameProblems(fonts, name, lang, namePlace),
      ...(artist ? nameProblems(fonts, artist.name, lang, artist.place) : []),
    ].map((problem) => ({ ...problem, card: id })),
  );
  return {
    ...deck,
    cards: deck.cards.map((card, index) => ({ ...card, problems: [...card.problems, ...(ofCards[index] ?? [])] })),
    problems: [...ofSettings, ...deck.problems, ...ofCards.flat()],
  };
}
