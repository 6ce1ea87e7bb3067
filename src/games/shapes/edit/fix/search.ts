import { Failure } from '../../../../engine/core/problem.ts';
import type { PictureCard } from '../../deck/deck.ts';

/** Runs a search for a card's new colours. One that goes on too long fails, and names the card. */
export function searching<T>({ id, place }: Pick<PictureCard, 'id' | 'place'>, search: () => T): T {
  try {
    return search();
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    throw new Failure(thrown.problems.map((problem) => ({ ...problem, ...place, card: id })));
  }
}
