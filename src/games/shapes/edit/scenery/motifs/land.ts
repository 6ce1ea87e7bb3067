// What a drawing stands on. Each cluster here has its foot at y = 0.

import { memoizeWeakly } from '../../../../../engine/core/list.ts';
import { CANVAS } from '../../../picture/picture.ts';
import {
  accented,
  boundsOfCluster,
  type Cluster,
  circle,
  diamond,
  inSequence,
  type MotifName,
  posed,
  spike,
  square,
} from '../element.ts';
import {
  type Arrangement,
  type Arranger,
  costing,
  fixed,
  levelUnder,
  passingBehind,
  type Row,
  SIDES,
  together,
  unitsOfRow,
} from '../placing.ts';
import type { Obstacles } from '../room.ts';

const TUFT = [
  spike('grass', -3, -1.1, 4.6, 8, -26),
  spike('grass', 3, -1.1, 4.6, 8, 26),
  accented(spike('grass', 0, 0, 5, 11)),
];
const SPRIG = [spike('grass', -2.3, -0.5, 4.6, 10, -12), accented(spike('grass', 2.3, -0.7, 4.6, 7.5, 16))];
const PEBBLES = [accented(circle('rock', -2.5, -3.75, 7.5)), circle('rock', 3.9, -2.5, 5)];
const PEAKS = [accented(spike('rock', 5.5, 0, 13, 10)), spike('rock', -3, 0, 17, 17)];
const HILLS = [accented(spike('rock', 5, 0, 14, 7)), spike('rock', -3, 0, 18, 11)];
const WEED = [spike('grass', -2.4, -0.3, 4.6, 17, -7), accented(spike('grass', 2.4, -0.4, 4.6, 12, 10))];

/** A row under the drawing. */
export function rowUnder(name: MotifName, row: Row, drawing: Obstacles, cost = 0): Arrangement[] {
  return passingBehind(name, unitsOfRow(row, levelUnder(drawing, row.units.flat())), drawing, cost);
}

/** The cluster on both sides of the drawing, or failing that on one, with its foot at the height `y`. */
function flanking(name: MotifName, cluster: Cluster, y: number, drawing: Obstacles): Arrangement[] {
  const box = boundsOfCluster(cluster);
  const [left = [], right = []] = SIDES.map((side) =>
    [7, 2]
      .flatMap((inset) => {
        const x = inset - box.x;
        return fixed(name, posed(cluster, side === 'left' ? { x, y } : { x: CANVAS - x, y, flip: true }), drawing);
      })
      .slice(0, 1),
  );
  return [...together(left, right), ...costing(1.5, [...left, ...right])];
}

function paving(count: number): Row {
  // A multiple of 0.2 keeps every centre on a tenth, so that no tile overlaps the next once the numbers are rounded.
  const size = Math.round((5 * 96) / count) / 5;
  return { units: [[square('paving', 0, -size / 2, size)]], count, step: size };
}

function dashes(count: number): Row {
  return { units: [[square('paving', 0, -3.5, 7)]], count, step: Math.min(15, 88 / (count - 1)) };
}

/** Rows of squares, bare or with something standing on them at both sides of the drawing. */
function groundWith(
  name: MotifName,
  rows: readonly Row[],
  standing: readonly [MotifName, Cluster][],
  bareCost: number,
): Arranger {
  return memoizeWeakly((drawing: Obstacles) =>
    rows.flatMap((row) => {
      const ground = rowUnder(name, row, drawing);
      const top = levelUnder(drawing, row.units.flat()) + boundsOfCluster(row.units.flat()).y - 0.3;
      const things = standing.flatMap(([thing, cluster]) => flanking(thing, cluster, top, drawing));
      // Nothing may stand where the row was cut short.
      const isCarried = ({ motifs: [below, above] }: Arrangement): boolean =>
        above?.elements.every(({ x }) => below?.elements.some((tile) => Math.abs(tile.x - x) < tile.size * 0.7)) ??
        false;
      return [...costing(bareCost, ground), ...together(ground, things).filter(isCarried)];
    }),
  );
}

