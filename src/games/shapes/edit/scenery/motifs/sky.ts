import { memoizeWeakly, range } from '../../../../../engine/core/list.ts';
import {
  accented,
  type Cluster,
  circle,
  diamond,
  type Element,
  inSequence,
  type MotifName,
  posed,
  spike,
} from '../element.ts';
import {
  type Arrangement,
  type Arranger,
  costing,
  inZone,
  passingBehind,
  SIDES,
  type Side,
  together,
  unitsOfRow,
  ZONES,
} from '../placing.ts';
import type { Obstacles } from '../room.ts';

type ZoneName = keyof typeof ZONES;

/** Each cluster in each zone on one side. Later zones cost more. */
function onSide(
  name: MotifName,
  clusters: readonly Cluster[],
  zones: readonly ZoneName[],
  side: Side,
  drawing: Obstacles,
): Arrangement[] {
  return zones.flatMap((zone, rank) =>
    costing(
      0.3 * rank,
      clusters.flatMap((cluster) => inZone(name, cluster, ZONES[zone], side, drawing)),
    ),
  );
}

function onEitherSide(name: MotifName, clusters: readonly Cluster[], zones: readonly ZoneName[]): Arranger {
  return memoizeWeakly((drawing: Obstacles) => SIDES.flatMap((side) => onSide(name, clusters, zones, side, drawing)));
}

/** A cluster on each side of the card, or at a higher cost on one side only. */
export function onBothSides(
  name: MotifName,
  clusters: readonly Cluster[],
  zones: readonly ZoneName[],
  oneSideCost = 1.2,
): Arranger {
  return memoizeWeakly((drawing: Obstacles) => {
    const [left = [], right = []] = SIDES.map((side) => onSide(name, clusters, zones, side, drawing));
    return [...together(left, right), ...costing(oneSideCost, [...left, ...right])];
  });
}

/** Copies turned evenly about 0,0. If their number is even, every other one is an accent. */
function ring(element: Element, count: number): Cluster {
  return range(count).flatMap((index) =>
    posed([{ ...element, accent: count % 2 === 0 && index % 2 === 1 }], { rotate: (index * 360) / count }),
  );
}

const SUNS = [
  ...[6, 7, 8].map((count) => [circle('sun', 0, 0, 12), ...ring(spike('rays', 0, -6.8, 5, 5.2), count)]),
  [circle('sun', 0, 0, 12), ...ring(diamond('rays', 0, -9.8, 4.1), 8)],
];
const SMALL_SUN = [circle('sun', 0, 0, 8.4), ...ring(spike('rays', 0, -4.9, 4.8, 4.5), 6)];

const CLOUD = [circle('cloud', -6.4, 1.5, 8.4), circle('cloud', 6.6, 1.9, 7.6), circle('cloud', 0, 0, 11.4)];
const LONG_CLOUD = [
  circle('cloud', -9.6, 2.2, 7),
  circle('cloud', 9.4, 2.4, 6.6),
  circle('cloud', 3.8, 0.9, 9.6),
  circle('cloud', -3, 0, 11.4),
];
const SUN_BEHIND_CLOUD = [circle('sun', -5.5, -6, 13), ...CLOUD];

export const sun = onEitherSide('sun', [...SUNS, SMALL_SUN, SUN_BEHIND_CLOUD], ['corner']);
export const clouds: Arranger = memoizeWeakly((drawing: Obstacles) => {
  const [left = [], right = []] = SIDES.map((side) =>
    onSide('clouds', [CLOUD, LONG_CLOUD], ['corner', 'top', 'upperSide'], side, drawing),
  );
  return [...left, ...right, ...costing(-0.4, together(left, right).filter(areApart))];
});

/** Two clouds that nearly meet look like one. */
function areApart({ motifs }: Arrangement): boolean {
  const elements = motifs.flatMap((motif) => motif.elements);
  return elements.every((a) => elements.every((b) => a.beat === b.beat || Math.hypot(a.x - b.x, a.y - b.y) > 16));
}

