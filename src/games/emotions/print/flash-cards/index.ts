import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround, boxOf, centreOf, grow } from '../../../../engine/core/geometry.ts';
import { collectingProblems } from '../../../../engine/core/problem.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { gridFor } from '../../../../engine/print/grid.ts';
import type { PrintOptions } from '../../../../engine/print/options.ts';
import type { Card, Part } from '../../../../engine/print/piece.ts';
import { at, circle, fitted, group, rect, straight } from '../../../../engine/scene/draw.ts';
import { fillPage, prose, stack, withMark } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK, MIST } from '../../../../engine/scene/style.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import type { Emotion } from '../../deck/deck.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { LILAC, PLUM } from '../art/style.ts';
import { bubble } from '../cards/art.ts';
import { signsOf } from './signs.ts';
import { FLASH_CARD } from './words.ts';

/** In mm. Two cards of this size fit on A4 and on Letter. */
const SIDE = 120;
/** The sizes for paper that is too small for that, from the largest. */
const SMALLER_SIDES = [90, 60];
const CARD = boxOf({ width: SIDE, height: SIDE });
const INNER = grow(CARD, -8);

/** Large cards to hold up, with the face alone in front, and the answer behind. */
export function flashCards(emotions: readonly Emotion[], options: PrintOptions): Part {
  const pieces = (): Card[] => {
    const side = sideOn(options);
    const scale = side / SIDE;
    return emotions.map((emotion) => ({
      id: emotion.id,
      kind: 'flash-card',
      width: side,
      height: side,
      front: { draw: () => at({ scale }, front(emotion)) },
      back: { draw: () => at({ scale }, back(emotion, options.lang)) },
    }));
  };
  return { name: 'flash-cards', title: FLASH_CARD.part, form: 'cards', pieces };
}

function sideOn(options: PrintOptions): number {
  const fits = (side: number): unknown => collectingProblems([], () => gridFor({ width: side, height: side }, options));
  return [SIDE, ...SMALLER_SIDES].find(fits) ?? SIDE;
}

/** All fronts have the same colours around the face, so that none gives its family away. */
function front(emotion: Emotion): Drawing {
  const foot = INNER.y + INNER.height;
  return group(
    !emotion.photo && [
      circle(centreOf(INNER), INNER.width * 0.475, { fill: MIST, wash: true }),
      straight([INNER.x, foot], [INNER.x + INNER.width, foot], { stroke: INK, width: 1.2 }),
    ],
    fitted(FACE_BOX, INNER, drawPortrait(emotion, { bare: true })),
  );
}

/** The backs too are all of one colour, since a colour can show through the paper. */
function back(emotion: Emotion, lang: Language): Drawing {
  const { fonts } = lang;
  const name = { ...INNER, height: 22 };
  const speech = boxAround([SIDE / 2, 39], 88, 14);
  const panel = { ...INNER, y: 54, height: INNER.y + INNER.height - 54 };
  const list = { x: panel.x + 5, y: panel.y + 12.5, width: panel.width - 10, height: panel.height - 16 };
  const dot = circle([-1.4, 0], 0.95, { fill: PLUM });
  const signs = signsOf(emotion).map((sign) =>
    withMark(dot, 5, 2.9, prose(fonts, lang.say(sign), { size: 4.8, leading: 1.2 })),
  );
  return group(
    fitText(fonts, lang.say(emotion.name), name, { ...centredBold(16), leading: 1.05 }).drawing,
    bubble(speech, 5, 4, 0.28, { fill: WHITE, stroke: PLUM, width: 0.6 }),
    fitText(fonts, lang.say(emotion.exclamation), grow(speech, -3, -1.5), { size: 6, align: 'centre', leading: 1.1 })
      .drawing,
    rect(panel, { fill: mix(LILAC, WHITE, 0.7), wash: true }, 5),
    label(
      fonts,
      lang.say(FLASH_CARD.signs),
      [list.x, panel.y + 7],
      { size: 5.4, weight: 'bold', fill: PLUM },
      list.width,
    ),
    at({ x: list.x, y: list.y }, fillPage([stack(1.4, signs)], list, 0, 1.15)),
  );
}
