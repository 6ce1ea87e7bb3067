import { apply, boundsOf, cornersOf, type Matrix } from '../../../../../engine/core/geometry.ts';
import { groupBy } from '../../../../../engine/core/list.ts';
import { error, type Problem, warning } from '../../../../../engine/core/problem.ts';
import { figureBounds, inradius, inset } from '../../../picture/figure.ts';
import { CANVAS_BOX } from '../../../picture/picture.ts';
import type { ShapesSettings } from '../../settings.ts';
import { boxHolds } from './backdrop.ts';
import type { Ink } from './css-colour.ts';
import type { SvgDrawing } from './drawing.ts';
import { doubtOfFill, nearestColour } from './nearest-colour.ts';
import { SOLID_OPACITY } from './properties.ts';
import type { DrawnShape } from './shapes.ts';
import { DRAWING } from './words.ts';
import { elementName } from './xml.ts';

/** Where shapes will print otherwise than a browser shows them. The clones of an element share its problems. */
export function doubtsOf(
  shapes: readonly DrawnShape[],
  drawing: SvgDrawing,
  map: Matrix,
  settings: ShapesSettings,
): Problem[] {
  const { page, file } = drawing;
  const sheet = boundsOf(cornersOf(page).map((corner) => apply(map, corner)));
  const found = shapes.flatMap(({ object, figure, borderWidth }, index) => {
    const [element, place] = [elementName(object.element), { file, line: object.element.line }];
    const { colour: fill, opacity } = object.fill as Ink;
    const radius = inradius(figure);
    // What also leaves the canvas is reported with the picture's other faults.
    const isCut =
      !boxHolds(sheet, figureBounds(inset(figure, radius / 20))) && boxHolds(CANVAS_BOX, figureBounds(figure), 0);
    const isShade = nearestColour(fill, settings).likeness === 'shade';
    const isPageLike =
      index === 0 && figure.kind === 'square' && boxHolds(object.bounds, page, isShade ? 0.1 : undefined);
    const problems = [
      doubtOfFill(element, fill, settings, place),
      opacity < SOLID_OPACITY &&
        warning('see-through', DRAWING.seeThrough({ element, percent: Math.round(100 * opacity) }), place),
      borderWidth > radius && warning('not-printed', DRAWING.thickBorder({ element }), place),
      isPageLike && warning('whole-page', DRAWING.wholePage({ element }), place),
      isCut && error('off-card', DRAWING.overEdge({ element }), place),
    ];
    return problems.flatMap((problem) =>
      problem ? { problem, index, key: `${object.element.start} ${problem.code} ${fill}` } : [],
    );
  });
  return [...groupBy(found, ({ key }) => key).values()].map((same) => ({
    ...(same[0]?.problem as Problem),
    shapes: same.map(({ index }) => index),
  }));
}