function shower(drop: (x: number, y: number) => Element): Cluster[] {
  const spots = [
    [-6, 11],
    [1, 12.5],
    [8, 11],
    [-3.5, 19],
    [4, 19.5],
  ] as const;
  return [3, 5].map((count) => [...CLOUD, ...inSequence(spots.slice(0, count).map(([x, y]) => drop(x - 1, y)))]);
}

export const rainClouds = onBothSides(
  'rain',
  shower((x, y) => spike('bubble', x, y + 3, 4.6, 6.4)),
  ['corner'],
  0.8,
);
export const snowClouds = onBothSides(
  'snow',
  shower((x, y) => diamond('ice', x, y, 4.1)),
  ['corner'],
  0.8,
);

const twinkle = (x: number, y: number, size: number): Element => diamond('star', x, y, size);
const THREE_STARS = inSequence([twinkle(10.5, -2.5, 4.6), accented(twinkle(0, 0, 7.2)), twinkle(5, 9.5, 4.2)]);
const TWO_STARS = inSequence([accented(twinkle(0, 0, 7)), twinkle(6.5, 8.5, 4.4)]);
const FOUR_STARS = inSequence([
  twinkle(-1, 12, 4.6),
  accented(twinkle(0, 0, 7.2)),
  twinkle(11, -2, 5),
  twinkle(9, 8.5, 4.1),
]);
const BRIGHT_STAR = [
  ...ring(spike('star', 0, -2.8, 4.8, 6.4), 4).map((ray) => ({ ...ray, accent: false })),
  diamond('star', 0, 0, 5),
].map((element) => (element.shape === 'square' ? { ...element, rotate: 0, size: 5.2 } : element));

export const stars = onBothSides('stars', [THREE_STARS, TWO_STARS, FOUR_STARS], ['corner', 'upperSide', 'top']);
export const brightStars = onBothSides('stars', [BRIGHT_STAR], ['upperSide', 'corner', 'lowerSide'], 0.6);
export const moon = onEitherSide(
  'moon',
  [
    [circle('moon', -5, -6, 14), ...CLOUD],
    [circle('moon', 0, 0, 14), ...inSequence([twinkle(13, -3, 4.4), twinkle(8.5, 10.5, 4.4)])],
  ],
  ['corner'],
);

const flurry = (flakes: readonly Element[]): Cluster => inSequence(flakes);
export const snowflakes = onBothSides(
  'snow',
  [
    flurry([diamond('ice', 0, 0, 5), circle('ice', 8, 7, 4.4), diamond('ice', 0, 14, 5), circle('ice', 8, 21, 4.4)]),
    flurry([circle('ice', 0, 0, 4.4), diamond('ice', 7, 7, 5), circle('ice', 0, 14, 4.4)]),
    flurry([diamond('ice', 0, 0, 4.4), accented(diamond('ice', 7, 8, 7)), diamond('ice', 0, 16, 4.4)]),
  ],
  ['upperSide', 'lowerSide', 'corner'],
);

export const icicles: Arranger = memoizeWeakly((drawing: Obstacles) =>
  [7, 9, 11].flatMap((count) => {
    const units = [[spike('ice', 0, 0, 7, 12, 180)], [accented(spike('ice', 0, 0, 6, 7.5, 180))]];
    return passingBehind('icicles', unitsOfRow({ units, count }, 2), drawing, (11 - count) / 5);
  }),
);

const BURSTS = [
  [circle('festive', 0, 0, 5), ...ring(spike('ornament', 0, -11, 4.5, 7.4, 180), 6)],
  [circle('festive', 0, 0, 7), ...ring(diamond('ornament', 0, -8.4, 4.2), 6)],
  [diamond('festive', 0, 0, 5), ...ring(circle('ornament', 0, -8, 4.4), 6)],
];
export const fireworks = onBothSides('fireworks', BURSTS, ['corner', 'upperSide'], 2);
