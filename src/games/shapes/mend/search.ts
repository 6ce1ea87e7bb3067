import { error, Failure } from '../../../engine/core/problem.ts';
import type { PictureCard } from '../deck/deck.ts';
import { CARD_LIMIT } from '../deck/words.ts';
import { SearchTooLong } from './recolour.ts';

/** Runs a search for a card's new colours. One that goes on too long fails, and names the card. */
export function searching<T>({ id, place }: Pick<PictureCard, 'id' | 'place'>, search: () => T): T {
  try {
    return search();
  } catch (thrown) {
    if (!(thrown instanceof SearchTooLong)) throw thrown;
    throw new Failure([{ ...error('limit', CARD_LIMIT.search(), place), card: id }]);
  }
}
