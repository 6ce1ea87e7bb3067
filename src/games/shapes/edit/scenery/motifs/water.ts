import { accented, type Cluster, circle, diamond, type Element, inSequence, posed, spike } from '../element.ts';
import { type Arrangement, type Arranger, together } from '../placing.ts';
import { levelUnder, passingBehind, unitsOfRow } from '../rows.ts';
import { onBothSides } from '../zones.ts';

const WAVE_COUNTS = [5, 6, 7, 8];

function wave(count: number): Cluster {
  return [spike('water', 0, 0, 96 / count, 8)];
}

/** A row of waves, alone or with a second row of waves, glints or foam below it or between its crests. */
export const waves: Arranger = (drawing) =>
  WAVE_COUNTS.flatMap((count) => {
    const step = 96 / count;
    const row = (unit: Cluster, length: number, y: number, cost = 0): Arrangement[] =>
      passingBehind('waves', unitsOfRow({ units: [unit], count: length, step }, y), drawing, cost);
    const withSecondRow = (unit: Cluster, drop: number, cost: number): Arrangement[] => {
      const y = levelUnder(drawing, [...wave(count), ...posed(unit, { y: drop })]);
      return together(row(wave(count), count, y), row(unit, count - 1, y + drop, cost));
    };
    return [
      ...row(wave(count), count, levelUnder(drawing, wave(count))),
      ...withSecondRow(wave(count), 9.5, 0),
      ...withSecondRow([diamond('bubble', 0, 0, 5.4)], 5.5, 0),
      ...withSecondRow([circle('bubble', 0, 0, 6)], 4.5, 0),
      ...withSecondRow([diamond('bubble', 0, 0, 4.6)], -5.4, 0.4),
      ...withSecondRow([circle('bubble', 0, 0, 5.4)], -5.4, 0.4),
    ];
  });

/** The surface of the water, seen from below. */
export const surface: Arranger = (drawing) =>
  WAVE_COUNTS.flatMap((count) => passingBehind('waves', unitsOfRow({ units: [wave(count)], count }, 9.5), drawing));

const bubble = (x: number, y: number, size: number): Element => circle('bubble', x, y, size);

export const bubbles = onBothSides(
  'bubbles',
  [
    inSequence([accented(bubble(0, 0, 9)), bubble(4.5, 9.5, 6.4), bubble(0.5, 16.5, 5)]),
    inSequence([accented(bubble(4, 0, 9)), bubble(0, 9.5, 7), bubble(4.5, 17, 5.6), bubble(1, 23.5, 5)]),
    inSequence([accented(bubble(0, 0, 9)), bubble(4, 9, 6)]),
  ],
  ['upperSide', 'corner', 'lowerSide'],
  { unlike: 0, oneSided: 1.8 },
);
