import { area, booleanOpWithPolyTree, ClipType, FillRule, type Path64, type PolyPath64, PolyTree64 } from 'clipper2-ts';
import { type Point, signedArea } from '../../../engine/core/geometry.ts';
import { range, sum } from '../../../engine/core/list.ts';
import { areaOf, asPolygon, type Figure } from './figure.ts';

/** Clipper works in whole numbers. */
const STEPS_PER_UNIT = 1000;
const ROUGH_CORNERS = 12;
/** The shares of a circle's area by which a rough polygon inside it, or round it, is off. */
const ROUGH_ERROR = { inside: 0.046, around: 0.024 };

/** The separate pieces of `figure` that the covers leave showing, each as a share of its area, largest first. */
export function visiblePieces(figure: Figure, covers: readonly Figure[]): number[] {
  const whole = asPolygon(figure);
  return piecesOf(
    whole,
    covers.map((cover) => asPolygon(cover)),
    signedArea(whole),
  );
}

/**
 * No less than the share of `figure` that shows apart from its largest piece. It is several times as quick as
 * `visiblePieces`, since circles get few corners: the figure is drawn too small, and its covers too large.
 */
export function mostCutOff(figure: Figure, covers: readonly Figure[]): number {
  const around = (cover: Figure): Figure =>
    cover.kind === 'circle' ? { ...cover, radius: cover.radius / Math.cos(Math.PI / ROUGH_CORNERS) } : cover;
  const whole = areaOf(figure);
  const [, ...others] = piecesOf(
    asPolygon(figure, ROUGH_CORNERS),
    covers.map((cover) => asPolygon(around(cover), ROUGH_CORNERS)),
    whole,
  );
  const roundArea = (each: Figure): number => (each.kind === 'circle' ? areaOf(each) : 0);
  return (
    sum(others, (piece) => piece) +
    (ROUGH_ERROR.inside * roundArea(figure) + ROUGH_ERROR.around * sum(covers, roundArea)) / whole
  );
}

function piecesOf(outline: readonly Point[], covers: readonly (readonly Point[])[], whole: number): number[] {
  const tree = new PolyTree64();
  booleanOpWithPolyTree(ClipType.Difference, [toPath(outline)], covers.map(toPath), tree, FillRule.NonZero);
  return pieceAreas(tree)
    .map((piece) => piece / STEPS_PER_UNIT ** 2 / whole)
    .sort((a, b) => b - a);
}

function toPath(corners: readonly Point[]): Path64 {
  return corners.map((point) => ({
    x: Math.round(point[0] * STEPS_PER_UNIT),
    y: Math.round(point[1] * STEPS_PER_UNIT),
  }));
}

/** The tree alternates: pieces, their holes, the pieces within those holes. */
function pieceAreas(parent: PolyPath64): number[] {
  const childrenOf = (node: PolyPath64): PolyPath64[] => range(node.count).map((index) => node.child(index));
  const enclosed = (node: PolyPath64): number => Math.abs(area(node.poly ?? []));
  return childrenOf(parent).flatMap((piece) => {
    const holes = childrenOf(piece);
    return [enclosed(piece) - sum(holes, enclosed), ...holes.flatMap(pieceAreas)];
  });
}
