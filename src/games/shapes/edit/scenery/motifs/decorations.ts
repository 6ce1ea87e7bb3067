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
import { type Arranger, fixed, MARGIN, passingBehind, type Row, unitsOfRow } from '../placing.ts';
import type { Obstacles } from '../room.ts';
import { onBothSides } from './sky.ts';

const MIDDLE = CANVAS / 2;

function mirrorImage(cluster: Cluster): Cluster {
  return posed(cluster, { x: CANVAS, flip: true });
}

/** A string across the top of the card, or one across each top corner where the drawing is too tall for that. */
function strung(
  name: MotifName,
  strings: readonly Omit<Row, 'sag'>[],
  inCorners: readonly Omit<Row, 'sag'>[],
): Arranger {
  return memoizeWeakly((drawing: Obstacles) => [
    ...strings.flatMap((row) =>
      [7, 3]
        .flatMap((sag) => {
          const elements = inSequence(unitsOfRow({ ...row, sag }, 0));
          return fixed(name, posed(elements, { y: 2 * MARGIN - boundsOfCluster(elements).y }), drawing);
        })
        .slice(0, 1),
    ),
    ...inCorners.flatMap((row) =>
      [-32, -45]
        .flatMap((rotate) => {
          const slanted = unitsOfRow({ ...row, sag: 1.5 }, 0).map((unit) => posed(unit, { rotate }));
          const { x, y } = boundsOfCluster(slanted.flat());
          const left = slanted.map((unit) => posed(unit, { x: MARGIN - x, y: MARGIN - y }));
          return fixed(name, inSequence([...left, ...left.map(mirrorImage).reverse()]), drawing, 0.4);
        })
        .slice(0, 1),
    ),
  ]);
}

const flag = (size: number): Cluster => [spike('festive', 0, 0, size, Math.min(size, 10.5), 180)];
const BEAD = [circle('festive', 0, 0, 7)];
const SMALL_BEAD = [circle('ornament', 0, 1, 4.4)];
const LANTERN = [diamond('festive', 0, 0, 6)];

export const bunting = strung(
  'bunting',
  [
    ...[7, 8, 9, 10].map((count) => ({ units: [flag(88 / count)], count, step: 95 / count })),
    ...[9, 11].map((count) => ({ units: [flag(11), SMALL_BEAD], count, step: 8.4 })),
    ...[7, 9].map((count) => ({
      units: [flag(9.5), [square('festive', 0, 3.6, 7.2)]],
      count,
      step: count > 7 ? 10.6 : 12,
    })),
  ],
  [
    { units: [flag(9)], count: 3, step: 9.8 },
    { units: [flag(7)], count: 3, step: 7.6 },
    { units: [flag(8)], count: 4, step: 8.6 },
  ],
);

export const lights = strung(
  'lights',
  [
    ...[9, 10, 11].map((count) => ({ units: [BEAD], count, step: 8.8 })),
    ...[9, 11].map((count) => ({ units: [BEAD, LANTERN], count, step: 8.8 })),
  ],
  [...[3, 4].map((count) => ({ units: [BEAD], count, step: 7.8 })), { units: [BEAD, LANTERN], count: 3, step: 8.4 }],
);

export const confetti = onBothSides(
  'confetti',
  [
    inSequence([circle('festive', 0, 0, 5), accented(circle('festive', 6.5, 7, 7)), circle('festive', 0, 14, 4.4)]),
    inSequence([square('festive', 0, 0, 5, 20), circle('festive', 8, 5, 5), square('festive', 2, 12, 4.4, -25)]),
    inSequence([spike('festive', 0, 2, 6, 5.5, 20), circle('festive', 8, 5, 5), spike('festive', 2, 14, 6, 5.5, -25)]),
    inSequence([spike('festive', 0, 2, 6, 5.5, -20), square('festive', 8, 5, 5, 25), circle('festive', 1, 11, 5)]),
  ],
  ['upperSide', 'lowerSide'],
  2.5,
);

/** Elements for the top left corner, with their twins in the other three. Opposite corners share a colour. */
function inEveryCorner(cluster: Cluster): Cluster {
  const about = posed(cluster, { x: -MIDDLE, y: -MIDDLE });
  return inSequence([0, 90, 180, 270].map((rotate) => posed(about, { x: MIDDLE, y: MIDDLE, rotate })));
}

/** Like the paper corners that hold a photograph. */
const mount = (side: number) =>
  spike('ornament', 2 + side / 2, 2 + side / 2, side * Math.SQRT2, side / Math.SQRT2, -45);
