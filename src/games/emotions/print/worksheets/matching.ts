import { hashOfData } from '../../../../engine/build/hashes.ts';
import { boxAround, grow } from '../../../../engine/core/geometry.ts';
import { cyclic } from '../../../../engine/core/list.ts';
import { seeded, shuffled } from '../../../../engine/core/random.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { circle, fitted, group, rect } from '../../../../engine/scene/draw.ts';
import { type Block, columns, stack } from '../../../../engine/scene/flow.ts';
import { GREY, INK } from '../../../../engine/scene/style.ts';
import { centredBold, fitText } from '../../../../engine/scene/text.ts';
import { bookletOf } from '../../../common/booklet.ts';
import type { Emotion } from '../../deck/deck.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { PLUM } from '../art/style.ts';
import { BODY_HEIGHT, namedPicture, taskHeading } from './layout.ts';
import { EMOTION_WORKSHEETS } from './words.ts';

/** One sheet of faces to match with their names. */
export interface MatchingSheet {
  readonly number: number;
  /** From the top down. There are at least two. */
  readonly faces: readonly Emotion[];
}

/** In mm. */
const TALLEST_ROW = 62;
const WORD = { width: 66, height: 18 };
const ANSWERS_ACROSS = 6;

/** The order of a sheet's names. It is the same in every build, and no name stands beside its own face. */
function nameOrder(faces: readonly Emotion[]): Emotion[] {
  const seed = Number.parseInt(hashOfData(faces.map(({ id }) => id)).slice(0, 8), 16);
  const ring = shuffled(faces, seeded(seed));
  return faces.map((face) => cyclic(ring, ring.indexOf(face) + 1));
}

export function matchingPage({ number, faces }: MatchingSheet, lang: Language): Block[] {
  const pitch = Math.min(TALLEST_ROW, BODY_HEIGHT / faces.length);
  const middleOf = (row: number): number => (row + 0.5) * pitch;
  const side = pitch - 2.5;
  const rows: Block = (width) => {
    const pictures = faces.map((emotion, row) => [
      fitted(FACE_BOX, boxAround([side / 2, middleOf(row)], side), drawPortrait(emotion, { bare: true })),
      circle([side + 5, middleOf(row)], 1.6, { fill: INK }),
    ]);
    const names = nameOrder(faces).map(({ name }, row) => {
      const box = boxAround([width - WORD.width / 2, middleOf(row)], WORD.width, WORD.height);
      return [
        circle([box.x - 5, middleOf(row)], 1.6, { fill: INK }),
        rect(box, { stroke: PLUM, width: 0.5 }, 4),
        fitText(lang.fonts, lang.say(name), grow(box, -3, -1), { ...centredBold(7.5), leading: 1.05 }).drawing,
      ];
    });
    return { drawing: group(pictures, names), height: pitch * faces.length };
  };
  return [taskHeading(EMOTION_WORKSHEETS.match({ n: number }), EMOTION_WORKSHEETS.matchTask, lang), rows];
}

/** Each sheet's faces with their names, in the order in which the sheet shows them. */
export function answersPage(sheets: readonly MatchingSheet[], lang: Language): Block[] {
  const { heading, subheading } = bookletOf(PLUM, lang);
  const answer =
    (emotion: Emotion): Block =>
    (width) => {
      const cell = { x: 0, y: 0, width, height: width * 1.25 };
      const picture = drawPortrait(emotion, { bare: true });
      return {
        ...cell,
        drawing: namedPicture(picture, lang.say(emotion.name), cell, { stroke: GREY, width: 0.3 }, lang),
      };
    };
  return [
    heading(lang.say(EMOTION_WORKSHEETS.answers)),
    ...sheets.map(({ number, faces }) =>
      stack(2, [
        subheading(lang.say(EMOTION_WORKSHEETS.match({ n: number }))),
        columns(faces.map(answer), { gap: 2, shares: Array(ANSWERS_ACROSS).fill(1) }),
      ]),
    ),
  ];
}
