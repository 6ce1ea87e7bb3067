import { memoizeWeakly } from '../../../../../engine/core/list.ts';
import { accented, type Cluster, circle, diamond, inSequence, spike } from '../element.ts';
import { type Arrangement, type Arranger, levelUnder, passingBehind, together, unitsOfRow } from '../placing.ts';
import type { Obstacles } from '../room.ts';
import { onBothSides } from './sky.ts';

const WAVE_COUNTS = [5, 6, 7, 8];

function wave(count: number): Cluster {
  return [spike('water', 0, 0, 96 / count, 7.5)];
}

/** A row of waves, alone or with glints or foam in a second row below it. */
export const waves: Arranger = memoizeWeakly((drawing: Obstacles) =>
  WAVE_COUNTS.flatMap((count): Arrangement[] => {
    const step = 96 / count;
    const crests = (y: number): Arrangement[] =>
      passingBehind('waves', unitsOfRow({ units: [wave(count)], count }, y), drawing);
    const withBelow = (unit: Cluster, drop: number, cost: number): Arrangement[] => {
      const y = levelUnder(drawing, [...wave(count), ...unit.map((each) => ({ ...each, y: each.y + drop }))]);
      const below = unitsOfRow({ units: [unit], count: count - 1, step }, y + drop);
      return together(crests(y), passingBehind('waves', below, drawing, cost));
    };
    const y = levelUnder(drawing, wave(count));
    const inTroughs = (unit: Cluster): Arrangement[] =>
      together(
        crests(y),
        passingBehind('waves', unitsOfRow({ units: [unit], count: count - 1, step }, y - 5.2), drawing, 0.5),
      );
    return [
      ...crests(y),
      ...withBelow([diamond('bubble', 0, 0, 5)], 5.5, 0),
      ...withBelow([circle('bubble', 0, 0, 5)], 4.5, 0.2),
      ...withBelow(wave(count), 9.5, 0),
      ...inTroughs([diamond('bubble', 0, 0, 4.4)]),
    ];
  }),
);

/** The surface of the water, seen from below. */
export const surface: Arranger = memoizeWeakly((drawing: Obstacles) =>
  WAVE_COUNTS.flatMap((count) => passingBehind('waves', unitsOfRow({ units: [wave(count)], count }, 9.5), drawing)),
);

const bubble = (x: number, y: number, size: number) => circle('bubble', x, y, size);
const THREE_BUBBLES = inSequence([accented(bubble(0, 0, 8)), bubble(4.5, 9, 5.6), bubble(0.5, 16, 4.2)]);
const TWO_BUBBLES = inSequence([accented(bubble(0, 0, 7.2)), bubble(4, 8.5, 5)]);
const FOUR_BUBBLES = inSequence([
  accented(bubble(4, 0, 8.5)),
  bubble(0, 9.5, 6.4),
  bubble(4.5, 17, 5),
  bubble(1, 23.5, 4.2),
]);

export const bubbles = onBothSides(
  'bubbles',
  [THREE_BUBBLES, TWO_BUBBLES, FOUR_BUBBLES],
  ['upperSide', 'lowerSide', 'corner'],
);
