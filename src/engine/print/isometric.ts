import { WHITE } from '../core/colour.ts';
import {
  apply,
  type Box,
  boundsOf,
  chain,
  clamp,
  determinant,
  EPSILON,
  encloses,
  fitting,
  inverse,
  type Matrix,
  overlapArea,
  type Point,
} from '../core/geometry.ts';
import { memoize, range, sum } from '../core/list.ts';
import type { Language, Text } from '../language/language.ts';
import { circle, group, line, polygon, transformed } from '../scene/draw.ts';
import type { Drawing } from '../scene/frame.ts';
import { CREAM, INK, RED } from '../scene/style.ts';
import { type FoldedPanel, pointOn, type Vector } from './folding.ts';
import { letterMark, nameTag, printedSide, tagWidth } from './net-piece.ts';

/** What one picture shows: nets in space, and arrows for what to do with them. */
export interface Stage {
  readonly things: readonly (readonly FoldedPanel[])[];
  readonly arrows?: readonly (readonly [from: Vector, to: Vector])[];
  /** Writes the tabs' letters large. */
  readonly lettered?: boolean;
  readonly callouts?: readonly Callout[];
}

/** A name that is written at `from`, with a line to the part that it names. */
export interface Callout {
  readonly name: Text;
  readonly from: Vector;
  readonly to: Vector;
}

interface Face {
  readonly panel: FoldedPanel;
  readonly net: readonly FoldedPanel[];
  /** From the panel's coordinates to the picture's. */
  readonly map: Matrix;
  readonly corners: readonly Point[];
  readonly bounds: Box;
}

const OUTLINE = { stroke: INK, width: 0.2 };
const SAMPLES = 14;
const CALLOUT_SIZE = 2.9;

/** Seen from above, from the front right. */
function projected([x, y, z]: Vector): Point {
  return [((x - y) * Math.sqrt(3)) / 2, (x + y) / 2 + z];
}

/** A stage in isometric projection, as large as fits in `box`. */
export function isometric({ things, arrows = [], lettered, callouts = [] }: Stage, box: Box, lang: Language): Drawing {
  const points = things.flat().flatMap((panel) => panel.corners.map((corner) => pointOn(panel, corner)));
  const fit = fitting(boundsOf([...points, ...arrows.flat(), ...callouts.map(({ from }) => from)].map(projected)), box);
  const faces = things.flatMap((net) =>
    net.map((panel): Face => {
      const map = chain([...projected(panel.across), ...projected(panel.down), ...projected(panel.origin)], fit);
      const corners = panel.corners.map((corner) => apply(map, corner));
      return { panel, net, map, corners, bounds: boundsOf(corners) };
    }),
  );
  return group(
    farthestFirst(faces).map(({ panel, net, map, corners }) => {
      const showsPrint = determinant(map) > 0;
      return group(
        polygon(corners, { fill: showsPrint ? WHITE : CREAM, wash: true }),
        showsPrint && transformed(map, printedSide(panel, net)),
        polygon(corners, OUTLINE),
      );
    }),
    lettered &&
      faces.map(
        ({ panel: { glue, width, height }, map }) =>
          glue && letterMark(glue.letter, apply(map, [width / 2, height]), 1.9),
      ),
    arrows.map(([from, to]) => arrow(apply(fit, projected(from)), apply(fit, projected(to)))),
    callouts.map(({ name, from, to }) => {
      const [[x, y], target] = [apply(fit, projected(from)), apply(fit, projected(to))];
      const half = tagWidth(lang, name, CALLOUT_SIZE) / 2;
      const centre: Point = [clamp(x, box.x + half, box.x + box.width - half), y];
      return group(
        line([centre, target], { stroke: INK, width: 0.25 }),
        circle(target, 0.5, { fill: INK }),
        nameTag(lang, name, centre, CALLOUT_SIZE),
      );
    }),
  );
}

function arrow(from: Point, to: Point): Drawing {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const barb = (turn: number): Point => [
    to[0] - 2.2 * Math.cos(heading + turn),
    to[1] - 2.2 * Math.sin(heading + turn),
  ];
  const strokes = [
    [from, to],
    [barb(0.6), to, barb(-0.6)],
  ];
  return group(
    strokes.map((points) => line(points, { stroke: WHITE, width: 1.5 })),
    strokes.map((points) => line(points, { stroke: RED, width: 0.7 })),
  );
}

/** Each face comes after those that it hides. */
function farthestFirst(faces: readonly Face[]): Face[] {
  const sampled = memoize((face: Face) => samples(face).filter((point) => encloses(face.corners, point)));
  const lead = memoize((face: Face) => memoize((other: Face) => leadOver(face, other, sampled(face))));
  // Panels do not cross, so where two overlap in the picture, one is the nearer throughout.
  const hides = (face: Face, other: Face): boolean =>
    overlapArea(face.bounds, other.bounds) > 0 && lead(face)(other) > lead(other)(face);
  const seen = new Set<Face>();
  const visit = (face: Face): Face[] => {
    if (seen.has(face)) return [];
    seen.add(face);
    return [...faces.filter((other) => other !== face && hides(face, other)).flatMap(visit), face];
  };
  return faces.flatMap(visit);
}

/**
 * Compares two faces at these points of the picture: the number at which `face` is nearer to the viewer, minus the
 * number at which `other` is.
 */
function leadOver(face: Face, other: Face, points: readonly Point[]): number {
  const [own, others] = [nearnessOn(face), nearnessOn(other)];
  return sum(points, (point) => {
    const lead = encloses(other.corners, point) ? own(point) - others(point) : 0;
    // Panels in one plane differ by rounding alone, and neither hides the other.
    return Math.abs(lead) < EPSILON ? 0 : Math.sign(lead);
  });
}

function samples({ panel, map }: Face): Point[] {
  const { x, y, width, height } = boundsOf(panel.corners);
  const shares = range(SAMPLES).map((index) => 0.01 + (0.98 * index) / (SAMPLES - 1));
  return shares.flatMap((across) => shares.map((down) => apply(map, [x + across * width, y + down * height])));
}

/** How near to the viewer a face is, at a point of the picture. */
function nearnessOn({ panel, map }: Face): (point: Point) => number {
  const toPanel = inverse(map);
  return (point) => {
    const inSpace = pointOn(panel, apply(toPanel, point));
    return inSpace[0] + inSpace[1] - inSpace[2];
  };
}
