import {
  apply,
  averageScale,
  boundsOf,
  cornersOf,
  type Matrix,
  type Point,
  round,
} from '../../../../../engine/core/geometry.ts';
import { groupBy } from '../../../../../engine/core/list.ts';
import { fail, type Problem } from '../../../../../engine/core/problem.ts';
import type { Figure } from '../../../picture/figure.ts';
import type { Colour } from '../../../rules/features.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import type { ShapesSettings } from '../../settings.ts';
import { boundsOfAll, boxContains, isBorderOf } from './backdrop.ts';
import type { SvgDrawing } from './drawing.ts';
import { type Fault, figuresOf, ringsOf } from './figures.ts';
import { shapeGroupOf } from './libreoffice.ts';
import { nearestColour } from './nearest-colour.ts';
import type { DrawnObject } from './walk.ts';
import { DRAWING, NOT_A_SHAPE } from './words.ts';
import { elementName } from './xml.ts';

/** An object with more points than this is marked by the box round it. */
const MOST_MARK_POINTS = 200;

export interface DrawnShape {
  readonly object: DrawnObject;
  readonly figure: Figure;
  readonly colour: Colour;
  /** The width of the shape's stroke, or of a separate border path round it, in canvas units. */
  borderWidth: number;
}

interface FoundShapes {
  readonly shapes: readonly DrawnShape[];
  /** Where on the canvas to mark each error. */
  readonly outlines: ReadonlyMap<Problem, Point[][]>;
}

/**
 * Finds the shapes among the objects. An object that is neither a shape nor the border of one is reported in the
 * drawing's notes. `map` converts page coordinates to the canvas.
 */
export function shapesAmong(
  objects: readonly DrawnObject[],
  map: Matrix,
  settings: ShapesSettings,
  { file, notes }: SvgDrawing,
): FoundShapes {
  const shapes: DrawnShape[] = [];
  const others: { object: DrawnObject; rings: Point[][]; fault: Fault }[] = [];
  for (const object of objects.filter(({ errors }) => errors.length === 0)) {
    const rings = ringsOf(object, map);
    const tooMany = (): never =>
      fail('limit', DRAWING.manyShapes({ most: SHAPES_LIMITS.shapes }), { file, line: object.element.line });
    const figures = rings.length > SHAPES_LIMITS.shapes ? tooMany() : figuresOf(object, rings);
    if (typeof figures === 'string') {
      others.push({ object, rings, fault: figures });
      continue;
    }
    const { colour } = nearestColour(object.fill?.colour as string, settings);
    const borderWidth = object.stroke ? object.strokeWidth * averageScale(map) : 0;
    if (shapes.push(...figures.map((figure) => ({ object, figure, colour, borderWidth }))) > SHAPES_LIMITS.shapes)
      tooMany();
  }

  const faults = objects.flatMap((object) => object.errors.map((problem) => ({ problem, object })));
  const faultyGroups = new Set(others.flatMap(({ object }) => (object.fill && shapeGroupOf(object)) || []));
  others.forEach(({ object, rings, fault }, index) => {
    const { element, fill, marked, bounds } = object;
    const strokeWidth = fill ? undefined : object.strokeWidth * averageScale(map);
    const box = boundsOf(rings.flat());
    const bordered =
      rings.length > 0 && !marked && shapes.find(({ figure }) => isBorderOf(figure, rings, box, strokeWidth));
    if (bordered) bordered.borderWidth = Math.max(bordered.borderWidth, strokeWidth ?? 0);
    const before = others[index - 1]?.object;
    // If an object is already reported as not being a shape, its borders need no second error.
    const group = shapeGroupOf(object);
    const coversBefore =
      before?.fill && boxContains(before.bounds, bounds, 0.1) && boxContains(bounds, before.bounds, 0.1);
    const isBorderOfNonShape = !fill && (coversBefore || (group && faultyGroups.has(group)));
    if (bordered || isBorderOfNonShape) return;
    const problem = notes.error('shape', element, NOT_A_SHAPE[fault]({ element: elementName(element) }));
    faults.push({ problem, object });
  });
  const outlines = new Map<Problem, Point[][]>();
  for (const [problem, some] of groupBy(faults, (fault) => fault.problem)) {
    const faulty = some.map(({ object }) => object);
    outlines.set(problem, markOf(faulty, map));
  }
  return { shapes, outlines };
}

/** The outline of one object, or the box round several. Clones are not marked again. */
function markOf(objects: readonly DrawnObject[], map: Matrix): Point[][] {
  const originals = [...groupBy(objects, ({ element }) => element).values()].map(([first]) => first as DrawnObject);
  const rings = originals.length === 1 ? ringsOf(originals[0] as DrawnObject, map) : [];
  const box = cornersOf(boundsOfAll(originals)).map((corner) => apply(map, corner));
  const lines = rings.length > 0 && rings.flat().length <= MOST_MARK_POINTS ? rings : [box];
  return lines.map((line) => line.map(([x, y]) => [round(x), round(y)]));
}
