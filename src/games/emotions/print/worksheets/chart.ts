import { mix, WHITE } from '../../../../engine/core/colour.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { type Block, prose, stack } from '../../../../engine/scene/flow.ts';
import { centredBold } from '../../../../engine/scene/text.ts';
import type { Emotion } from '../../deck/deck.ts';
import { drawPortrait } from '../../face/index.ts';
import { FAMILY_COLOURS, PLUM } from '../art/style.ts';
import { cellGrid, namedPicture } from './layout.ts';
import { EMOTION_WORKSHEETS } from './words.ts';

/** The chart for the wall, on which a child points to how they feel. */
export function chartPage(emotions: readonly Emotion[], lang: Language): Block[] {
  return [
    stack(0, [
      prose(lang.fonts, lang.say(EMOTION_WORKSHEETS.chart), { ...centredBold(12, PLUM), leading: 1.2 }),
      prose(lang.fonts, lang.say(EMOTION_WORKSHEETS.chartTask), { size: 4.6, align: 'centre' }),
    ]),
    cellGrid(emotions, (emotion, cell) => {
      const frame = { fill: mix(FAMILY_COLOURS[emotion.family], WHITE, 0.8), wash: true };
      return namedPicture(drawPortrait(emotion), lang.say(emotion.name), cell, frame, lang);
    }),
  ];
}
