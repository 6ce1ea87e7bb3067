import type { Part } from '../../../engine/print/piece.ts';
import type { Emotion } from '../deck/deck.ts';
import { PHOTO_PIXELS, withPhotos } from '../deck/photos.ts';
import { extraPartsOf } from '../deck/settings.ts';
import { flashCards } from './flash-cards/index.ts';
import type { Kit } from './kit.ts';
import { worksheets } from './worksheets/index.ts';

/** On the worksheets of more emotions than this, no photo is printed much larger than on a playing card. */
const FEW = 9;

/** The parts for learning about feelings, which the game does not need. They show the `chosen` emotions. */
export async function lessonParts(kit: Kit, chosen: readonly Emotion[]): Promise<Part[]> {
  const { deck, options } = kit;
  const { emotions: enlarged } = await withPhotos({ ...deck, emotions: chosen }, PHOTO_PIXELS.large);
  return [flashCards(enlarged, options), worksheets(kit, chosen.length > FEW ? chosen : enlarged)].map((part) => ({
    ...part,
    optional: true,
    requested: extraPartsOf(deck.settings).includes(part.name),
  }));
}
