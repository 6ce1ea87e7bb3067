import { memoizeWeakly, recordOf, sum } from '../../../engine/core/list.ts';
import { type Difficulty, difficultyOf } from '../rules/difficulty.ts';
import { COLOURS, type Colour } from '../rules/features.ts';
import { intervalAt, lengthOf, withoutInterval } from './bands.ts';
import { areaOf, figureBounds, mayMeet } from './figure.ts';
import { countsOf, type Picture } from './picture.ts';

/** A partly covered shape is sampled along this many horizontal lines. */
const LINES = 64;

/** For each shape, the area that later ones leave showing. It does not depend on the colours. */
export function shownAreas(picture: Picture): number[] {
  return picture.map(({ figure }, index) => {
    const covers = picture.slice(index + 1).filter((later) => mayMeet(figure, later.figure, 0));
    if (covers.length === 0) return areaOf(figure);
    const { y, height } = figureBounds(figure);
    let whole = 0;
    let shown = 0;
    for (let line = 0; line < LINES; line++) {
      const level = y + ((line + 0.5) / LINES) * height;
      let clear = [intervalAt(figure, level)];
      whole += sum(clear, lengthOf);
      for (const cover of covers) clear = withoutInterval(clear, intervalAt(cover.figure, level));
      shown += sum(clear, lengthOf);
    }
    return (areaOf(figure) * shown) / whole || 0;
  });
}

/**
 * The visible area of each colour. `colours` and `shown` give the colour and the visible area of the same items, by
 * index.
 */
export function colourAreas(colours: readonly (Colour | null)[], shown: readonly number[]): Record<Colour, number> {
  return recordOf(COLOURS, (colour) => sum(shown.keys(), (at) => (colours[at] === colour ? (shown[at] as number) : 0)));
}

export const pictureDifficulty = memoizeWeakly((picture: Picture): Difficulty => {
  const colours = picture.map(({ colour }) => colour);
  return difficultyOf(countsOf(picture), colourAreas(colours, shownAreas(picture)));
});
