import {
  apply,
  boxOf,
  chain,
  cornersOf,
  distance,
  edges,
  IDENTITY,
  type Matrix,
  type Point,
  radians,
  rotation,
  type Size,
  translation,
} from '../core/geometry.ts';
import { range } from '../core/list.ts';
import type { Drawing } from '../scene/frame.ts';

/** A panel's edges, clockwise from its hinge. */
const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export type Edge = (typeof EDGES)[number];
export type Line = readonly [Point, Point];

export interface PanelEdge {
  readonly panel: string;
  readonly edge: Edge;
}

/** A panel's own coordinates show its printed side, with its hinge along the top. */
interface PanelDesign {
  readonly name: string;
  /** The corners, if it is not the whole rectangle. They may reach outside it. */
  shape?(size: Size): readonly Point[];
  /** Holes to cut out. */
  windows?(size: Size): readonly (readonly Point[])[];
  /** Flaps within the panel: each is cut along these points, and folded between the first and the last. */
  liftUps?(size: Size): readonly (readonly Point[])[];
  art?(size: Size): Drawing;
  /** Names for whoever assembles the net. They are printed over the art, or over a tab's hatching. */
  captions?(size: Size): Drawing;
  /** Makes it a tab, which is glued behind another panel, with its hinge along that edge. */
  readonly glue?: PanelEdge & { readonly letter: string };
}

/** A panel that is hinged to an edge of an earlier one. It is as wide as that edge, less the insets. */
export interface Flap extends PanelDesign {
  readonly on: PanelEdge;
  readonly height: number;
  /** From the edge's ends, at this panel's left and right. */
  readonly inset?: readonly [left: number, right: number];
  /** Degrees, with the printed side outside: 90 unless given. 180 lays it against the back of its parent. */
  readonly fold?: number;
}

export interface Panel extends PanelDesign, Size {
  readonly corners: readonly Point[];
  /** Maps the panel's coordinates to those of the flat net, which are the coordinates of its first panel. */
  readonly flat: Matrix;
  readonly hinge?: { readonly parent: Panel; readonly toParent: Matrix; readonly fold: number };
}

/** Each panel comes after the one that it is hinged to. */
export type Net = readonly Panel[];

/** The thickness of the paper that nets are made for. */
export const PAPER = 0.25;
const TAB_DEPTH = 9;

export function netOf(first: PanelDesign & Size, ...flaps: readonly Flap[]): Net {
  const net: Panel[] = [{ ...first, corners: cornersFor(first, first), flat: IDENTITY }];
  for (const { on, inset: [left, right] = [0, 0], fold = 90, ...features } of flaps) {
    const parent = panelOf(net, on.panel);
    const [from, to] = edgeOf(parent, on.edge);
    const size = { width: distance(from, to) - left - right, height: features.height };
    const toParent = chain(translation(left, 0), rotation(180 + 90 * EDGES.indexOf(on.edge)), translation(...to));
    net.push({
      ...features,
      ...size,
      corners: cornersFor(features, size),
      flat: chain(toParent, parent.flat),
      hinge: { parent, toParent, fold },
    });
  }
  return net;
}

function cornersFor({ shape }: PanelDesign, size: Size): readonly Point[] {
  return shape?.(size) ?? cornersOf(boxOf(size));
}

/** A glue tab, named after its letter. Its ends slope, so that two can meet in a corner. */
export function tab(letter: string, on: PanelEdge, behind: PanelEdge, height = TAB_DEPTH): Flap {
  return { name: letter, on, height, glue: { ...behind, letter }, shape: tapered };
}

/** The corners of a panel whose far edge is shorter than its hinge by `slope` at each end. */
export function tapered({ width, height }: Size, slope = Math.min(height, width / 4)): Point[] {
  return [
    [0, 0],
    [width, 0],
    [width - slope, height],
    [slope, height],
  ];
}

export function edge(panel: string, side: Edge): PanelEdge {
  return { panel, edge: side };
}

/**
 * The points of half an ellipse about a centre. `from` leads from the centre to the arc's start, and `through` to its
 * middle.
 */
export function notch([x, y]: Point, from: Point, through: Point): Point[] {
  return range(25).map((step) => {
    const [cos, sin] = [Math.cos(radians(step * 7.5)), Math.sin(radians(step * 7.5))];
    return [x + from[0] * cos + through[0] * sin, y + from[1] * cos + through[1] * sin];
  });
}

/** A rectangle's corners, with these points along one of its edges. */
export function notched(size: Size, edge: Edge, points: readonly Point[]): Point[] {
  return cornersOf(boxOf(size)).toSpliced(EDGES.indexOf(edge) + 1, 0, ...points);
}

export function panelOf<P extends Panel>(net: readonly P[], name: string): P {
  const found = net.find((panel) => panel.name === name);
  if (!found) throw new Error(`The net has no panel "${name}".`);
  return found;
}

/** An edge of a panel's rectangle, running clockwise. */
export function edgeOf(size: Size, edge: Edge): Line {
  return edges(cornersOf(boxOf(size)))[EDGES.indexOf(edge)] as Line;
}

export function flatCorners({ corners, flat }: Panel): Point[] {
  return corners.map((corner) => apply(flat, corner));
}
