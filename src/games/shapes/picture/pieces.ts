import { area, booleanOpWithPolyTree, ClipType, FillRule, type Path64, type PolyPath64, PolyTree64 } from 'clipper2-ts';
import { type Point, signedArea } from '../../../engine/core/geometry.ts';
import { range, sum } from '../../../engine/core/list.ts';
import { asPolygon, type Figure } from './figure.ts';

/** Clipper works in whole numbers. */
const STEPS_PER_UNIT = 1000;

/** The separate pieces of `figure` that the covers leave showing, each as a share of its area, largest first. */
export function visiblePieces(figure: Figure, covers: readonly Figure[]): number[] {
  const outline = asPolygon(figure);
  const holes = covers.map((cover) => toPath(asPolygon(cover)));
  const tree = new PolyTree64();
  booleanOpWithPolyTree(ClipType.Difference, [toPath(outline)], holes, tree, FillRule.NonZero);
  return pieceAreas(tree)
    .map((piece) => piece / STEPS_PER_UNIT ** 2 / signedArea(outline))
    .sort((a, b) => b - a);
}

function toPath(corners: readonly Point[]): Path64 {
  return corners.map((point) => ({
    x: Math.round(point[0] * STEPS_PER_UNIT),
    y: Math.round(point[1] * STEPS_PER_UNIT),
  }));
}

/** The levels of Clipper's tree alternate: pieces, then their holes, then the pieces within those holes. */
function pieceAreas(parent: PolyPath64): number[] {
  const childrenOf = (node: PolyPath64): PolyPath64[] => range(node.count).map((index) => node.child(index));
  const enclosed = (node: PolyPath64): number => Math.abs(area(node.poly ?? []));
  return childrenOf(parent).flatMap((piece) => {
    const holes = childrenOf(piece);
    return [enclosed(piece) - sum(holes, enclosed), ...holes.flatMap(pieceAreas)];
  });
}
