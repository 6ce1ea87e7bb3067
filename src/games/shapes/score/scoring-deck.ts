import type { ShapesDeck } from '../deck/deck.ts';
import { categoriesOnCards, isPlayable } from '../deck/deck.ts';
import type { ScoringDeck } from './log.ts';
/** What the scorer and the score page need of a deck. */
export function scoringDeck(deck: ShapesDeck): ScoringDeck {
  const { printedNames: names } = deck.settings;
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
  return { cards, categories: categoriesOnCards(deck).map(({ id, name }) => ({ id, name })), colours: names.colours };
}
