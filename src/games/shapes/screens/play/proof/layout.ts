// Where a picture's shapes land in the proof. All lengths are on a canvas of 1000.

import { type Box, between, boxAround, centreOf, cornersOf, type Point } from '../../../../../engine/core/geometry.ts';
import { best, range } from '../../../../../engine/core/list.ts';
import type { Figure } from '../../../picture/figure.ts';
import {
  COLOURS,
  COMBINATIONS,
  type Combination,
  combine,
  type Feature,
  SHAPES,
  type ShapeKind,
} from '../../../rules/features.ts';
import type { PageShape } from '../../picture.tsx';

export const MIDDLE: Point = [500, 500];

const CELL = 300;
const CELL_PITCH = 320;
const CELL_PADDING = 20;
const LARGEST_TOKEN = 104;
/** The one shape that the game asks for is shown larger than the others. */
const STAR_TOKEN = 190;

/** The rows of shapes lie above the rows of colours. */
const ROW = { tops: { shape: 22, colour: 424 }, height: 118, pitch: 126, edge: 22, left: 156, length: 570, padding: 7 };
/** Shapes stand in several lines of a row if they would otherwise be smaller than this. */
const SMALL_TOKEN = 46;
const MOST_LINES = 6;

/** An upright shape that fits a square of `size`. Its corners run clockwise, as a picture's do. */
export function token(kind: ShapeKind, centre: Point, size: number): Figure {
  if (kind === 'circle') return { kind, centre, radius: size * 0.45 };
  if (kind === 'square') return { kind, corners: cornersOf(boxAround(centre, size * 0.8)) };
  const [x, y] = centre;
  const corners: Point[] = [
    [x, y - size * 0.46],
    [x + size * 0.49, y + size * 0.4],
    [x - size * 0.49, y + size * 0.4],
  ];
  return { kind, corners };
}

export interface Cell {
  readonly combination: Combination;
  readonly box: Box;
  readonly count: number;
}

/** Three by three: a column for each colour, and a row for each shape. */
export function inTable(shapes: readonly PageShape[], star?: Combination): { cells: Cell[]; figures: Figure[] } {
  const figures: Figure[] = [];
  const cells = COMBINATIONS.map((combination, index): Cell => {
    const [column, row] = [Math.floor(index / SHAPES.length), index % SHAPES.length];
    const box = boxAround([MIDDLE[0] + (column - 1) * CELL_PITCH, MIDDLE[1] + (row - 1) * CELL_PITCH], CELL);
    const members = range(shapes.length).filter((at) => combinationOf(shapes[at] as PageShape) === combination);
    const across = Math.ceil(Math.sqrt(members.length));
    const down = Math.ceil(members.length / across);
    const size = combination === star ? STAR_TOKEN : Math.min(LARGEST_TOKEN, (CELL - 2 * CELL_PADDING) / across);
    const [x, y] = centreOf(box);
    members.forEach((at, place) => {
      const line = Math.floor(place / across);
      const inLine = Math.min(across, members.length - line * across);
      const centre: Point = [x + ((place % across) - (inLine - 1) / 2) * size, y + (line - (down - 1) / 2) * size];
      figures[at] = token(SHAPES[row] as ShapeKind, centre, size);
    });
    return { combination, box, count: members.length };
  });
  return { cells, figures };
}

export function combinationOf({ colour, figure }: PageShape): Combination {
  return combine(colour, figure.kind);
}

export interface Row {
  readonly feature: Feature;
  /** As long as the row's shapes. */
  readonly box: Box;
}

/**
 * Three rows, by shape or by colour, with the longest on top. Many shapes stand in several lines like bricks, so that
 * one more shape always makes a row longer.
 */
export function inRows(shapes: readonly PageShape[], by: 'shape' | 'colour'): { rows: Row[]; figures: Figure[] } {
  const order = (at: number): number => COMBINATIONS.indexOf(combinationOf(shapes[at] as PageShape));
  const indexes = range(shapes.length).sort((a, b) => order(a) - order(b));
  const has = ({ colour, figure }: PageShape, feature: Feature): boolean =>
    colour === feature || figure.kind === feature;
  const groups = (by === 'shape' ? SHAPES : COLOURS)
    .map((feature) => ({ feature, members: indexes.filter((at) => has(shapes[at] as PageShape, feature)) }))
    .sort((a, b) => b.members.length - a.members.length);
  const most = groups[0]?.members.length ?? 0;
  const sizeIn = (lines: number): number =>
    Math.min(LARGEST_TOKEN, (ROW.height - 2 * ROW.padding) / lines, ROW.length / ((most - 1) / lines + 1));
  const lineCounts = range(MOST_LINES).map((index) => index + 1);
  const lines = lineCounts.find((count) => sizeIn(count) >= SMALL_TOKEN) ?? best(lineCounts, sizeIn);
  const size = sizeIn(lines);

  const figures: Figure[] = [];
  const rows = groups.map(({ feature, members }, rank): Row => {
    const y = ROW.tops[by] + rank * ROW.pitch;
    const reach = (place: number): number => ROW.left + size * (place / lines + 0.5);
    members.forEach((at, place) => {
      const centre: Point = [reach(place), y + ROW.height / 2 + ((place % lines) - (lines - 1) / 2) * size];
      figures[at] = token((shapes[at] as PageShape).figure.kind, centre, size);
    });
    const end = reach(members.length - 1) + size / 2 + 2 * ROW.padding;
    return { feature, box: { x: ROW.edge, y, width: end - ROW.edge, height: ROW.height } };
  });
  return { rows, figures };
}

/** The whole picture, made smaller about the middle. */
export function shrunk(shapes: readonly PageShape[], scale: number): Figure[] {
  const moved = (point: Point): Point => between(MIDDLE, point, scale);
  return shapes.map(({ figure }) =>
    figure.kind === 'circle'
      ? { ...figure, centre: moved(figure.centre), radius: figure.radius * scale }
      : { ...figure, corners: figure.corners.map(moved) },
  );
}