function rowsOf(name: MotifName, rows: readonly Row[], cost = 0): Arranger {
  return memoizeWeakly((drawing: Obstacles) => rows.flatMap((row) => rowUnder(name, row, drawing, cost)));
}

function turns(units: readonly Cluster[], counts: readonly number[]): Row[] {
  return counts.map((count) => ({ units, count }));
}

const PAVINGS = [8, 9, 10, 11, 12].map(paving);

export const grassyGround = groundWith(
  'ground',
  PAVINGS,
  [
    ['grass', TUFT],
    ['grass', SPRIG],
  ],
  1.5,
);
export const hillyGround = groundWith(
  'ground',
  PAVINGS,
  [
    ['hills', PEAKS],
    ['hills', HILLS],
  ],
  3,
);
export const tiledFloor = groundWith('floor', PAVINGS, [], 0);
export const sandyBed = groundWith(
  'seabed',
  PAVINGS,
  [
    ['grass', WEED],
    ['pebbles', PEBBLES],
  ],
  1.5,
);

export const road: Arranger = memoizeWeakly((drawing: Obstacles) => [
  ...[6, 7, 8].flatMap((count) => rowUnder('road', dashes(count), drawing, 0.3)),
  ...groundWith(
    'road',
    PAVINGS,
    [
      ['grass', SPRIG],
      ['hills', HILLS],
    ],
    0.3,
  )(drawing),
]);

export const grass = rowsOf(
  'grass',
  [
    ...turns([TUFT], [3, 4]),
    ...turns([SPRIG], [4, 5, 6]),
    ...turns([TUFT, PEBBLES], [5]),
    ...turns([SPRIG, [circle('rock', 0, -3, 6)]], [7, 9]),
    ...turns([[spike('grass', 0, 0, 8, 9)], [accented(spike('grass', 0, 0, 7, 6))]], [9, 11]),
  ],
  0.4,
);

export const seabed = rowsOf('seabed', [
  ...turns([WEED, PEBBLES], [5]),
  ...turns([TUFT, [diamond('ornament', 0, -5, 7)]], [5]),
  ...turns([SPRIG, [diamond('ornament', 0, -4, 5.5)]], [7, 9]),
  ...turns([SPRIG, inSequence([square('ornament', -3, -3.5, 7), square('ornament', 3.5, -2.5, 5)])], [5, 7]),
]);

/** Hills or grass beside a drawing that leaves no room below it. */
function beside(name: MotifName, clusters: readonly Cluster[], cost: number): Arranger {
  return memoizeWeakly(({ bounds, each }: Obstacles) => {
    const foot = Math.min(Math.max(bounds.y + bounds.height + 2, 84), CANVAS - 1);
    return costing(
      cost,
      clusters.flatMap((cluster) => flanking(name, cluster, foot, { bounds, each })),
    );
  });
}

export const tufts = beside('grass', [TUFT, SPRIG, [...TUFT, ...posed(PEBBLES, { x: 16 })]], 1.5);
export const hills = beside('hills', [PEAKS, HILLS], 1.5);
export const weed = beside('seabed', [WEED, [...WEED, ...posed(PEBBLES, { x: 12 })]], 1.2);

export const mountainRange = rowsOf(
  'hills',
  [5, 7].map((count) => {
    const width = 96 / count;
    return { units: [[spike('rock', 0, 0, width, 12)], [accented(spike('rock', 0, 0, width, 7.5))]], count };
  }),
  0.6,
);

export const rug = rowsOf(
  'floor',
  [
    ...[7, 8, 9].map((count) => ({ units: [[diamond('paving', 0, 0, 7.2)]], count, step: 10.4 })),
    ...turns([[diamond('ornament', 0, 0, 7)], [circle('ornament', 0, 0, 5)]], [9, 11]),
    ...turns([[spike('ornament', 0, 0, 12, 8)], [diamond('ornament', 0, -5, 5)]], [9, 11]),
  ],
  0.3,
);
