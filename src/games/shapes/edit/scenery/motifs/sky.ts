import { CANVAS } from '../../../picture/picture.ts';
import {
  accented,
  type Cluster,
  circle,
  diamond,
  type Element,
  inSequence,
  posed,
  ring,
  spike,
  square,
} from '../element.ts';
import { type Arranger, fixed } from '../placing.ts';
import { narrowestGap, type Obstacles, obstaclesOf } from '../room.ts';
import { onBothSides, onEitherSide } from '../zones.ts';

/** Whether the drawing has a sun or a moon of its own: a large circle in a top corner that touches nothing. */
function hasOwnSun({ each }: Obstacles): boolean {
  return each.some(({ figure }) => {
    if (figure.kind !== 'circle' || figure.radius < 6 || each.length === 1) return false;
    const [x, y] = figure.centre;
    if (y > CANVAS / 4 || Math.abs(x - CANVAS / 2) < CANVAS / 5) return false;
    const large = each.filter((other) => other.figure !== figure && other.bounds.width > 1.5 * figure.radius);
    return narrowestGap(obstaclesOf([figure]), obstaclesOf(large.map((other) => other.figure)), 1, 1) >= 1;
  });
}

const CLOUD = [circle('cloud', -7.2, 1.6, 9.4), circle('cloud', 7.4, 2, 8.6), circle('cloud', 0, 0, 12.6)];
const LONG_CLOUD = [
  circle('cloud', -10.6, 2.3, 8),
  circle('cloud', 11, 2.6, 7.4),
  circle('cloud', 4.6, 1, 10.6),
  circle('cloud', -3.2, 0, 12.6),
];

const suns = onEitherSide(
  'sun',
  [
    ...[7, 8].map((count) => [circle('sun', 0, 0, 14), ...ring(spike('rays', 0, -7.6, 5.4, 5.4), count)]),
    [circle('sun', 0, 0, 12.5), ...ring(spike('rays', 0, -6.8, 6, 5.4), 6)],
    [circle('sun', 0, 0, 9), ...ring(spike('rays', 0, -5, 4.8, 4.6), 6)],
    [circle('sun', -5.5, -6.5, 15), ...CLOUD],
  ],
  ['corner'],
);
export const sun: Arranger = (drawing) => (hasOwnSun(drawing) ? [{ motifs: [], cost: 0.5 }] : suns(drawing));

const twinkle = (x: number, y: number, size: number): Element => diamond('star', x, y, size);

const moons = onEitherSide(
  'moon',
  [
    [circle('moon', 0, 0, 17), circle('crater', -3.4, 2, 6), circle('crater', 1.2, -4.4, 4.2)],
    [circle('moon', -5.5, -6.5, 15), ...CLOUD],
    [circle('moon', 0, 0, 16), ...inSequence([twinkle(14.5, -3.5, 5), twinkle(9.5, 11.5, 5)])],
  ],
  ['corner'],
);
export const moon: Arranger = (drawing) => (hasOwnSun(drawing) ? [{ motifs: [], cost: 2.5 }] : moons(drawing));

export const clouds = onBothSides('clouds', [CLOUD, LONG_CLOUD], ['corner', 'top', 'upperSide'], {
  unlike: 0,
  oneSided: 0.5,
});

/** A cloud with three or five drops under it. */
function showers(drop: (x: number, y: number) => Element): Cluster[] {
  const drops = [drop(-7.5, 11.5), drop(0, 13), drop(7.5, 11.5), drop(-4, 20.5), drop(4, 20.5)];
  return [3, 5].map((count) => [...CLOUD, ...inSequence(drops.slice(0, count))]);
}

export const rainClouds = onBothSides(
  'rain',
  showers((x, y) => spike('bubble', x, y + 3.4, 4.8, 6.8)),
  ['corner'],
  { unlike: 0, oneSided: 1.2 },
);
export const snowClouds = onBothSides(
  'snow',
  showers((x, y) => diamond('ice', x, y, 4.2)),
  ['corner'],
  { unlike: 0, oneSided: 0.8 },
);

export const stars = onBothSides(
  'stars',
  [
    inSequence([twinkle(11, -2.5, 5.2), accented(twinkle(0, 0, 7.6)), twinkle(5.5, 10, 5)]),
    inSequence([twinkle(-1, 12.5, 5.2), accented(twinkle(0, 0, 7.6)), twinkle(12, -2, 5.6), twinkle(9.5, 9, 5)]),
    inSequence([accented(twinkle(0, 0, 7.2)), twinkle(7, 8.5, 5)]),
  ],
  ['corner', 'upperSide', 'top'],
  { unlike: 0, oneSided: 1.2 },
);

const BRIGHT_STAR = [
  ...ring(spike('star', 0, -2.6, 5.2, 8), 4).map((ray) => ({ ...ray, accent: false })),
  square('star', 0, 0, 5.2),
];
export const brightStars = onBothSides('stars', [BRIGHT_STAR], ['upperSide', 'corner', 'lowerSide'], {
  unlike: 1,
  oneSided: 2,
});

export const snowflakes = onBothSides(
  'snow',
  [
    inSequence([
      diamond('ice', 0, 0, 5.4),
      circle('ice', 8, 7, 5),
      diamond('ice', 0, 14, 5.4),
      circle('ice', 8, 21, 5),
    ]),
    inSequence([circle('ice', 0, 0, 5), diamond('ice', 7, 7, 5.4), circle('ice', 0, 14, 5)]),
    inSequence([diamond('ice', 0, 0, 5), accented(diamond('ice', 7, 8, 7)), diamond('ice', 0, 16, 5)]),
  ],
  ['upperSide', 'lowerSide', 'corner'],
  { unlike: 0.3, oneSided: 3 },
);

/** Icicles that hang from both top corners, and grow shorter towards the middle. */
export const icicles: Arranger = (drawing) =>
  [
    [19, 12, 15, 9, 6],
    [18, 11, 14, 8],
    [15, 10, 7],
  ].flatMap((lengths, rank) => {
    const left = lengths.map((length, at) => spike('ice', 4 + 5.6 * at, 1, 5.6, length, 180));
    const right = posed(left, { x: CANVAS, flip: true }).toReversed();
    return fixed('icicles', inSequence([...left, ...right]), drawing, 0.3 * rank);
  });

export const fireworks = onBothSides(
  'fireworks',
  [
    [circle('festive', 0, 0, 7), ...ring(spike('ornament', 0, -12.4, 5.2, 8, 180), 6)],
    [circle('festive', 0, 0, 7), ...ring(diamond('ornament', 0, -8.8, 4.8), 6)],
    [diamond('festive', 0, 0, 7), ...ring(circle('ornament', 0, -9.4, 5), 6)],
  ],
  ['corner', 'upperSide'],
  { unlike: 0, oneSided: 3 },
);
