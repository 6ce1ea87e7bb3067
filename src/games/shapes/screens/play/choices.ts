import * as v from 'valibot';
import { memoizeWeakly } from '../../../../engine/core/list.ts';
import type { PlayCard, ShapesPlayDeck } from '../../report/play-deck.ts';
import { DIFFICULTIES, type Difficulty } from '../../rules/difficulty.ts';
import { QUICK_GAMES } from '../../rules/games.ts';
import type { ShapesVariant } from '../../rules/log/log.ts';
import { hasCards } from './cards.ts';

/** What was chosen in the menu and the settings. An empty list leaves no card out. */
export interface Choices {
  readonly game: ShapesVariant;
  readonly difficulties: readonly Difficulty[];
  readonly categories: readonly string[];
  readonly cards: readonly string[];
  /** Unset until someone switches the patterns, so that until then they follow the deck. */
  readonly patterns?: boolean;
}

/** From the game for the youngest to that for the oldest. Category needs at least two categories. */
export function gamesOf({ categories }: ShapesPlayDeck): ShapesVariant[] {
  return [...QUICK_GAMES.filter((game) => game !== 'category' || categories.length > 1), 'perception'];
}

export function choicesFrom(stored: unknown, deck: ShapesPlayDeck): Choices {
  const list = v.fallback(v.array(v.string()), []);
  const { game, difficulties, categories, cards, patterns } = v.parse(
    v.object({
      game: v.fallback(v.picklist(gamesOf(deck)), 'missing'),
      difficulties: v.fallback(v.array(v.picklist(DIFFICULTIES)), []),
      categories: list,
      cards: list,
      patterns: v.fallback(v.optional(v.boolean()), undefined),
    }),
    { ...(stored as object) },
  );
  return {
    game,
    difficulties,
    categories: categories.filter((id) => deck.categories.some((category) => category.id === id)),
    cards: cards.filter((id) => hasCards(deck, [id])),
    patterns,
  };
}

export function chosenCards({ cards }: ShapesPlayDeck, choices: Choices): PlayCard[] {
  const allows = (chosen: readonly string[], own: string): boolean => chosen.length === 0 || chosen.includes(own);
  return cards.filter(
    ({ id, difficulty, answers }) =>
      allows(choices.difficulties, difficulty) &&
      allows(choices.categories, answers.category) &&
      allows(choices.cards, id),
  );
}

export function chosenIds(deck: ShapesPlayDeck, choices: Choices): string[] {
  return chosenCards(deck, choices).map(({ id }) => id);
}

const patterned = memoizeWeakly((deck: ShapesPlayDeck): ShapesPlayDeck => ({ ...deck, art: deck.patternedArt }));

/** The deck as it is drawn: with its patterns, if they are on. */
export function asDrawn(deck: ShapesPlayDeck, { patterns = deck.patterns }: Choices): ShapesPlayDeck {
  return patterns ? patterned(deck) : deck;
}
