import { type Box, clamp, distance, type Point } from '../../../../engine/core/geometry.ts';
import { cyclic, memoizeWeakly, range, sum } from '../../../../engine/core/list.ts';
import { isUnder } from '../../picture/checks.ts';
import { FAIR } from '../../picture/fairness.ts';
import { narrowestWidth } from '../../picture/figure.ts';
import { CANVAS } from '../../picture/picture.ts';
import {
  boundsOfCluster,
  type Cluster,
  figureOfElement,
  inSequence,
  type Motif,
  type MotifName,
  posed,
} from './element.ts';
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
/** The gap under a drawing that stands on a row. A row runs across the card, so it may come nearer. */
const FOOTING = 2.5;
/** From this gap on, a motif does not look squeezed in. */
export const AIRY = 9;

export const obstaclesOfCluster: (cluster: Cluster) => Obstacles = memoizeWeakly((cluster: Cluster) =>
  obstaclesOf(cluster.map(figureOfElement)),
);

export function squeezeCost(gap: number): number {
  return (1.5 * (AIRY - gap)) / (AIRY - CLEARANCE);
}

function isOnCanvas({ x, y, width, height }: Box): boolean {
  return Math.min(x, y, CANVAS - x - width, CANVAS - y - height) >= MARGIN / 2;
}

function isLargeEnough(cluster: Cluster): boolean {
  return cluster.every((element) => !isUnder(FAIR.shapeWidth, narrowestWidth(figureOfElement(element))));
}

/** The gap between placed elements and the drawing, up to `AIRY`. It is 0 if they leave the canvas. */
function gapOf(cluster: Cluster, drawing: Obstacles, least = CLEARANCE): number {
  const own = obstaclesOfCluster(cluster);
  return isOnCanvas(own.bounds) ? narrowestGap(own, drawing, least, AIRY) : 0;
}

/** The elements where they are, if there is room. */
export function fixed(name: MotifName, elements: Cluster, drawing: Obstacles, cost = 0): Arrangement[] {
  const gap = gapOf(elements, drawing);
  if (gap < CLEARANCE || !isLargeEnough(elements)) return [];
  return [{ motifs: [{ name, elements }], cost: cost + squeezeCost(gap) / 2 }];
}

/** A part of the card's left half: the places for the top left corner of a cluster, each with its cost, best first. */
export type Zone = readonly { readonly spot: Point; readonly cost: number }[];

function zone(xs: readonly number[], ys: readonly number[], ideal: Point): Zone {
  return xs
    .flatMap((x) => ys.map((y) => ({ spot: [x, y] as const, cost: distance([x, y], ideal) / 14 })))
    .sort((a, b) => a.cost - b.cost);
}

export const ZONES = {
  corner: zone([1, 5, 12], [1, 5, 11], [5, 5]),
  top: zone([26, 33, 40], [1, 6], [33, 6]),
  upperSide: zone([1, 6], [19, 26, 33], [5, 27]),
  lowerSide: zone([1, 6], [40, 48, 56, 64], [5, 48]),
} as const;

export type Side = 'left' | 'right';
export const SIDES: readonly Side[] = ['left', 'right'];

const SCALES = [1.2, 1, 0.8];

/** The cluster at its best place and size in a zone. On the right it is the mirror image. */
export function inZone(name: MotifName, cluster: Cluster, places: Zone, side: Side, drawing: Obstacles): Arrangement[] {
  let found: Arrangement | undefined;
  for (const scale of SCALES) {
    const sized = posed(cluster, { scale, flip: side === 'right' });
    if (!isLargeEnough(sized)) continue;
    const box = boundsOfCluster(sized);
    // A small drawing would be outweighed by large scenery.
    const idealScale = clamp(Math.max(drawing.bounds.width, drawing.bounds.height) / 65, 0.8, 1.1);
    for (const { spot, cost: spotCost } of places) {
      const ownCost = spotCost + 2 * Math.abs(scale - idealScale);
      if (found && found.cost <= ownCost) break;
      const left = side === 'left' ? spot[0] : CANVAS - spot[0] - box.width;
      const elements = posed(sized, { x: left - box.x, y: spot[1] - box.y });
      const gap = gapOf(elements, drawing);
      const cost = ownCost + squeezeCost(gap);
      if (gap >= CLEARANCE && cost < (found?.cost ?? Infinity)) found = { motifs: [{ name, elements }], cost };
    }
  }
  return found ? [{ ...found, cost: found.cost / 2 }] : [];
}

export interface Row {
  /** What is repeated, in turn. */
  readonly units: readonly Cluster[];
  readonly count: number;
  /** The distance from one unit to the next. Without it, the row spans the card. */
  readonly step?: number;
  /** How far the middle of the row hangs below its ends. */
  readonly sag?: number;
}

/** The units of a row that is centred on the card, with its ends at the height `y`. */
export function unitsOfRow({ units, count, step, sag = 0 }: Row, y: number): Cluster[] {
  const span = step ? step * (count - 1) : CANVAS - 4 * MARGIN - boundsOfCluster(units[0] as Cluster).width;
  return range(count).map((index) => {
    const along = (2 * index) / (count - 1) - 1;
    const rotate = (Math.atan((-4 * sag * along) / span) * 180) / Math.PI;
    return posed(cyclic(units, index), { x: (CANVAS + along * span) / 2, y: y + sag * (1 - along ** 2), rotate });
  });
}

/**
 * A row that seems to pass behind the drawing: the units that would come too near it are left out, and so is any single
 * shape that this leaves alone.
 */
export function passingBehind(name: MotifName, units: readonly Cluster[], drawing: Obstacles, cost = 0): Arrangement[] {
  if (!units.every(isLargeEnough)) return [];
  const gaps = units.map((unit) => gapOf(unit, drawing, FOOTING - 0.2));
  const isWhole = gaps.every((gap) => gap >= FOOTING - 0.2);
  const fits = gaps.map((gap) => isWhole || gap >= CLEARANCE);
  // Only the stretches that reach an end of the row are kept, since one between a drawing's legs would seem part of it.
  const isOuter = (index: number): boolean =>
    fits.slice(0, index + 1).every(Boolean) || fits.slice(index).every(Boolean);
  const kept = units.filter((unit, index) => isOuter(index) && (unit.length > 1 || fits[index - 1] || fits[index + 1]));
  if (kept.length < Math.max(2, units.length / 3)) return [];
  const isOneSided = !kept.includes(units[0] as Cluster) || !kept.includes(units.at(-1) as Cluster);
  const lossCost = (isWhole ? 0 : 0.5) + 2 * (1 - kept.length / units.length) + (isOneSided ? 2 : 0);
  return [{ motifs: [{ name, elements: inSequence(kept) }], cost: cost + lossCost }];
}

/** The height on the card for a cluster's y = 0, so that it lies just under the drawing, or as low as it can. */
export function levelUnder({ bounds }: Obstacles, cluster: Cluster, highest = 74): number {
  const box = boundsOfCluster(cluster);
  return Math.min(Math.max(bounds.y + bounds.height + FOOTING, highest), CANVAS - MARGIN - box.height) - box.y;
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

export function costing(extra: number, arrangements: readonly Arrangement[]): Arrangement[] {
  return arrangements.map(({ motifs, cost }) => ({ motifs, cost: cost + extra }));
}

/** Leaves a part of the scene empty, at a cost. */
export function nothing(cost: number): Arranger {
  return () => [{ motifs: [], cost }];
}