const CORNERS: readonly Cluster[] = [
  [mount(13)],
  [mount(13), circle('ornament', 12, 12, 5.4)],
  [mount(13), diamond('ornament', 12, 12, 5.4)].map((each) =>
    each.shape === 'square' ? { ...each, x: 13, y: 13, rotate: 0 } : each,
  ),
  [mount(11), circle('ornament', 17, 4.4, 4.8), circle('ornament', 4.4, 17, 4.8)],
  [square('ornament', 5.5, 5.5, 7), spike('ornament', 10, 5.5, 7, 8, 90), spike('ornament', 5.5, 10, 7, 8, 180)],
  [circle('ornament', 6, 6, 8), spike('ornament', 11, 6, 6, 8, 90), spike('ornament', 6, 11, 6, 8, 180)],
  [square('ornament', 5.5, 5.5, 7), circle('ornament', 13, 5.5, 5), circle('ornament', 5.5, 13, 5)],
  [circle('ornament', 6, 6, 8), diamond('ornament', 14.4, 6, 4.4), diamond('ornament', 6, 14.4, 4.4)],
];

export const corners: Arranger = memoizeWeakly((drawing: Obstacles) =>
  CORNERS.flatMap((cluster) => fixed('corners', inEveryCorner(cluster), drawing)),
);

const dot = (x: number, size = 4.8) => circle('ornament', x, 0, size);
const gem = (x: number, size = 4.6) => diamond('ornament', x, 0, size);
const dart = (x: number) => spike('ornament', x, 0, 6, 7.5, Math.sign(x) * 90);
const CRESTS: readonly Cluster[] = [
  [dot(-9), gem(0, 7), dot(9)],
  [gem(-8.5), dot(0, 7.4), gem(8.5)],
  [dart(-5), dot(0, 7.4), dart(5)],
  [dart(-6.4), gem(0, 7), dart(6.4)],
  [dot(-8), accented(dot(0, 7.4)), dot(8)],
  [gem(-9.5), accented(gem(0, 7)), gem(9.5)],
  [dart(-12.6), dot(-9), gem(0, 7), dot(9), dart(12.6)],
];

/** An ornament in the middle of two opposite edges. */
function crests(turns: readonly number[]): Arranger {
  return memoizeWeakly((drawing: Obstacles) =>
    CRESTS.flatMap((crest) => {
      const atTop = posed(crest, { y: 6 - MIDDLE });
      return fixed(
        'border',
        inSequence(turns.map((rotate) => posed(atTop, { x: MIDDLE, y: MIDDLE, rotate }))),
        drawing,
      );
    }),
  );
}

export const crestsAboveAndBelow = crests([0, 180]);
export const crestsAtTheSides = crests([90, 270]);

const TOOTH = [spike('ornament', 0, -3.6, 10, 7.6, 180)];
const GEM = [gem(0, 7)];
const DOT = [dot(0, 5.4)];
const FRIEZES: readonly Row[] = [
  ...[7, 9].flatMap((count) =>
    [
      [GEM, DOT],
      [TOOTH, DOT],
      [TOOTH, [gem(0, 5)]],
    ].map((units) => ({ units, count })),
  ),
  ...[
    [TOOTH, DOT, GEM, DOT],
    [GEM, TOOTH, [dot(0, 7)], TOOTH],
    [[dot(0, 7)], TOOTH, GEM, TOOTH],
  ].map((units) => ({ units, count: 9 })),
];

/** The same band along two opposite edges. `turn` is 0 for the top and bottom, and 90 for the sides. */
function friezes(turn: number): Arranger {
  return memoizeWeakly((drawing: Obstacles) =>
    FRIEZES.flatMap((row) => {
      const band = posed(inSequence(unitsOfRow(row, 6)), { x: -MIDDLE, y: -MIDDLE });
      const both = [false, true].flatMap((flip) =>
        posed(band, { x: MIDDLE, y: MIDDLE, rotate: turn + (flip ? 180 : 0), flip }),
      );
      return fixed('border', both, drawing);
    }),
  );
}

export const friezesAboveAndBelow = friezes(0);
export const friezesAtTheSides = friezes(90);

export const valance: Arranger = memoizeWeakly((drawing: Obstacles) =>
  FRIEZES.flatMap((row) => passingBehind('border', unitsOfRow(row, 6), drawing, 1)),
);
