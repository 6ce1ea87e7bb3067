import type { Named } from '../../../../engine/language/named.ts';
import { categoriesOnCards, isPlayable, type ShapesDeck } from '../../deck/deck.ts';
import type { ScoringDeck } from '../../rules/log/log.ts';

/** What the scorer and the score page need of a deck. */
export function scoringDeck(deck: ShapesDeck): ScoringDeck {
  const { names } = deck.settings;
  const cards = deck.cards.map((card) => {
    const { id, name } = card;
    if (!isPlayable(card)) return { id, name };
    const { points, missing, unique } = card.answers;
    return {
      id,
      name,
      answers:
        missing && unique ? { category: card.category.id, ...names.published({ points, missing, unique }) } : undefined,
    };
  });
  const onCards = categoriesOnCards(deck);
  const others = deck.settings.categories.filter((category) => !onCards.includes(category));
  const named = ({ id, name }: Named): Named => ({ id, name });
  return { cards, categories: onCards.map(named), otherCategories: others.map(named), colours: names.colours };
}
