// What a drawing stands on. Each cluster here has its foot at y = 0.

import { CANVAS } from '../../../picture/picture.ts';
import {
  accented,
  boundsOfCluster,
  type Cluster,
  circle,
  diamond,
  type Element,
  inSequence,
  type MotifName,
  posed,
  spike,
  square,
} from '../element.ts';
import { type Arrangement, type Arranger, balanced, costing, fixed, MARGIN, together } from '../placing.ts';
import type { Obstacles } from '../room.ts';
import { bottomOf, levelUnder, passingBehind, type Row, rowUnder, unitsOfRow } from '../rows.ts';
import { SIDES } from '../zones.ts';

const TUFT = [
  spike('grass', -4.4, -1, 4.8, 9, -22),
  spike('grass', 4.4, -1, 4.8, 9, 22),
  accented(spike('grass', 0, 0, 5.6, 12.5)),
];
const LOW_TUFT = [
  spike('grass', -5, 0, 5.4, 6.5),
  spike('grass', 5, 0, 5.4, 6.5),
  accented(spike('grass', 0, 0, 6, 9.5)),
];
const WEED = [
  spike('grass', -4.2, -0.5, 4.6, 14, -12),
  spike('grass', 4.2, -0.5, 4.6, 12, 13),
  accented(spike('grass', 0, 0, 5, 19)),
];
const PEBBLES = [accented(circle('rock', -2.7, -4, 8)), circle('rock', 4, -2.8, 5.6)];
const STONES = [accented(square('rock', -2.8, -4, 8)), square('rock', 4, -2.8, 5.6)];
/** A blade of grass on each side of a stone. */
const overgrown = (stone: Element): Cluster => [
  spike('grass', -5.4, -0.5, 5, 11.5, -10),
  spike('grass', 5.4, -0.5, 5, 9, 12),
  stone,
];
const HILLS = [accented(spike('rock', 7, 0, 15, 7)), spike('rock', -6, 0, 19, 10.5)];

/** A mountain with a cap of snow. It is wide, so that it is not taken for a tent or a traffic cone. */
function peak(x: number, width: number): Cluster {
  const [height, share] = [0.72 * width, 0.36];
  return [
    spike('mountain', x, 0, width, height),
    spike('snowcap', x, -height * (1 - share), width * share, height * share),
  ];
}
const foothill = (x: number, width: number): Element => spike('rock', x, 0, width, 0.6 * width);
const PEAKS = [foothill(11, 15), ...peak(0, 21)];

/** The clusters on both sides of the drawing, or at a higher cost on one, with their feet at the height `y`. */
function flanking(name: MotifName, clusters: readonly Cluster[], y: number, drawing: Obstacles): Arrangement[] {
  const poses = [
    { inset: 4, scale: 1 },
    { inset: MARGIN, scale: 1 },
    { inset: MARGIN, scale: 0.88 },
  ];
  const [left = [], right = []] = SIDES.map((side) =>
    clusters.map((cluster) =>
      poses
        .flatMap(({ inset, scale }) => {
          const x = inset - scale * boundsOfCluster(cluster).x;
          const pose = side === 'left' ? { x, y, scale } : { x: CANVAS - x, y, scale, flip: true };
          return fixed(name, posed(cluster, pose), drawing, 1 - scale);
        })
        .sort((a, b) => a.cost - b.cost)
        .at(0),
    ),
  );
  return balanced(left, right, { unlike: 0.5, oneSided: 2.5 });
}

function paving(count: number): Row {
  // A multiple of 0.2 keeps every centre on a tenth, so that no tile overlaps the next once the numbers are rounded.
  const size = Math.floor((5 * 98) / count) / 5;
  return { units: [[square('paving', 0, -size / 2, size)]], count, step: size };
}

const PAVINGS = [9, 10, 11, 12].map(paving);

/**
 * A row of tiles, bare or with something standing on it at both sides of the drawing. Nothing stands on a row that was
 * cut short, since a few tiles with a triangle on them look like a house.
 */
function tilesWith(name: MotifName, standing: readonly [MotifName, Cluster][], bareCost: number): Arranger {
  return (drawing) =>
    PAVINGS.flatMap((row) => {
      const tiles = rowUnder(name, row, drawing);
      const whole = tiles.find(({ motifs }) => motifs[0]?.elements.length === row.count);
      const top = whole && boundsOfCluster(whole.motifs.flatMap(({ elements }) => elements)).y - 0.3;
      const things = top ? standing.flatMap(([thing, cluster]) => flanking(thing, [cluster], top, drawing)) : [];
      return [...costing(bareCost, tiles), ...together(tiles, things)];
    });
}

function rowsOf(name: MotifName, rows: readonly Row[], cost = 0): Arranger {
  return (drawing) => rows.flatMap((row) => rowUnder(name, row, drawing, cost));
}

function repeating(units: readonly Cluster[], counts: readonly number[]): Row[] {
  return counts.map((count) => ({ units, count }));
}

/** Triangles that touch at their feet, tall and short in turn. */
function zigzag(tall: (width: number) => Cluster, short: (width: number) => Cluster, count: number): Row {
  const step = 97 / count;
  return { units: [tall(step), short(step).map(accented)], count, step };
}

