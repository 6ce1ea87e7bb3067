import { apply, type Matrix, type Point, round, signedArea } from '../core/geometry.ts';
import { groupBy } from '../core/list.ts';
import type { Line } from './net.ts';
import type { Trace } from './piece.ts';

export function mappedTrace(trace: Trace, map: Matrix): Trace {
  return { ...trace, points: trace.points.map((point) => apply(map, point)) };
}

function keyOf([x, y]: Point): string {
  return `${round(x + 1e-5, 3)} ${round(y + 1e-5, 3)}`;
}

/**
 * Joins separate lines end to end. The lines round a net make one closed trace, which runs in and out again along any
 * slit between two flaps. This is Hierholzer's algorithm for a path that uses every line once.
 */
export function joinedLines(lines: readonly Line[]): Trace[] {
  const left = new Set(lines.filter(([a, b]) => keyOf(a) !== keyOf(b)));
  const ends = groupBy(
    [...left].flatMap((line) => [0, 1].map((end) => ({ line, from: line[end] as Point, to: line[1 - end] as Point }))),
    ({ from }) => keyOf(from),
  );
  const unused = (point: Point): { line: Line; to: Point }[] =>
    (ends.get(keyOf(point)) ?? []).filter(({ line }) => left.has(line));
  const step = (point: Point): Point | undefined => {
    const [way] = unused(point);
    if (way) left.delete(way.line);
    return way?.to;
  };
  const traces: Trace[] = [];
  // The walk needs an even number of lines at every point, so runs with a loose end are taken out first.
  for (const start of lines.flat()) {
    if (unused(start).length % 2 === 0) continue;
    const points = [start];
    for (let next = step(start); next; next = step(next)) points.push(next);
    traces.push({ points });
  }
  for (const [start] of left) {
    const [trail, points] = [[start], [] as Point[]];
    while (trail.length > 0) {
      const next = step(trail.at(-1) as Point);
      if (next) trail.push(next);
      else points.push(trail.pop() as Point);
    }
    traces.push({ points: points.slice(1), closed: true });
  }
  // Two notches that meet on a fold make a hole, which must be cut before the outline sets the piece loose.
  const enclosed = ({ points, closed }: Trace): number => (closed ? Math.abs(signedArea(points)) : 0);
  return traces.sort((a, b) => enclosed(a) - enclosed(b));
}
