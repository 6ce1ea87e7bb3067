// What the play page works out from a deck's cards. Nothing here draws.

import { memoizeWeakly, sum } from '../../../../engine/core/list.ts';
import type { PlayCard, ShapesPlayDeck } from '../../report/play-deck.ts';
import { CHOICES, COMBINATIONS } from '../../rules/features.ts';
import type { ShapesVariant } from '../../rules/log/log.ts';
import { namesOfDeck, pointsByFeature } from '../../rules/log/names.ts';

const cardsById = memoizeWeakly((cards: readonly PlayCard[]) => new Map(cards.map((card) => [card.id, card])));

export function hasCards(deck: ShapesPlayDeck, ids: readonly string[]): boolean {
  return ids.every((id) => cardsById(deck.cards).has(id));
}

/** The card must be in the deck. */
export function cardWithId(deck: ShapesPlayDeck, id: string): PlayCard {
  return cardsById(deck.cards).get(id) as PlayCard;
}

/** The ids of the choice cards that a game lays on the table, as a log writes them. */
export function picksOf(game: ShapesVariant, deck: ShapesPlayDeck): string[] {
  if (game === 'category') return deck.categories.map(({ id }) => id);
  return (game === 'perception' ? CHOICES : COMBINATIONS).map(namesOfDeck(deck).id);
}

/** Nine choice cards lie as the proof's table does: a column for each colour. The pairs add two columns. */
export function columnsFor(picks: readonly string[]): number {
  if (picks.length > COMBINATIONS.length) return 5;
  return picks.length === 4 ? 2 : Math.min(3, picks.length);
}

/** What a choice card scores on this picture in perception. */
export function pointsFor(pick: string, { answers }: PlayCard, deck: ShapesPlayDeck): number {
  return sum(pointsByFeature(pick, answers.points, namesOfDeck(deck)), ([, points]) => points);
}

/** The right choice cards among those on the `table`. Only in perception can there be several. */
export function rightPicks(
  game: ShapesVariant,
  card: PlayCard,
  deck: ShapesPlayDeck,
  table: readonly string[] = picksOf(game, deck),
): [string, ...string[]] {
  if (game !== 'perception') return [card.answers[game]];
  const most = Math.max(...table.map((pick) => pointsFor(pick, card, deck)));
  return table.filter((pick) => pointsFor(pick, card, deck) === most) as [string, ...string[]];
}
