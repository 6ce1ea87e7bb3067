import { cyclic, range } from '../../../../../engine/core/list.ts';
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
import { type Arranger, fixed, MARGIN } from '../placing.ts';
import { type Row, unitsOfRow } from '../rows.ts';
import { onBothSides, type ZoneName } from '../zones.ts';

const MIDDLE = CANVAS / 2;

/** A string across the top of the card, or one across each top corner where the drawing is too tall for that. */
function strung(name: MotifName, across: readonly Row[], inCorners: readonly Row[]): Arranger {
  const acrossTheTop: Arranger = (drawing) =>
    across.flatMap((row) =>
      [7, 3]
        .flatMap((sag) => {
          const elements = inSequence(unitsOfRow({ ...row, sag }, 0));
          return fixed(name, posed(elements, { y: 2 * MARGIN - boundsOfCluster(elements).y }), drawing);
        })
        .slice(0, 1),
    );
  const acrossTheCorners: Arranger = (drawing) =>
    inCorners.flatMap((row) =>
      [-25, -35, -45]
        .flatMap((rotate) => {
          const slanted = unitsOfRow({ ...row, sag: 1 }, 0).map((unit) => posed(unit, { rotate }));
          const { x, y } = boundsOfCluster(slanted.flat());
          const left = slanted.map((unit) => posed(unit, { x: MARGIN - x, y: MARGIN - y }));
          const right = left.map((unit) => posed(unit, { x: CANVAS, flip: true })).reverse();
          return fixed(name, inSequence([...left, ...right]), drawing, row.count > 3 ? 0.5 : 1);
        })
        .slice(0, 1),
    );
  return (drawing) => {
    const whole = acrossTheTop(drawing);
    return whole.length > 0 ? whole : acrossTheCorners(drawing);
  };
}

const flag = (size: number): Cluster => [spike('festive', 0, 0, size, Math.min(1.1 * size, 11.5), 180)];
const BANNER = [square('festive', 0, 4, 8)];
const KNOT = [circle('ornament', 0, 1.5, 5)];
const BULB = [circle('festive', 0, 0, 8)];
const LANTERN = [diamond('festive', 0, 0, 7)];

export const bunting = strung(
  'bunting',
  [
    ...[7, 8, 9].map((count) => ({ units: [flag(91 / count)], count, step: 95 / count })),
    { units: [flag(11), KNOT], count: 11, step: 8.4 },
    { units: [flag(13.4), KNOT], count: 9, step: 9.8 },
    { units: [flag(11), BANNER], count: 9, step: 10.4 },
  ],
  [
    ...[3, 4].flatMap((count) => [7.4, 9.6].map((size) => ({ units: [flag(size)], count, step: size + 0.3 }))),
    { units: [flag(8), KNOT], count: 5, step: 6.8 },
  ],
);

export const lights = strung(
  'lights',
  [
    ...[10, 11].map((count) => ({ units: [BULB], count, step: 95 / count })),
    { units: [BULB, LANTERN], count: 9, step: 10.4 },
    { units: [LANTERN, KNOT], count: 11, step: 8.4 },
  ],
  [...[3, 4].map((count) => ({ units: [BULB], count, step: 8.4 })), { units: [BULB, LANTERN], count: 3, step: 9.4 }],
);

const scrap = (x: number, y: number, turn: number): Element => spike('festive', x, y + 3, 7.4, 6.4, turn);
const CONFETTI = [
  inSequence([circle('festive', 0, 0, 6), accented(circle('festive', 7, 7, 8)), circle('festive', 0, 14, 5)]),
  inSequence([square('festive', 0, 0, 6, 20), circle('festive', 8.5, 5, 6), square('festive', 2, 12, 5, -25)]),
  inSequence([scrap(0, 0, 20), circle('festive', 9, 5, 6), scrap(3, 12, -25)]),
  inSequence([scrap(0, 0, -20), square('festive', 8, 5, 6, 25), circle('festive', 0, 11, 6)]),
  inSequence([scrap(0, 0, 20), scrap(10, 4, -25), scrap(2, 11, 50)]),
  inSequence([
    accented(square('festive', 0, 0, 7.2, 20)),
    square('festive', 10, 2, 5, -20),
    square('festive', 3, 10, 5, 35),
  ]),
];
const confettiIn = (...zones: ZoneName[]): Arranger =>
  onBothSides('confetti', CONFETTI, zones, { unlike: Infinity, oneSided: 3.5 });
export const confettiAbove = confettiIn('corner', 'top');
export const confettiBeside = confettiIn('upperSide', 'lowerSide');
export const confettiBelow = confettiIn('foot');

/** A cluster that is composed at its place on the card, turned about the card's centre. */
function turned(cluster: Cluster, rotate: number): Cluster {
  return posed(posed(cluster, { x: -MIDDLE, y: -MIDDLE }), { x: MIDDLE, y: MIDDLE, rotate });
}

/** Like the paper corners that hold a photograph. */
const mount = (side: number): Element =>
  spike('ornament', 1.5 + side / 2, 1.5 + side / 2, side * Math.SQRT2, side / Math.SQRT2, -45);
