// Where a cluster, such as a sun or a few stars, may stand beside a drawing.

import { clamp, distance, type Point } from '../../../../engine/core/geometry.ts';
import { CANVAS } from '../../picture/picture.ts';
import { boundsOfCluster, type Cluster, type MotifName, posed } from './element.ts';
import {
  type Arrangement,
  type Arranger,
  type Balance,
  balanced,
  type Choices,
  CLEARANCE,
  gapOf,
  isLargeEnough,
  squeezeCost,
} from './placing.ts';
import type { Obstacles } from './room.ts';

/** A part of the card's left half: the places for the top left corner of a cluster, each with its cost, best first. */
type Zone = readonly { readonly spot: Point; readonly cost: number }[];

function zone(xs: readonly number[], ys: readonly number[], ideal: Point): Zone {
  return xs
    .flatMap((x) => ys.map((y) => ({ spot: [x, y] as const, cost: distance([x, y], ideal) / 14 })))
    .sort((a, b) => a.cost - b.cost);
}

const ZONES = {
  corner: zone([1, 4, 12], [1, 4, 11], [4, 4]),
  top: zone([22, 29, 36], [1, 6], [33, 6]),
  upperSide: zone([1, 6], [19, 26, 33], [5, 27]),
  lowerSide: zone([1, 6], [40, 48, 56, 64], [5, 48]),
  foot: zone([1, 4, 12], [74, 79, 83], [4, 78]),
} as const;

export type ZoneName = keyof typeof ZONES;

type Side = 'left' | 'right';
export const SIDES: readonly Side[] = ['left', 'right'];

const SCALES = [1.15, 1, 0.8];

/** The cluster at its best place and size in a zone. On the right it is the mirror image. */
function inZone(
  name: MotifName,
  cluster: Cluster,
  places: Zone,
  side: Side,
  drawing: Obstacles,
): Arrangement | undefined {
  // A small drawing would be outweighed by large scenery.
  const idealScale = clamp(Math.max(drawing.bounds.width, drawing.bounds.height) / 55, 0.95, 1.15);
  let found: Arrangement | undefined;
  for (const scale of SCALES) {
    const sized = posed(cluster, { scale, flip: side === 'right' });
    if (!isLargeEnough(sized)) continue;
    const box = boundsOfCluster(sized);
    for (const { spot, cost: spotCost } of places) {
      const ownCost = spotCost + 3 * Math.abs(scale - idealScale);
      if (found && found.cost <= ownCost) break;
      const left = side === 'left' ? spot[0] : CANVAS - spot[0] - box.width;
      const elements = posed(sized, { x: left - box.x, y: spot[1] - box.y });
      const gap = gapOf(elements, drawing);
      const cost = ownCost + squeezeCost(gap);
      if (gap >= CLEARANCE && cost < (found?.cost ?? Infinity)) found = { motifs: [{ name, elements }], cost };
    }
  }
  return found;
}

/** Each cluster in each zone on one side. Later clusters and later zones cost more. */
function onSide(
  name: MotifName,
  clusters: readonly Cluster[],
  zones: readonly ZoneName[],
  side: Side,
  drawing: Obstacles,
): Choices {
  return zones.flatMap((zoneName, zoneRank) =>
    clusters.map((cluster, rank) => {
      const found = inZone(name, cluster, ZONES[zoneName], side, drawing);
      return found && { ...found, cost: found.cost / 2 + 0.3 * zoneRank + 0.2 * rank };
    }),
  );
}

export function onEitherSide(name: MotifName, clusters: readonly Cluster[], zones: readonly ZoneName[]): Arranger {
  return (drawing) =>
    SIDES.flatMap((side) => onSide(name, clusters, zones, side, drawing)).flatMap((each) => each ?? []);
}

/** A cluster on each side of the card, or on one side only. */
export function onBothSides(
  name: MotifName,
  clusters: readonly Cluster[],
  zones: readonly ZoneName[],
  balance: Balance,
): Arranger {
  return (drawing) => {
    const [left = [], right = []] = SIDES.map((side) => onSide(name, clusters, zones, side, drawing));
    return balanced(left, right, balance);
  };
}
