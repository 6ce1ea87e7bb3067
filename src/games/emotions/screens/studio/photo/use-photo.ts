import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../../../../engine/core/problem.ts';
import type { Emotion, EmotionsDeck, Photo } from '../../../deck/deck.ts';
import { withPhotos } from '../../../deck/photos.ts';

/** An emotion's photo, which gains its pixels once they are decoded, and whatever is wrong with it. */
export function usePhoto(deck: EmotionsDeck, emotion?: Emotion): { photo?: Photo; problems: readonly Problem[] } {
  const [read, setRead] = useState<{ readonly file: string; readonly deck: EmotionsDeck }>();
  const file = emotion?.photo?.file;
  useEffect(() => {
    if (!emotion || file === undefined) return;
    let isCurrent = true;
    void withPhotos({ ...deck, emotions: [emotion], problems: [] }).then(
      (alone) => isCurrent && setRead({ file, deck: alone }),
    );
    return () => {
      isCurrent = false;
    };
  }, [emotion]);
  const decoded = read && read.file === file ? read.deck : undefined;
  return { photo: decoded?.emotions[0]?.photo ?? emotion?.photo, problems: decoded?.problems ?? [] };
}
