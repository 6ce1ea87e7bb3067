import { pathIn } from '../../../../../../engine/files.ts';
import type { OpenDeck } from '../../../../../../ui/studio/contract.ts';
import { cardsFolderOf, freeStem } from '../../../../../../ui/studio/new-file.ts';
import { freeCardStem } from '../../card-ids.ts';
import { SIMPLE_MODE } from './words.ts';

export interface SittingCard {
  readonly file: string;
  /** The name of a card that was begun in this sitting. Such a card has a file only while it has shapes. */
  readonly name?: string;
}

/** One stay in the simple mode, from when an adult starts it until they leave it. */
export interface Sitting {
  /** These two go on every new card. */
  readonly category: string;
  readonly artist?: string;
  /** The last one is being drawn. */
  readonly cards: readonly SittingCard[];
}

/** A card called "Picture 1", or by the first number that is free. */
export async function nextCard(deck: OpenDeck): Promise<SittingCard> {
  for (let n = 1; ; n++) {
    const name = deck.lang.say(SIMPLE_MODE.picture({ n }));
    const id = await freeCardStem(name, deck);
    if (id === freeStem(name, [])) return { name, file: pathIn(cardsFolderOf(deck.source), `${id}.yaml`) };
  }
}
