import { round, type Size } from '../../../../engine/core/geometry.ts';
import { type Problem, warning } from '../../../../engine/core/problem.ts';
import { shapeName } from '../../deck/card-problems.ts';
import { isPlayable, type PictureCard } from '../../deck/deck.ts';
import { INK_LEFT } from '../../deck/picture-words.ts';
import { isUnder } from '../../picture/checks.ts';
import { mayMeet, narrowestWidth } from '../../picture/figure.ts';
import { CANVAS, type Picture } from '../../picture/picture.ts';
import { hasSpot, PATTERN_PITCH } from '../../picture/white-line.ts';
import type { Names } from '../../rules/names.ts';
import { pictureBoxOf } from './front.ts';
import { PATTERNS } from './swatch.ts';

/**
 * The least width of a patterned shape. Two lines must fit in it to tell stripes from waves, and they must be large
 * enough to see.
 */
const LEAST = { units: 4, mm: 2.5 };

/**
 * Warns of shapes that are too small to show their pattern on a card of this size. One warning covers all of a card's
 * shapes.
 */
export function patternProblems(card: PictureCard, size: Size, names: Names): Problem[] {
  if (!isPlayable(card)) return [];
  const least = Math.max(LEAST.units, Math.ceil((10 * LEAST.mm * CANVAS) / pictureBoxOf(size).width) / 10);
  const shapes = unclearPatterns(card.picture, least);
  const first = card.picture[shapes[0] ?? -1];
  if (!first) return [];
  const { file, line, sheet } = first.origin;
  const say = shapes.length > 1 ? INK_LEFT.patterns : INK_LEFT.pattern;
  const advice = say({ shape: shapeName(first, names), count: shapes.length, least: round(least) });
  return [{ ...warning('small-pattern', advice, { file, line, sheet }), card: card.id, shapes }];
}

function unclearPatterns(picture: Picture, least: number): number[] {
  return picture.flatMap(({ figure, colour }, index) => {
    if (!PATTERNS[colour]) return [];
    const covers = picture.slice(index + 1).flatMap((later) => (mayMeet(figure, later.figure, 0) ? later.figure : []));
    return isUnder(least, narrowestWidth(figure)) || !hasSpot(figure, covers, PATTERN_PITCH) ? index : [];
  });
}
