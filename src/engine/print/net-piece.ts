import { type Hex, WHITE } from '../core/colour.ts';
import {
  apply,
  between,
  boundsOf,
  boxAround,
  boxOf,
  centreOf,
  clamp,
  cross,
  distance,
  EPSILON,
  edges,
  type Matrix,
  type Point,
  shareAlong,
  translation,
} from '../core/geometry.ts';
import { polygonOutline, polylineOutline } from '../core/path.ts';
import type { Language, Text } from '../language/language.ts';
import { at, circle, clipped, group, line, path, polygon, rect, transformed } from '../scene/draw.ts';
import { NUNITO_ONLY } from '../scene/fonts.ts';
import type { Drawing } from '../scene/frame.ts';
import { patterned } from '../scene/pattern.ts';
import { textWidth } from '../scene/shaping.ts';
import { GREY, INK } from '../scene/style.ts';
import { centredBold, label } from '../scene/text.ts';
import { CUT, FOLD } from './marks.ts';
import { edgeOf, flatCorners, type Line, type Net, type Panel } from './net.ts';
import type { CutPaths, Piece, PieceKind, Trace } from './piece.ts';
import { joinedLines, mappedTrace } from './traces.ts';

const LANDING_RADIUS = 1.7;

/** A net to cut out. `ground` is the background colour, which fills the bleed round its outline. */
export function netPiece(id: string, kind: PieceKind, net: Net, ground: Hex): Piece {
  const { x, y, width, height } = boundsOf(net.flatMap(flatCorners));
  const draw = (bleed: number): Drawing => {
    const { cuts, folds } = linesOf(net);
    return at(
      { x: -x, y: -y },
      bleed > 0 &&
        net.map((panel) => panel.art && polygon(flatCorners(panel), { stroke: ground, width: 2 * bleed, wash: true })),
      net.map((panel) => transformed(panel.flat, printedSide(panel, net))),
      folds.map((fold) => line(fold, FOLD)),
      path(cuts.flatMap(polylineOutline), { ...CUT, butt: false }),
    );
  };
  const paths = (): CutPaths => {
    const moved = (traces: readonly Trace[]): Trace[] => traces.map((trace) => mappedTrace(trace, translation(-x, -y)));
    const { outline, inner, folds } = tracesOf(net);
    return { cuts: moved([...inner, ...joinedLines(outline)]), scores: moved(folds.map((points) => ({ points }))) };
  };
  return { id, kind, width, height, front: { draw }, paths };
}

/**
 * The lines along which the flat net is folded and cut. The cuts are every edge that is not a fold, the windows and the
 * lift-up flaps.
 */
export function linesOf(net: Net): { cuts: Line[]; folds: Line[] } {
  const { outline, inner, folds } = tracesOf(net);
  return {
    cuts: [...outline, ...inner.flatMap(({ points, closed }) => edges(points).slice(0, closed ? undefined : -1))],
    folds,
  };
}

function tracesOf(net: Net): { outline: Line[]; inner: Trace[]; folds: Line[] } {
  const mappedLines = (lines: readonly Line[], map: Matrix): Line[] =>
    lines.map(([a, b]) => [apply(map, a), apply(map, b)]);
  const onHinge = (edge: Line): boolean => edge.every(([, y]) => Math.abs(y) < EPSILON);
  const hingesOf = (panels: Net): Line[] =>
    panels.flatMap(({ hinge, corners, flat }) => (hinge ? mappedLines(edges(corners).filter(onHinge), flat) : []));
  const outlines = net.flatMap((panel): Line[] => edges(flatCorners(panel)));
  const inner = net.flatMap((panel) =>
    [
      ...(panel.windows?.(panel) ?? []).map((points) => ({ points, closed: true })),
      ...(panel.liftUps?.(panel) ?? []).map((points) => ({ points })),
    ].map((trace) => mappedTrace(trace, panel.flat)),
  );
  const lifted = net.flatMap((panel) =>
    mappedLines(
      (panel.liftUps?.(panel) ?? []).flatMap((points) => edges(points).slice(-1)),
      panel.flat,
    ),
  );
  const outline = hingesOf(net).reduce((left, fold) => left.flatMap((edge) => without(edge, fold)), outlines);
  // A panel that stays flat is neither cut off nor folded.
  const bent = net.filter(({ hinge }) => hinge?.fold !== 0);
  return { outline, inner, folds: [...hingesOf(bent), ...lifted] };
}

/** What is left of a line when the stretch that it shares with another is taken out. */
function without(whole: Line, other: Line): Line[] {
  const [a, b] = whole;
  if (other.some((end) => Math.abs(cross(a, b, end)) > EPSILON * distance(a, b))) return [whole];
  const shares = other.map((end) => shareAlong(a, b, end));
  const stretches = [
    [0, Math.min(1, ...shares)],
    [Math.max(0, ...shares), 1],
  ] as const;
  return stretches
    .filter(([from, to]) => to - from > EPSILON)
    .map(([from, to]) => [between(a, b, from), between(a, b, to)]);
}

/** All that is printed on a panel, in its own coordinates. */
export function printedSide(panel: Panel, net: Net): Drawing {
  const { corners, glue, height } = panel;
  const landings = net.map((other) => {
    if (other.glue?.panel !== panel.name) return undefined;
    const [x, y] = between(...edgeOf(panel, other.glue.edge));
    const within = (value: number, length: number): number =>
      clamp(value, LANDING_RADIUS + 0.8, length - LANDING_RADIUS - 0.8);
    return letterMark(other.glue.letter, [within(x, panel.width), within(y, height)], LANDING_RADIUS);
  });
  return group(
    glue ? glueArea(corners) : clipped(polygonOutline(corners), panel.art?.(panel)),
    glue && letterMark(glue.letter, centreOf(boxOf(panel)), Math.min(3, height * 0.36)),
    panel.windows?.(panel).map((window) => polygon(window, { fill: WHITE })),
    landings,
    panel.captions?.(panel),
  );
}

/** The hatching that says "glue here". */
export function glueArea(corners: readonly Point[]): Drawing {
  return group(
    polygon(corners, { fill: WHITE }),
    patterned(polygonOutline(corners), 'stripes', 1.6, { stroke: GREY, width: 0.15 }),
  );
}

export function letterMark(letter: string, centre: Point, radius: number): Drawing {
  return group(
    circle(centre, radius, { fill: WHITE, stroke: INK, width: radius / 14 }),
    label(NUNITO_ONLY, letter, centre, centredBold(radius * 1.4)),
  );
}

export function tagWidth(lang: Language, name: Text, size: number): number {
  return textWidth(lang.fonts, lang.say(name), size, 'bold') + size;
}

/** The name of a piece, or of a part of one, on a small white plate. It shrinks until it is no wider than `most`. */
export function nameTag(lang: Language, name: Text, centre: Point, wanted: number, most = Infinity): Drawing {
  const size = wanted * Math.min(1, most / tagWidth(lang, name, wanted));
  const plate = boxAround(centre, tagWidth(lang, name, size), size * 1.45);
  return group(
    rect(plate, { fill: WHITE, stroke: GREY, width: size / 20 }, size / 2),
    label(lang.fonts, lang.say(name), centre, centredBold(size)),
  );
}