export const grassyGround = tilesWith(
  'ground',
  [
    ['grass', TUFT],
    ['grass', LOW_TUFT],
    ['grass', overgrown(circle('rock', 0, -3.5, 7))],
  ],
  1.2,
);
export const hillyGround = tilesWith(
  'ground',
  [
    ['hills', PEAKS],
    ['hills', HILLS],
  ],
  3,
);
export const tiledFloor = tilesWith('floor', [], 0);
export const sandyBed = tilesWith(
  'seabed',
  [
    ['seabed', WEED],
    ['seabed', overgrown(circle('rock', 0, -3.5, 7))],
  ],
  1.5,
);
export const road = tilesWith(
  'road',
  [
    ['grass', LOW_TUFT],
    ['hills', HILLS],
  ],
  0.3,
);

export const markedRoad = rowsOf(
  'road',
  [9, 11].map((count) => {
    const { step = 0 } = paving(count);
    const tile = square('tarmac', 0, -step / 2, step);
    return { units: [[tile], [tile, square('marking', 0, -step / 2, 4.6)]], count, step };
  }),
  -1.2,
);

const GRASS_ROWS = [
  ...repeating([TUFT], [3, 4]),
  ...repeating([TUFT, PEBBLES], [5]),
  ...repeating([LOW_TUFT, PEBBLES], [5]),
  ...repeating([TUFT, STONES], [5]),
];
const LAWNS = [11, 13].map((count) =>
  zigzag(
    (width) => [spike('grass', 0, 0, width, 11)],
    (width) => [spike('grass', 0, 0, width, 7)],
    count,
  ),
);
export const grass = rowsOf('grass', [...GRASS_ROWS, ...LAWNS], 0.3);

export const seabed = rowsOf('seabed', [
  ...[WEED, TUFT].flatMap((plant) => [PEBBLES, STONES].flatMap((stones) => repeating([plant, stones], [5]))),
  ...repeating([WEED, STONES, PEBBLES, posed(STONES, { flip: true })], [5]),
]);

/** Things on both sides of a drawing that leaves no room for a row below it. */
function beside(name: MotifName, clusters: readonly Cluster[], cost: number): Arranger {
  return (drawing) => {
    const foot = Math.min(Math.max(bottomOf(drawing) + 2, 88), CANVAS - MARGIN);
    const isCramped = bottomOf(drawing) > 84;
    return costing(isCramped ? cost : cost + 2, flanking(name, clusters, foot, drawing));
  };
}

const withStones = (plant: Cluster): Cluster[] => [
  plant,
  ...[PEBBLES, STONES].map((stones) => [...plant, ...posed(stones, { x: 14.5, scale: 0.9 })]),
  overgrown(circle('rock', 0, -3.5, 7)),
  overgrown(square('rock', 0, -3.5, 7)),
];
export const tufts = beside('grass', [...withStones(TUFT), LOW_TUFT], 0.4);
export const weed = beside('seabed', withStones(WEED), 0.6);
export const hills = beside('hills', [PEAKS, HILLS, [foothill(9, 12), ...peak(0, 19)]], 0.8);

/** Mountains along the bottom of the card. Nothing can stand on them, so they keep their distance. */
const RANGES = [
  [inSequence([foothill(31.5, 22), foothill(68.5, 22)]), inSequence([peak(13.5, 24), peak(50, 24), peak(86.5, 24)])],
  [inSequence([foothill(10, 17), foothill(50, 24), foothill(90, 17)]), inSequence([peak(28.5, 28), peak(71.5, 28)])],
  [
    inSequence([foothill(24.5, 16), foothill(50, 18), foothill(75.5, 16)]),
    inSequence([11.5, 37, 63, 88.5].map((x) => peak(x, 19))),
  ],
  [
    inSequence(
      [11.5, 30.5, 50, 69.5, 88.5].map((x, at) => (at % 2 === 0 ? foothill(x, 20) : accented(foothill(x, 16)))),
    ),
  ],
].map((rows) => posed(rows.flat(), { y: CANVAS - MARGIN }));
export const mountainRange: Arranger = (drawing) => RANGES.flatMap((range) => fixed('hills', range, drawing));

const RUGS = [
  ...[7, 9].map((count) => ({ units: [[diamond('paving', 0, 0, 7.4)]], count, step: 10.6 })),
  ...repeating([[diamond('ornament', 0, 0, 7.4)], [circle('ornament', 0, 0, 6)]], [9, 11]),
  ...repeating([[spike('ornament', 0, 0, 14, 9)], [circle('ornament', 0, -5.5, 6)]], [9]),
  ...repeating([[spike('ornament', 0, 0, 14, 9)], [diamond('ornament', 0, -5, 5.6)]], [9]),
];
export const rug = rowsOf('floor', RUGS, 0.4);

/** A row along the bottom of the card, which fills the gap under the ground of a drawing that stands high. */
function inFront(name: MotifName, rows: readonly Row[]): Arranger {
  return (drawing) => {
    const groundLevel = levelUnder(drawing, [square('paving', 0, 5, 10)]);
    if (groundLevel > 71) return [{ motifs: [], cost: 0 }];
    const arrangements = rows.flatMap((row) => {
      const { y, height } = boundsOfCluster(row.units.flat());
      return passingBehind(name, unitsOfRow(row, CANVAS - 3 * MARGIN - y - height), drawing);
    });
    return [{ motifs: [], cost: 2 }, ...arrangements];
  };
}

export const grassInFront = inFront('grass', [
  ...repeating([TUFT, PEBBLES], [3, 5]),
  ...repeating([PEBBLES, TUFT], [3]),
  ...repeating([STONES, TUFT], [3]),
]);
export const rugInFront = inFront('border', RUGS);
