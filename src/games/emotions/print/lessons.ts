import type { Flags } from '../../../engine/deck/flags.ts';
import { findNamed } from '../../../engine/language/named.ts';
import type { Part } from '../../../engine/print/piece.ts';
import { PHOTO_PIXELS, withPhotos } from '../deck/photos.ts';
import { extraPartsOf } from '../deck/settings.ts';
import { flashCards } from './flash-cards/index.ts';
import type { Kit } from './kit.ts';
import { worksheets } from './worksheets/index.ts';

/** On the worksheets of more emotions than this, no photo is printed much larger than on a playing card. */
const FEW = 9;

/** The parts for learning about feelings, which the game does not need. They show the emotions that `--only` chooses. */
export async function lessonParts(kit: Kit, { only }: Flags): Promise<Part[]> {
  const { deck, options } = kit;
  const asked = only && new Set(only.flatMap((typed) => findNamed(deck.emotions, typed, deck.settings.languages)));
  const chosen = deck.emotions.filter((emotion) => asked?.has(emotion) ?? true);
  const { emotions: enlarged } = await withPhotos({ ...deck, emotions: chosen }, PHOTO_PIXELS.large);
  return [flashCards(enlarged, options), worksheets(kit, chosen.length > FEW ? chosen : enlarged)].map((part) => ({
    ...part,
    optional: true,
    requested: extraPartsOf(deck.settings).includes(part.name),
  }));
}
