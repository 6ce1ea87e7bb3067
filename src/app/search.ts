import { error, Failure } from '../core/problem.ts';
import type { PictureCard } from '../deck/shapes-deck.ts';
import { LIMIT } from '../i18n/reading.ts';
import { SearchTooLong } from '../picture/recolour.ts';

/** Runs a search for a card's new colours. One that goes on too long fails, and names the card. */
export function searching<T>({ id, place }: Pick<PictureCard, 'id' | 'place'>, search: () => T): T {
  try {
    return search();
  } catch (thrown) {
    if (!(thrown instanceof SearchTooLong)) throw thrown;
    throw new Failure([{ ...error('limit', LIMIT.search(), place), card: id }]);
  }
}
