import {
  type Box,
  between,
  boundsOfBoxes,
  boxOf,
  centreOf,
  cornersOf,
  EPSILON,
  grow,
  overlapArea,
  type Point,
} from '../core/geometry.ts';
import type { CutPaths, CutSheet, Placement, Trace } from './piece.ts';
import { intoSlot } from './place.ts';
import { mappedTrace } from './traces.ts';

/** All that is cut and scored on a sheet, in mm from the top left of its front. */
export function cutPathsOf({ placements, fold }: CutSheet): CutPaths {
  const paths = placements.map((placement) => {
    const twin = fold && placements.find((other) => meetOnFold(placement, other));
    if (!twin) return pathsOnSheet(placement);
    const pair = boundsOfBoxes([placement, twin]);
    return { cuts: placement.side === 'front' ? [rectangle(pair)] : [], scores: [] };
  });
  return {
    cuts: paths.flatMap(({ cuts }) => cuts),
    scores: [...paths.flatMap(({ scores }) => scores), ...(fold ? [{ points: fold }] : [])],
  };
}

/**
 * Whether these are the two sides of one card and touch at the fold. That happens when there is no gap, and they are
 * then cut as one rectangle.
 */
function meetOnFold(a: Placement, b: Placement): boolean {
  return (
    a.piece === b.piece && a.side !== b.side && overlapArea(grow(a, EPSILON), b) > 0 && overlapArea(a, b) < EPSILON
  );
}

function rectangle(box: Box): Trace {
  return { points: cornersOf(box), closed: true };
}

function pathsOnSheet(placement: Placement): CutPaths {
  const { piece, tile } = placement;
  const { cuts, scores } = piece.paths?.() ?? { cuts: [rectangle(boxOf(piece))], scores: [] };
  const toPage = intoSlot(centreOf(tile ?? boxOf(piece)), placement);
  const onPage = (traces: readonly Trace[]): Trace[] =>
    traces
      .flatMap((trace) => (tile ? clippedToTile(trace, grow(tile, EPSILON)) : trace))
      .map((trace) => mappedTrace(trace, toPage));
  return { cuts: onPage(cuts), scores: onPage(scores) };
}

/** Clips a trace to a tile. A closed outline continues along the tile's edges, and keeps any slit between two flaps. */
function clippedToTile(trace: Trace, { x, y, width, height }: Box): Trace[] {
  const depths: ((point: Point) => number)[] = [
    (point) => point[0] - x,
    (point) => x + width - point[0],
    (point) => point[1] - y,
    (point) => y + height - point[1],
  ];
  return depths.reduce((left, depth) => left.flatMap((each) => trimmed(each, depth)), [trace]);
}

/** The part of a trace that lies on the side of a straight line where `depth` is positive. */
function trimmed({ points, closed }: Trace, depth: (point: Point) => number): Trace[] {
  const runs: Point[][] = [[]];
  points.forEach((point, index) => {
    const next = points[index + 1] ?? (closed ? (points[0] as Point) : point);
    const [here, there] = [depth(point), depth(next)];
    if (here >= 0) runs.at(-1)?.push(point);
    if (here >= 0 === there >= 0) return;
    if (here < 0 && !closed) runs.push([]);
    runs.at(-1)?.push(between(point, next, here / (here - there)));
  });
  return runs.filter((run) => run.length > 1).map((run) => ({ points: run, closed }));
}
