// The proof as a function of time. The shapes fly to each stop, rest there, and fly back into the picture.

import { apply, between, clamp, distance, type Point, rotation } from '../../../../../engine/core/geometry.ts';
import { best, cyclic, range, sum } from '../../../../../engine/core/list.ts';
import type { Figure } from '../../../picture/figure.ts';

const FLIGHT_MS = 1150;
/** The time for all the rests together is shared between the stops, but each gets this much more. */
const REST_MS = { shared: 1800, each: 800 };
/** The share of a flight over which the shapes set off, one after another. */
const STAGGER = 0.45;
/** How high a shape hops, as a share of its way, and how far it tilts in degrees. */
const HOP = 0.22;
const TILT = 40;

export interface Timing {
  /** When the shapes have landed at the last stop. */
  readonly proved: number;
  /** When they leave it. */
  readonly leaving: number;
  /** When the picture is whole again. */
  readonly end: number;
}

function restAt(stops: number): number {
  return REST_MS.shared / stops + REST_MS.each;
}

export function timingOf(stops: number): Timing {
  const leaving = stops * (FLIGHT_MS + restAt(stops));
  return { proved: leaving - restAt(stops), leaving, end: leaving + FLIGHT_MS };
}

/** Flight 0 leaves the picture, and the last one returns to it. `share` is how much of it is done, and 1 in a rest. */
export function flightAt(time: number, stops: number): { flight: number; share: number } {
  const period = FLIGHT_MS + restAt(stops);
  // A time at which the shapes are just about to leave still belongs to the rest before it.
  const flight = clamp(Math.ceil(time / period) - 1, 0, stops);
  return { flight, share: clamp((time - flight * period) / FLIGHT_MS, 0, 1) };
}

function eased(share: number): number {
  return share < 0.5 ? 4 * share ** 3 : 1 - (2 - 2 * share) ** 3 / 2;
}

function middleOf(figure: Figure): Point {
  if (figure.kind === 'circle') return figure.centre;
  const { corners } = figure;
  return [sum(corners, ([x]) => x) / corners.length, sum(corners, ([, y]) => y) / corners.length];
}

/** A shape on its way, which straightens itself as it goes. `side` is 1 or -1, and says which way it tilts. */
function onTheWay(from: Figure, to: Figure, share: number, side: number): Figure {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const [start, goal] = [middleOf(from), middleOf(to)];
  const along = eased(share);
  const swing = Math.sin(Math.PI * along);
  const lift = HOP * swing * distance(start, goal);
  const lifted = ([x, y]: Point): Point => [x, y - lift];
  const middle = lifted(between(start, goal, along));
  if (from.kind === 'circle' && to.kind === 'circle')
    return { kind: 'circle', centre: middle, radius: from.radius + (to.radius - from.radius) * along };
  if (from.kind === 'circle' || to.kind === 'circle') return to;
  // Each corner goes to the nearest that it can, so that a shape turns as little as possible.
  const way = (shift: number): number =>
    sum(from.corners.entries(), ([at, corner]) => distance(corner, cyclic(to.corners, at + shift)) ** 2);
  const shift = best(range(to.corners.length), (each) => -way(each));
  const tilt = rotation(TILT * swing * side, middle);
  const corners = from.corners.map((corner, at) =>
    apply(tilt, lifted(between(corner, cyclic(to.corners, at + shift), along))),
  );
  return { kind: from.kind, corners };
}

/** All the shapes, when `share` of a flight is done. The uppermost leave first, and are the last to return. */
export function inFlight(from: readonly Figure[], to: readonly Figure[], share: number, isReturn: boolean): Figure[] {
  return from.map((figure, index) => {
    const turn = (isReturn ? index : from.length - 1 - index) / from.length;
    return onTheWay(figure, to[index] as Figure, (share - STAGGER * turn) / (1 - STAGGER), index % 2 ? 1 : -1);
  });
}
