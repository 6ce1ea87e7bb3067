import { isError, type Problem, warning } from '../../../engine/core/problem.ts';
import { settingsTextProblems } from '../../../engine/deck/text-problems.ts';
import type { Language } from '../../../engine/language/language.ts';
import { nameProblems } from '../../../engine/scene/letter-problems.ts';
import { categoriesOnCards, type PictureCard, type ShapesDeck } from '../deck/deck.ts';
import type { ShapesSettings } from '../deck/settings.ts';
import { CARD_FILE } from '../deck/words.ts';
import { COLOURS, SHAPES } from '../rules/features.ts';
import { printedCaption } from './cards/back.ts';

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
  const ofCards = deck.cards.map((card) =>
    captionProblems(card, settings, lang).map((problem) => ({ ...problem, card: card.id })),
  );
  return {
    ...deck,
    cards: deck.cards.map((card, index) => ({ ...card, problems: [...card.problems, ...(ofCards[index] ?? [])] })),
    problems: [...ofSettings, ...deck.problems, ...ofCards.flat()],
  };
}

function captionProblems(card: PictureCard, { fonts, card: size }: ShapesSettings, lang: Language): Problem[] {
  const { name, artist, place, namePlace = place } = card;
  const ofLetters = [
    ...nameProblems(fonts, name, lang, namePlace),
    ...(artist ? nameProblems(fonts, artist.name, lang, artist.place) : []),
  ];
  // Letters that cannot be printed cannot be measured either.
  if (ofLetters.some(isError)) return ofLetters;
  const typed = { name: lang.say(name), artist: artist?.name };
  const printed = printedCaption(size, fonts, typed);
  const ofLength = (['name', 'artist'] as const).flatMap((key) => {
    const text = printed[key];
    if (text === undefined || text === typed[key]) return [];
    const advice = CARD_FILE.longName({ printed: text, most: [...text].length - 1 });
    return warning('text-fit', advice, key === 'name' ? namePlace : artist?.place);
  });
  return [...ofLetters, ...ofLength];
}
