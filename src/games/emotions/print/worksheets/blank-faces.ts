import type { Language } from '../../../../engine/language/language.ts';
import type { Block } from '../../../../engine/scene/flow.ts';
import { inked } from '../../../../engine/scene/ink.ts';
import { GREY } from '../../../../engine/scene/style.ts';
import type { Emotion } from '../../deck/deck.ts';
import { drawBlankFace } from '../../face/index.ts';
import { cellGrid, namedPicture, taskHeading } from './layout.ts';
import { EMOTION_WORKSHEETS } from './words.ts';

/** A blank face for each emotion. They are in black and white in any ink, so that a pencil shows on them. */
export function blankFacesPage(emotions: readonly Emotion[], lang: Language): Block[] {
  return [
    taskHeading(EMOTION_WORKSHEETS.finish, EMOTION_WORKSHEETS.finishTask, lang),
    cellGrid(emotions, ({ face, name }, cell) =>
      namedPicture(inked(drawBlankFace(face.look), 'mono'), lang.say(name), cell, { stroke: GREY, width: 0.3 }, lang),
    ),
  ];
}
