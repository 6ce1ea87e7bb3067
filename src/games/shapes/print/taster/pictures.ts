import { boxAround } from '../../../../engine/core/geometry.ts';
import { memoizeWeakly, sum } from '../../../../engine/core/list.ts';
import type { Piece } from '../../../../engine/print/piece.ts';
import { group } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import { SOFT_INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { tasterCard } from '../../../common/taster.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import { pictureDifficulty, shownAreas } from '../../picture/coverage.ts';
import { areaOf } from '../../picture/figure.ts';
import { DIFFICULTIES, effortOf } from '../../rules/difficulty.ts';
import { combine } from '../../rules/features.ts';
import { pictureIn } from '../cards/front.ts';
import type { Look } from '../cards/swatch.ts';

const SIDE = 60;
const NUMBER_STRIP = 4.5;

/** Whether most of the unique shape is covered, so that a newcomer may take it for a frame or a rim. */
const hidesUniqueShape = memoizeWeakly(({ picture, answers }: PlayableCard): boolean => {
  const shown = shownAreas(picture);
  return picture.some(
    ({ figure, colour }, index) =>
      combine(colour, figure.kind) === answers.unique && (shown[index] as number) < areaOf(figure) / 2,
  );
});

/**
 * Picks up to `count` cards, in the order in which they are played. Easy cards come before all others, and then those
 * whose unique shape is in plain sight. Among equals, the next card is the one whose category, and then whose answers,
 * have come up least, so that guessing does not pay.
 */
export function easyAndVaried(cards: readonly PlayableCard[], count: number): PlayableCard[] {
  const picked: PlayableCard[] = [];
  const difficulty = ({ picture }: PlayableCard): number => DIFFICULTIES.indexOf(pictureDifficulty(picture));
  const sameCategory = ({ category }: PlayableCard): number =>
    sum(picked, (other) => Number(other.category === category));
  const sameAnswers = ({ answers: { missing, unique } }: PlayableCard): number =>
    sum(picked, ({ answers }) => Number(answers.missing === missing) + Number(answers.unique === unique));
  const left = [...cards];
  while (picked.length < count && left.length > 0) {
    left.sort(
      (a, b) =>
        difficulty(a) - difficulty(b) ||
        Number(hidesUniqueShape(a)) - Number(hidesUniqueShape(b)) ||
        sameCategory(a) - sameCategory(b) ||
        sameAnswers(a) - sameAnswers(b) ||
        effortOf(a.answers.counts) - effortOf(b.answers.counts),
    );
    picked.push(...left.splice(0, 1));
  }
  return picked;
}

/** A picture with its number under it. The number has no badge, which players could count as a shape. */
export function numberedPicture({ id, picture }: PlayableCard, look: Look, number?: number): Piece {
  const height = SIDE + (number ? NUMBER_STRIP : 0);
  return tasterCard(id, { width: SIDE, height }, () =>
    group(
      pictureIn(boxAround([SIDE / 2, SIDE / 2], SIDE), picture, look),
      number !== undefined && label(NUNITO_ONLY, String(number), [SIDE / 2, height - 1.7], centredBold(4.2, SOFT_INK)),
    ),
  );
}
