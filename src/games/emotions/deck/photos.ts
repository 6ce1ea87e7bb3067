import { memoizeWeakly } from '../../../engine/core/list.ts';
import { collectingProblemsAsync, fail, type Problem, warning } from '../../../engine/core/problem.ts';
import type { DeckSource } from '../../../engine/deck/source.ts';
import { readSquareImage } from '../../../engine/formats/image.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import type { Bitmap } from '../../../engine/scene/bitmap.ts';
import { type Emotion, type EmotionsDeck, entryProblem, type Photo } from './deck.ts';
import { EMOTIONS_DECK } from './words.ts';

/**
 * The side of a photo, in pixels. It is printed about 42 mm across on a playing card and 104 mm on a flash card, so
 * `card` gives 270 dpi and `large` 220. With fewer than `least`, it looks blurred.
 */
export const PHOTO_PIXELS = { least: 250, card: 450, large: 900 };

/** Decoded photos, by their file's bytes and their size. The studio asks for every photo after every edit. */
const cacheFor = memoizeWeakly((_bytes: Uint8Array) => new Map<number, Bitmap>());

async function decoded(source: DeckSource, { file }: Photo, pixels: number): Promise<Bitmap> {
  if (!source.has(file)) fail('schema', EMOTIONS_DECK.noPhoto({ file: quotable(file) }));
  const picture = source.read(file);
  const cache = cacheFor(picture.bytes);
  const bitmap = cache.get(pixels) ?? (await readSquareImage(picture, pixels));
  cache.set(pixels, bitmap);
  return bitmap;
}

/**
 * The deck with its photos decoded, at most `pixels` across. An emotion whose photo cannot be read joins the unread
 * ones, so that it is never printed with a drawn face by mistake.
 */
export async function withPhotos(deck: EmotionsDeck, pixels = PHOTO_PIXELS.card): Promise<EmotionsDeck> {
  const emotions: Emotion[] = [];
  const unread = [...deck.unread];
  const problems = [...deck.problems];
  for (const emotion of deck.emotions) {
    const { photo } = emotion;
    if (!photo) {
      emotions.push(emotion);
      continue;
    }
    const found: Problem[] = [];
    const bitmap = await collectingProblemsAsync(found, () => decoded(deck.source, photo, pixels));
    if (bitmap) emotions.push({ ...emotion, photo: { ...photo, bitmap } });
    else unread.push(emotion.id);
    if (bitmap && bitmap.width < PHOTO_PIXELS.least)
      found.push(warning('small-photo', EMOTIONS_DECK.smallPhoto({ pixels: bitmap.width, best: PHOTO_PIXELS.large })));
    problems.push(...found.map((problem) => entryProblem(emotion, { ...problem, ...photo.place })));
  }
  return { ...deck, emotions, unread, problems };
}
