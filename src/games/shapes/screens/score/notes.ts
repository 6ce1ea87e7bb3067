import { allLanguages } from '../../../../engine/language/built-in.ts';
import type { Name, Text } from '../../../../engine/language/language.ts';
import { languagesOfDeck } from '../../../../engine/score/page-data.ts';
import type { Screens } from '../../../../ui/score/contract.ts';
import { isStrings } from '../../../../ui/score/state/save.ts';
import type { ShapesPageDeck } from '../../report/score/page-deck.ts';
import type { ShapesLog } from '../../rules/log/log.ts';

/** A category as it was when the game began, with the ids of its cards. */
interface SavedCategory {
  readonly id: string;
  readonly name?: Name;
  readonly cards: readonly string[];
}

function isSavedCategory(noted: Partial<SavedCategory> | null): noted is SavedCategory {
  return typeof noted?.id === 'string' && isStrings(noted.cards) && isStrings(Object.values(noted.name ?? {}));
}

/**
 * A name in all its translations. They are saved with the game, because a later score page has translations only for
 * the names in its own deck.
 */
function inEveryLanguage(name: Text, deck: ShapesPageDeck): Name {
  return Object.fromEntries(allLanguages(languagesOfDeck(deck)).map((lang) => [lang.code, lang.say(name)]));
}

/** The cards on the table stay as they were printed, so a game of category keeps the categories that it began with. */
export const categoryNotes: Screens<ShapesLog, ShapesPageDeck>['notes'] = {
  take: ({ categories }, deck) =>
    categories?.map((id) => ({
      id,
      name: inEveryLanguage(deck.categories.find((category) => category.id === id)?.name ?? id, deck),
      cards: deck.cards.filter(({ answers }) => answers?.category === id).map((card) => card.id),
    })),

  restore(deck, noted) {
    const kept = Array.isArray(noted) ? noted.filter(isSavedCategory) : [];
    const categoryOf = new Map(kept.flatMap(({ id, cards }) => cards.map((card) => [card, id] as const)));
    const dropped = kept.filter(({ id }) => !deck.categories.some((category) => category.id === id));
    const asNamed = deck.categories.map(({ id, name }) => ({
      id,
      name: kept.find((each) => each.id === id)?.name ?? name,
    }));
    return {
      ...deck,
      categories: [...asNamed, ...dropped.map(({ id, name }) => ({ id, name, dropped: true }))],
      cards: deck.cards.map((card) => {
        const category = categoryOf.get(card.id);
        return card.answers && category ? { ...card, answers: { ...card.answers, category } } : card;
      }),
    };
  },
};
