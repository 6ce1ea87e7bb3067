import type { Box } from '../../../../engine/core/geometry.ts';
import { memoizeWeakly, sum } from '../../../../engine/core/list.ts';
import { isUnder } from '../../picture/checks.ts';
import { FAIR } from '../../picture/fairness.ts';
import { narrowestWidth } from '../../picture/figure.ts';
import { CANVAS } from '../../picture/picture.ts';
import { type Cluster, figureOfElement, inSequence, type Motif, type MotifName } from './element.ts';
import { narrowestGap, type Obstacles, obstaclesOf } from './room.ts';

/** One way to fill a part of a scene. It is clear of the drawing, and a lower cost looks better. */
export interface Arrangement {
  readonly motifs: readonly Motif[];
  readonly cost: number;
}

/** Finds the arrangements of some motif that suit a drawing. */
export type Arranger = (drawing: Obstacles) => readonly Arrangement[];

/** The strip that is left empty along the canvas's edges. */
export const MARGIN = 1;
/** The least gap between a motif and the drawing, or another motif. Anything nearer would seem to belong to it. */
export const CLEARANCE = 4;
/** From this gap on, a motif does not look squeezed in. */
const AIRY = 9;

const obstaclesOfCluster: (cluster: Cluster) => Obstacles = memoizeWeakly((cluster: Cluster) =>
  obstaclesOf(cluster.map(figureOfElement)),
);

export function squeezeCost(gap: number): number {
  return (1.5 * (AIRY - gap)) / (AIRY - CLEARANCE);
}

function isOnCanvas({ x, y, width, height }: Box): boolean {
  return Math.min(x, y, CANVAS - x - width, CANVAS - y - height) >= MARGIN / 2;
}

export function isLargeEnough(cluster: Cluster): boolean {
  return cluster.every((element) => !isUnder(FAIR.shapeWidth, narrowestWidth(figureOfElement(element))));
}

/** The gap between placed elements and the drawing, up to `AIRY`. It is 0 if they leave the canvas. */
export function gapOf(cluster: Cluster, drawing: Obstacles, least = CLEARANCE): number {
  const own = obstaclesOfCluster(cluster);
  return isOnCanvas(own.bounds) ? narrowestGap(own, drawing, least, AIRY) : 0;
}

/** The elements where they are, if there is room. */
export function fixed(name: MotifName, elements: Cluster, drawing: Obstacles, cost = 0): Arrangement[] {
  const gap = gapOf(elements, drawing);
  if (gap < CLEARANCE || !isLargeEnough(elements)) return [];
  return [{ motifs: [{ name, elements }], cost: cost + squeezeCost(gap) / 2 }];
}

/** Each of `first` with each of `second`. Motifs of one name become one, so that they share a pattern of colours. */
export function together(first: readonly Arrangement[], second: readonly Arrangement[]): Arrangement[] {
  return first.flatMap((a) =>
    second.map((b) => {
      const [one, other] = [a.motifs.at(-1), b.motifs[0]];
      const motifs =
        one && one.name === other?.name
          ? [
              ...a.motifs.slice(0, -1),
              { name: one.name, elements: inSequence([one.elements, other.elements]) },
              ...b.motifs.slice(1),
            ]
          : [...a.motifs, ...b.motifs];
      return { motifs, cost: sum([a, b], ({ cost }) => cost) };
    }),
  );
}

export const elementsOf: (arrangement: Arrangement) => Cluster = memoizeWeakly(({ motifs }: Arrangement) =>
  motifs.flatMap(({ elements }) => elements),
);

/** What it costs to have two arrangements on one card. It is infinite if they are too near each other. */
export function crowdingCost(a: Arrangement, b: Arrangement): number {
  if (a.motifs.length === 0 || b.motifs.length === 0) return 0;
  const gap = narrowestGap(obstaclesOfCluster(elementsOf(a)), obstaclesOfCluster(elementsOf(b)), CLEARANCE, AIRY);
  return gap < CLEARANCE ? Infinity : squeezeCost(gap) / 2;
}

/** What one side of the card may hold. Two choices are twins if they have the same index. */
export type Choices = readonly (Arrangement | undefined)[];

/** How a motif that stands on both sides of the card is best balanced. An infinite cost forbids a thing. */
export interface Balance {
  /** The cost of sides that are not twins. */
  readonly unlike: number;
  /** The cost of leaving one side empty. */
  readonly oneSided: number;
}

/** Every pair of a choice on the left and one on the right that leave each other room, and every choice alone. */
export function balanced(left: Choices, right: Choices, { unlike, oneSided }: Balance): Arrangement[] {
  const pairs = left.flatMap((a, leftAt) =>
    right.flatMap((b, rightAt) => {
      const extra = leftAt === rightAt ? 0 : unlike;
      return a && b && extra < Infinity && crowdingCost(a, b) < 0.4 ? costing(extra, together([a], [b])) : [];
    }),
  );
  return [
    ...pairs,
    ...costing(
      oneSided,
      [...left, ...right].flatMap((each) => each ?? []),
    ),
  ];
}

export function costing(extra: number, arrangements: readonly Arrangement[]): Arrangement[] {
  return arrangements.map(({ motifs, cost }) => ({ motifs, cost: cost + extra }));
}

/** The same arrangements, but less welcome. */
export function reluctantly(arrange: Arranger, extra: number): Arranger {
  return (drawing) => costing(extra, arrange(drawing));
}

/** Leaves a part of the scene empty, at a cost. */
export function nothing(cost: number): Arranger {
  return () => [{ motifs: [], cost }];
}
