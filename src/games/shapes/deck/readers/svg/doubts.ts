import { apply, boundsOf, cornersOf, type Matrix } from '../../../../../engine/core/geometry.ts';
import { groupBy } from '../../../../../engine/core/list.ts';
import { error, type Problem, warning } from '../../../../../engine/core/problem.ts';
import { figureBounds, inradius, inset } from '../../../picture/figure.ts';
import { CANVAS_BOX } from '../../../picture/picture.ts';
import type { ShapesSettings } from '../../settings.ts';
import { boxContains } from './backdrop.ts';
import type { ColourWithOpacity } from './css-colour.ts';
import type { SvgDrawing } from './drawing.ts';
import { nearestColour, unclearFillWarning } from './nearest-colour.ts';
import { SOLID_OPACITY } from './properties.ts';
import type { DrawnShape } from './shapes.ts';
import { DRAWING } from './words.ts';
import { elementName } from './xml.ts';

/**
 * Reports the shapes that will print differently from how a browser shows them. The clones of an element share its
 * problems.
 */
export function appearanceProblems(
  shapes: readonly DrawnShape[],
  drawing: SvgDrawing,
  map: Matrix,
  settings: ShapesSettings,
): Problem[] {
  const { page, file } = drawing;
  const pageOnCanvas = boundsOf(cornersOf(page).map((corner) => apply(map, corner)));
  const found = shapes.flatMap(({ object, figure, borderWidth }, index) => {
    const [element, place] = [elementName(object.element), { file, line: object.element.line }];
    const { colour: fill, opacity } = object.fill as ColourWithOpacity;
    const radius = inradius(figure);
    // A shape that also leaves the canvas is already reported by the picture's own checks.
    const isCut =
      !boxContains(pageOnCanvas, figureBounds(inset(figure, radius / 20))) &&
      boxContains(CANVAS_BOX, figureBounds(figure), 0);
    const isShade = nearestColour(fill, settings).likeness === 'shade';
    const isPageLike =
      index === 0 && figure.kind === 'square' && boxContains(object.bounds, page, isShade ? 0.1 : undefined);
    const problems = [
      unclearFillWarning(element, fill, settings, place),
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
