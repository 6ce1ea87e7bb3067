import {
  apply,
  centreOf,
  chain,
  cross,
  edges,
  type Matrix,
  overlapArea,
  type Point,
  scaling,
  signedArea,
  translation,
} from '../../../../../engine/core/geometry.ts';
import { range } from '../../../../../engine/core/list.ts';
import { flatten } from '../../../../../engine/core/path.ts';
import { LEAST_WIDTH, shapeFaults } from '../../../picture/checks.ts';
import { asPolygon, type Figure, figureBounds, inset, moved, narrowestWidth } from '../../../picture/figure.ts';
import { CANVAS, type Picture } from '../../../picture/picture.ts';
import { TOUCH } from '../../../picture/visibility.ts';
import { shapeGroupOf } from './libreoffice.ts';
import { MIXED } from './paint.ts';
import { recognise } from './recognise.ts';
import { TEXTS } from './text.ts';
import { type DrawnObject, FAINT_OPACITY } from './walk.ts';
import type { NOT_A_SHAPE } from './words.ts';
import { textOf } from './xml.ts';

export type Fault = keyof typeof NOT_A_SHAPE;

/** How far the rounding of a file's numbers may move a point, in units of the canvas. */
const ROUNDING = 0.05;

/** The subpaths of an object, on the canvas. */
export function ringsOf({ outline = [] }: DrawnObject, map: Matrix): Point[][] {
  return flatten(outline).map((ring) => ring.map((point) => apply(map, point)));
}

/** Recognises each of an object's rings as a figure, or returns the reason why the object is not made of shapes. */
export function figuresOf(object: DrawnObject, rings: readonly Point[][]): Figure[] | Fault {
  const { element, outline, fill, marked, cut, evenOdd } = object;
  const isText = TEXTS.includes(element.name) || (element.name === 'foreignObject' && /\S/.test(textOf(element)));
  if (element.name === 'image') return shapeGroupOf(object) ? 'pixels' : 'image';
  if (!outline) return isText ? 'text' : 'other';
  if (marked || rings.some((ring) => ring.length < 3)) return 'line';
  const figures: Figure[] = [];
  for (const ring of rings) {
    const figure = recognise(ring);
    if (typeof figure === 'string') return fill ? figure : 'line';
    figures.push(figure);
  }
  if (!fill) return 'unfilled';
  if (fill.colour === MIXED) return 'mixed';
  if (fill.opacity < FAINT_OPACITY) return 'faint';
  if (cut) return 'cut';
  const clockwise = rings.map((ring) => signedArea(ring) > 0);
  const cancel = (a: number, b: number): boolean => evenOdd || clockwise[a] !== clockwise[b];
  const cores = figures.map((figure) => inset(figure, Math.min(ROUNDING, narrowestWidth(figure) / 10)));
  const holed = cores.some((core, a) => cores.some((other, b) => a < b && cancel(a, b) && overlap(core, other)));
  return holed ? 'hole' : figures.map(snappedToLimits);
}

/**
 * Shapes that were snapped together may overlap very slightly in the file, which can hide a square's corners. This
 * shrinks them apart, but only if the picture then has fewer faults.
 */
export function withoutTinyOverlaps(picture: Picture): Picture {
  const figures = picture.map(({ figure }) => figure);
  const apart = picture.map((shape, index) => ({ ...shape, figure: clearOf(figures.slice(0, index), shape.figure) }));
  const changed = apart.some(({ figure }, index) => figure !== figures[index]);
  return changed && shapeFaults(apart).length < shapeFaults(picture).length ? apart : picture;
}

function clearOf(earlier: readonly Figure[], figure: Figure): Figure {
  if (figure.kind === 'circle' || narrowestWidth(figure) < LEAST_WIDTH + 4 * ROUNDING) return figure;
  const [touching, smallest] = [inset(figure, TOUCH / 2), inset(figure, 2 * ROUNDING)];
  const grazed = earlier.filter(
    (other) => other.kind === 'square' && overlap(touching, other) && !overlap(smallest, other),
  );
  if (grazed.length === 0) return figure;
  const smaller = range(10).map((step) => inset(figure, (step * ROUNDING) / 5));
  return smaller.find((each) => !grazed.some((other) => overlap(each, other))) ?? smallest;
}

function overlap(a: Figure, b: Figure): boolean {
  if (overlapArea(figureBounds(a), figureBounds(b)) === 0) return false;
  const hasSeparatingSide = (corners: readonly Point[], other: readonly Point[]): boolean =>
    edges(corners).some(([from, to]) => other.every((point) => cross(from, to, point) <= 0));
  const [first, second] = [asPolygon(a), asPolygon(b)];
  return !hasSeparatingSide(first, second) && !hasSeparatingSide(second, first);
}

/**
 * Rounding in a file can leave a shape just under the least width, or just over the edge of the canvas. This moves it
 * back onto the limit.
 */
function snappedToLimits(figure: Figure): Figure {
  const bounds = figureBounds(figure);
  const [x, y] = centreOf(bounds);
  const [narrowest, widest] = [narrowestWidth(figure), Math.max(bounds.width, bounds.height)];
  const slight = (excess: number): boolean => excess > 0 && excess < ROUNDING;
  const scale = slight(LEAST_WIDTH - narrowest)
    ? LEAST_WIDTH / narrowest
    : slight(widest - CANVAS)
      ? CANVAS / widest
      : 1;
  const inside = (middle: number, length: number): number => {
    const half = (length * scale) / 2;
    return slight(half - middle) ? half : slight(middle + half - CANVAS) ? CANVAS - half : middle;
  };
  return moved(
    figure,
    chain(translation(-x, -y), scaling(scale), translation(inside(x, bounds.width), inside(y, bounds.height))),
  );
}
