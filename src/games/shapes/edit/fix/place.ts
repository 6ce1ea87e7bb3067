import { boxAround, boxesMeet, distance, type Point } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { shapeFaults } from '../../picture/checks.ts';
import { expand, type SizedEntry } from '../../picture/expand.ts';
import { centreOfFigure, containsWhole, type Figure, figureBounds, mayMeet } from '../../picture/figure.ts';
import { CANVAS, type Picture, type Shape } from '../../picture/picture.ts';
import { type Combination, featuresOf } from '../../rules/features.ts';

/**
 * The widths to try, measured at a shape's narrowest: enough for a fair answer, enough for a fair shape, and the least
 * that is allowed.
 */
const WIDTHS = [7, 4, 3] as const;
/** The margin that is kept clear round a new shape, where there is room. */
const GAP = 1.5;
const STEP = 2.5;
/** Few places are tried, because each trial checks the whole picture. */
const MOST_TRIALS = 25;
const SPOTS = range(CANVAS / STEP - 3).flatMap((row) =>
  range(CANVAS / STEP - 3).map((column): Point => [(column + 2) * STEP, (row + 2) * STEP]),
);

interface PlacedShape {
  readonly entry: SizedEntry;
  readonly shape: Shape;
}

/**
 * Places one more shape on top of the picture, where it breaks no check. It goes near a similar shape: on the white
 * background if possible, or else wholly on a shape of another colour, or else anywhere.
 */
export function placeNewShape(picture: Picture, combination: Combination): PlacedShape | undefined {
  const [colour, kind] = featuresOf(combination);
  const ofKind = picture.filter(({ figure }) => figure.kind === kind);
  const like = ofKind.findLast((shape) => shape.colour === colour) ?? ofKind.at(-1);
  const near: Point = like ? centreOfFigure(like.figure) : [CANVAS / 2, CANVAS / 2];
  const at = ([x, y]: Point, width: number): PlacedShape => {
    // An equilateral triangle of that height, with its base rounded up to a half.
    const size = kind === 'triangle' ? Math.ceil((4 * width) / Math.sqrt(3)) / 2 : width;
    const entry = { shape: kind, colour, x, y, size };
    return { entry, shape: expand([entry], () => ({ lock: false }))[0] as Shape };
  };
  const boxes = picture.map(({ figure }) => figureBounds(figure));
  /** The topmost shape that a figure comes close to. */
  const touched = (figure: Figure): Shape | undefined =>
    picture.findLast((shape) => mayMeet(figure, shape.figure, GAP));
  const isBare = (spot: Point, reach: number): boolean =>
    !boxes.some((box) => boxesMeet(box, boxAround(spot, 2 * reach)));

  // Sorting all the places is slow, so first look for the nearest one that is clear of every shape's bounding box. Most
  // cards have one.
  let nearest: Point | undefined;
  for (const spot of SPOTS) {
    const isNearer = !nearest || distance(spot, near) < distance(nearest, near);
    if (isNearer && isBare(spot, WIDTHS[0] / 2 + GAP + 1)) nearest = spot;
  }
  if (nearest) return at(nearest, WIDTHS[0]);

  const spots = SPOTS.toSorted((a, b) => distance(a, near) - distance(b, near));
  const faults = shapeFaults(picture).length;
  const isHarmless = ({ shape }: PlacedShape): boolean => shapeFaults([...picture, shape]).length <= faults;
  for (const width of WIDTHS) {
    const all = spots.map((spot) => at(spot, width));
    const free = all.find(({ shape }) => !touched(shape.figure));
    const standsOut = ({ shape }: PlacedShape): boolean => {
      const ground = touched(shape.figure);
      return ground !== undefined && ground.colour !== colour && containsWhole(ground.figure, shape.figure);
    };
    const spread = all.filter((_, index) => index % Math.floor(all.length / MOST_TRIALS) === 0);
    const found = free ?? [...all.filter(standsOut).slice(0, MOST_TRIALS), ...spread].find(isHarmless);
    if (found) return found;
  }
  return undefined;
}
