import { fail, requireNoErrors } from '../../../../engine/core/problem.ts';
import type { Sharing } from '../../../../engine/game.ts';
import { SHARE_FAULTS } from '../../../../engine/studio/share/words.ts';
import { isPlayable, type PictureCard, type ShapesDeck } from '../../deck/deck.ts';
import { cardFiles } from './cards.ts';
import { sharedCategories } from './categories.ts';

/** The playable cards among those that deck.yaml has `chosen` to print, each as a card file, and the categories that are printed with them. */
export async function forSharing(
  deck: ShapesDeck,
  chosen: readonly PictureCard[],
  written: Readonly<Record<string, unknown>>,
): Promise<Sharing> {
  const cards = chosen.filter(isPlayable);
  const shared = new Set<PictureCard>(cards);
  if (cards.length === 0) fail('no-cards', SHARE_FAULTS.nothingFinished());
  requireNoErrors(deck.problems.filter(({ card }) => card === undefined));
  const { categories, icons, photos } = await sharedCategories({ ...deck, cards }, written.categories);
  return {
    files: new Map([...(await cardFiles(deck, cards)), ...icons]),
    changedSettings: { categories, 'fit-drawings': undefined },
    photos,
    artists: [...new Set(cards.flatMap(({ artist }) => artist?.name ?? []))],
    leftOut: deck.cards.filter((card) => !shared.has(card)).map(({ name }) => name),
  };
}
