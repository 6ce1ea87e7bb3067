import { Failure } from '../../../../engine/core/problem.ts';
import type { PictureCard } from '../../deck/deck.ts';

/**
 * Runs a search for a card's new colours. If it fails, as one that takes too long does, the card and its place are
 * added to the error.
 */
export function searchForCard<T>({ id, place }: Pick<PictureCard, 'id' | 'place'>, search: () => T): T {
  try {
    return search();
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    throw new Failure(thrown.problems.map((problem) => ({ ...problem, ...place, card: id })));
  }
}
