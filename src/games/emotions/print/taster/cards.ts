import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround } from '../../../../engine/core/geometry.ts';
import { groupBy } from '../../../../engine/core/list.ts';
import type { Language } from '../../../../engine/language/language.ts';
import type { Piece } from '../../../../engine/print/piece.ts';
import { at, circle, fitted, group, straight } from '../../../../engine/scene/draw.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, fitText } from '../../../../engine/scene/text.ts';
import { tasterCard } from '../../../common/taster.ts';
import type { Emotion } from '../../deck/deck.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { FAMILY_COLOURS } from '../art/style.ts';
import { bubble } from '../cards/art.ts';

const CARD = { width: 43, height: 62 };
const FACE = { side: 39, foot: 47.5 };

/** The feelings of the built-in deck that newcomers know by name. Some are alike enough to bluff with. */
const WELL_KNOWN = `
  joy sadness anger fear surprise disgust love pride boredom shyness curiosity worry
  delight disappointment grumpiness panic friendliness confusion amusement loneliness rage triumph shock sympathy
  relief guilt envy embarrassment hope gratitude mischief admiration`
  .trim()
  .split(/\s+/);

/** Up to `count` emotions: the well-known ones that the deck has, and then others from each family in turn. */
export function wellKnown(emotions: readonly Emotion[], count: number): Emotion[] {
  const known = WELL_KNOWN.flatMap((id) => emotions.filter((emotion) => emotion.id === id));
  const others = [...groupBy(emotions, ({ family }) => family).values()]
    .flatMap((members) => members.map((emotion, turn) => ({ emotion, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ emotion }) => emotion);
  return [...new Set([...known, ...others])].slice(0, count);
}

/** A small card with a feeling's name, face and exclamation. */
export function smallCard(emotion: Emotion, lang: Language): Piece {
  const { width } = CARD;
  const colour = FAMILY_COLOURS[emotion.family];
  const middle = [width / 2, FACE.foot - FACE.side / 2] as const;
  const name = { x: 0, y: 0, width, height: 8 };
  const exclamation = boxAround([width / 2, 56.6], width - 5, 8.4);
  return tasterCard(emotion.id, CARD, () =>
    group(
      fitText(lang.fonts, lang.say(emotion.name), name, { ...centredBold(5.8), leading: 1.05 }).drawing,
      !emotion.photo && circle(middle, FACE.side * 0.475, { fill: mix(colour, WHITE, 0.84), wash: true }),
      fitted(FACE_BOX, boxAround(middle, FACE.side), drawPortrait(emotion)),
      !emotion.photo && straight([2, FACE.foot], [width - 2, FACE.foot], { stroke: INK, width: 0.4 }),
      // The bubble is turned over, so that its tail points at the face.
      at(
        { x: width / 2, y: 56.6, rotate: 180 },
        bubble(boxAround([0, 0], width - 2, 10), 3.2, 2.8, 0.45, { fill: WHITE, stroke: colour, width: 0.45 }),
      ),
      fitText(lang.fonts, lang.say(emotion.exclamation), exclamation, { size: 3.6, align: 'centre', leading: 1.1 })
        .drawing,
    ),
  );
}
