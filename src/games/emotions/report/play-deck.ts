import { toBase64 } from '@exodus/bytes/base64.js';
import { isError } from '../../../engine/core/problem.ts';
import type { Language } from '../../../engine/language/language.ts';
import type { Bitmap } from '../../../engine/scene/bitmap.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import type { PageOptions } from '../../../engine/score/scoring.ts';
import { iconSprite, type Packed } from '../../../engine/score/sprites.ts';
import { plainPicture } from '../../../engine/studio/share/plain-files.ts';
import { type Emotion, type EmotionsDeck, type Entry, isAbout, phrasesIn } from '../deck/deck.ts';
import { PHOTO_PIXELS, withPhotos } from '../deck/photos.ts';
import { FAMILY_SIGNS, strengthSign } from '../print/cards/signs.ts';
import { FAMILIES } from '../rules/cards.ts';

/** The page draws a face from its parts, which takes far fewer bytes than its drawing. */
export interface PlayEmotion extends Omit<Emotion, 'place' | 'photo'> {
  /** A data URL. */
  readonly photo?: string;
}

export interface EmotionsPlayDeck extends PageDeck {
  readonly emotions: readonly PlayEmotion[];
  /** By language code. */
  readonly phrases: Readonly<Record<string, readonly string[]>>;
}

async function photoAddress(bitmap: Bitmap): Promise<string> {
  const { extension, bytes } = await plainPicture(bitmap);
  return `data:image/${extension === 'jpg' ? 'jpeg' : extension};base64,${toBase64(new Uint8Array(bytes))}`;
}

function hasNoErrors({ problems }: EmotionsDeck, entry: Entry): boolean {
  return !problems.some((problem) => isError(problem) && isAbout(problem, entry));
}

/** Rhymes are long, and meant for singing, so they are used only by a deck that has nothing else. */
function phrasesToSay(deck: EmotionsDeck, lang: Language): string[] {
  const all = phrasesIn(deck, lang).filter((phrase) => hasNoErrors(deck, phrase));
  const plain = all.filter(({ rhymes }) => !rhymes);
  return (plain.length > 0 ? plain : all).map(({ text }) => text);
}

/** What the play page needs of a deck. */
export async function packForPlay(
  deck: EmotionsDeck,
  art: string,
  { languages }: PageOptions,
): Promise<Packed<EmotionsPlayDeck>> {
  const playable = deck.emotions.filter((emotion) => hasNoErrors(deck, emotion));
  const enlarged = await withPhotos({ ...deck, emotions: playable }, PHOTO_PIXELS.large);
  const emotions = await Promise.all(
    enlarged.emotions.map(async ({ place: _, photo, ...emotion }) => ({
      ...emotion,
      photo: photo?.bitmap && (await photoAddress(photo.bitmap)),
    })),
  );
  const phrases = Object.fromEntries(languages.map((lang) => [lang.code, phrasesToSay(deck, lang)]));
  return {
    deck: { game: 'emotions', name: deck.source.name, title: deck.settings.title, art, emotions, phrases },
    drawings: [
      ...FAMILIES.map((family) => iconSprite(art + family, FAMILY_SIGNS[family], 10.4)),
      ...[1, 2, 3].map((strength) => iconSprite(`${art}strength-${strength}`, strengthSign(strength), 11)),
    ],
  };
}