const darts = (from: number, at: number): Cluster => [
  spike('ornament', from, at, 7.6, 10, 90),
  spike('ornament', at, from, 7.6, 10, 180),
];
const CORNERS: readonly Cluster[] = [
  [mount(16)],
  [mount(12)],
  [mount(15), circle('ornament', 12, 12, 7)],
  [mount(15), square('ornament', 13.2, 13.2, 7)],
  [mount(13), circle('ornament', 18.4, 4.6, 6), circle('ornament', 4.6, 18.4, 6)],
  [square('ornament', 6, 6, 9), ...darts(11.2, 6)],
  [circle('ornament', 6.5, 6.5, 10), ...darts(12.2, 6.5)],
  [square('ornament', 6, 6, 9), circle('ornament', 14.6, 6, 6.4), circle('ornament', 6, 14.6, 6.4)],
  [circle('ornament', 6.5, 6.5, 10), diamond('ornament', 16.2, 6.5, 5.4), diamond('ornament', 6.5, 16.2, 5.4)],
];

/** The same ornament in every corner. A lone triangle is rather bare, so it costs more. */
export const corners: Arranger = (drawing) =>
  CORNERS.flatMap((cluster) =>
    fixed(
      'corners',
      inSequence([0, 90, 180, 270].map((turn) => turned(cluster, turn))),
      drawing,
      cluster.length > 1 ? 0 : 1,
    ),
  );

const dot = (x: number, size = 6): Element => circle('ornament', x, 0, size);
const gem = (x: number, size = 5.2): Element => diamond('ornament', x, 0, size);
const dart = (x: number): Element => spike('ornament', x, 0, 7, 9.5, Math.sign(x) * 90);
const CRESTS: readonly Cluster[] = [
  [dot(-9), gem(0, 7.2), dot(9)],
  [gem(-9), dot(0, 9), gem(9)],
  [dart(-5.4), dot(0, 9), dart(5.4)],
  [dart(-6), gem(0, 7.2), dart(6)],
  [dot(-8.4), accented(dot(0, 9)), dot(8.4)],
  [gem(-9.6), accented(gem(0, 7.2)), gem(9.6)],
  [dart(-12.8), dot(-9), gem(0, 7.2), dot(9), dart(12.8)],
];

/** An ornament in the middle of two opposite edges. `turn` is 0 for the top and bottom, and 90 for the sides. */
function crests(turn: number): Arranger {
  return (drawing) =>
    CRESTS.flatMap((crest) => {
      const atTop = posed(crest, { x: MIDDLE, y: 6.4 });
      return fixed('border', inSequence([turned(atTop, turn), turned(atTop, turn + 180)]), drawing);
    });
}

export const crestsAboveAndBelow = crests(0);
export const crestsAtTheSides = crests(90);

const TOOTH = [spike('ornament', 0, -4.5, 13, 9, 180)];
const GEM = [gem(0, 7.2)];
const BEAD = [dot(0, 7.4)];
const FRIEZES: readonly Row[] = [
  ...[
    [GEM, BEAD],
    [TOOTH, BEAD],
    [TOOTH, GEM],
    [TOOTH, BEAD, GEM, BEAD],
    [GEM, TOOTH, BEAD, TOOTH],
    [BEAD, TOOTH, GEM, TOOTH],
  ].map((units) => ({ units, count: 9 })),
  ...[
    [GEM, BEAD],
    [TOOTH, BEAD],
    [TOOTH, GEM],
  ].map((units) => ({ units, count: 7 })),
];

/** A band along an edge, and its mirror image along the opposite one. */
function friezes(turn: number): Arranger {
  return (drawing) =>
    FRIEZES.flatMap((row) => {
      const band = inSequence(unitsOfRow(row, 6.4));
      const both = [...turned(band, turn), ...turned(posed(band, { x: CANVAS, flip: true }), turn + 180)];
      return fixed('border', both, drawing, (9 - row.count) / 3);
    });
}

export const friezesAboveAndBelow = friezes(0);
export const friezesAtTheSides = friezes(90);

/** A ring of beads round the drawing. It has no row of triangles, which would turn the drawing into a sun. */
export const wreath: Arranger = (drawing) =>
  [
    { units: [[gem(0, 7.6)], [dot(0, 8.6)]], count: 16 },
    { units: [[gem(0, 7.2)], BEAD], count: 20 },
    { units: [[dot(0, 9)], [spike('ornament', -4, 0, 8.6, 9, 90)], GEM], count: 18 },
    {
      units: [[dot(0, 9)], [spike('ornament', 4, 0, 8.6, 9, -90)], GEM, [spike('ornament', -4, 0, 8.6, 9, 90)]],
      count: 24,
    },
  ].flatMap(({ units, count }) => {
    const beads = range(count).map((at) => turned(posed(cyclic(units, at), { x: MIDDLE, y: 6.6 }), (at * 360) / count));
    // Every bead of a kind takes one colour, or every other one does, so that the pattern closes.
    const paired = beads.map((bead, at) => bead.map((each) => ({ ...each, beat: Math.floor(at / units.length) % 2 })));
    return fixed('border', paired.flat(), drawing);
  });
