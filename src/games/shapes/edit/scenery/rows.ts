// Rows that run across the card, such as the ground or a string of flags.

import { cyclic, range } from '../../../../engine/core/list.ts';
import { CANVAS } from '../../picture/picture.ts';
import { boundsOfCluster, type Cluster, inSequence, type MotifName, posed } from './element.ts';
import { type Arrangement, CLEARANCE, gapOf, isLargeEnough, MARGIN } from './placing.ts';
import type { Obstacles } from './room.ts';

/** The gap under a drawing that stands on a row. A whole row cannot be taken for a part of it, so it may come this near. */
export const FOOTING = 2.5;
/** A drawing that ends above this height is in the air, and the ground is not raised to meet it. */
const AIRBORNE = 56;
/** The fewest shapes that still look like a row. */
const SHORTEST_STRETCH = 3;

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
 * The row, whole if there is room. Otherwise it seems to pass behind the drawing: only the stretches from its two ends
 * are kept, since one between a drawing's legs would seem part of it.
 */
export function passingBehind(name: MotifName, units: readonly Cluster[], drawing: Obstacles, cost = 0): Arrangement[] {
  if (!units.every(isLargeEnough)) return [];
  // Rounding may take a little from the gap.
  const least = FOOTING - 0.2;
  const gaps = units.map((unit) => gapOf(unit, drawing, least));
  if (gaps.every((gap) => gap >= least)) return [{ motifs: [{ name, elements: inSequence(units) }], cost }];
  const isTooNear = (gap: number): boolean => gap < CLEARANCE;
  const stretches = [units.slice(0, gaps.findIndex(isTooNear)), units.slice(gaps.findLastIndex(isTooNear) + 1)].filter(
    (stretch) => stretch.flat().length >= SHORTEST_STRETCH,
  );
  const kept = stretches.flat();
  const share = kept.length / units.length;
  if (share < (stretches.length === 2 ? 0.4 : 0.6)) return [];
  const lossCost = 0.5 + 2 * (1 - share) + (stretches.length === 2 ? 0 : 1);
  return [{ motifs: [{ name, elements: inSequence(kept) }], cost: cost + lossCost }];
}

export function bottomOf({ bounds }: Obstacles): number {
  return bounds.y + bounds.height;
}

/** The height on the card for a cluster's y = 0, so that it lies just under the drawing, or as low as it can. */
export function levelUnder(drawing: Obstacles, cluster: Cluster): number {
  const box = boundsOfCluster(cluster);
  const lowest = CANVAS - MARGIN - box.height;
  const bottom = bottomOf(drawing);
  return (bottom < AIRBORNE ? lowest : Math.min(bottom + FOOTING, lowest)) - box.y;
}

export function rowUnder(name: MotifName, row: Row, drawing: Obstacles, cost = 0): Arrangement[] {
  return passingBehind(name, unitsOfRow(row, levelUnder(drawing, row.units.flat())), drawing, cost);
}
