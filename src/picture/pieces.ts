import { area, booleanOpWithPolyTree, ClipType, FillRule, type Path64, type PolyPath64, PolyTree64 } from 'clipper2-ts';
import { range, sum } from '../core/list.ts';
import { asPolygon, type Figure } from './figure.ts';

/** Clipper works in whole numbers. */
const STEPS_PER_UNIT = 1000;

/** The separate pieces of `figure` that the covers leave showing, each as a share of its area, largest first. */
export function visiblePieces(figure: Figure, covers: readonly Figure[]): number[] {
  const whole = toPath(figure);
  const tree = new PolyTree64();
  booleanOpWithPolyTree(ClipType.Difference, [whole], covers.map(toPath), tree, FillRule.NonZero);
  return pieceAreas(tree)
    .map((piece) => piece / Math.abs(area(whole)))
    .sort((a, b) => b - a);
}

function toPath(figure: Figure): Path64 {
  return asPolygon(figure).map((point) => ({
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
