import { type Box, fitting, grow, type Matrix } from '../../../../../engine/core/geometry.ts';
import { LIMITS, pastLimit } from '../../../../../engine/core/limits.ts';
import { error, fail, isError, type Problem, warning } from '../../../../../engine/core/problem.ts';
import { type SourceFile, stemOf } from '../../../../../engine/deck/source.ts';
import { LEAST_WIDTH } from '../../../picture/checks.ts';
import { narrowestWidth } from '../../../picture/figure.ts';
import { CANVAS_BOX } from '../../../picture/picture.ts';
import type { ShapesSettings } from '../../settings.ts';
import { type Draft, type DraftContent, draftOf } from '../yaml/card-reader.ts';
import { boundsOfAll, withoutBackdrop } from './backdrop.ts';
import { appearanceProblems } from './doubts.ts';
import { readSvg } from './drawing.ts';
import { withoutTinyOverlaps } from './figures.ts';
import { withoutShadowImages } from './libreoffice.ts';
import { withOrigins } from './origins.ts';
import { type DrawnShape, shapesAmong } from './shapes.ts';
import { TEXTS } from './text.ts';
import { type DrawnObject, lineage } from './walk.ts';
import { DRAWING } from './words.ts';
import { isOn, titleOf } from './xml.ts';

/** The box that a picture fills when it is fitted to the card. */
const FITTED = grow(CANVAS_BOX, -2);
/** A traced photograph has thousands of faults, so only this many are reported. */
const MOST_FAULTS = 20;
/**
 * A picture is reported as small if it spans less than `span`, or less than `spanWithTinyShapes` when some shape is too
 * narrow. A drawing with fewer than `leastShapes` shapes has only been started, and is not reported.
 */
const SMALL = { span: 50, spanWithTinyShapes: 80, leastShapes: 8 };

export function readSvgCard(file: SourceFile, settings: ShapesSettings): Draft[] {
  return [draftOf(stemOf(file.name), { file: file.name, line: 1 }, (problems) => contentOf(file, settings, problems))];
}

function contentOf(file: SourceFile, settings: ShapesSettings, problems: Problem[]): DraftContent {
  const drawing = readSvg(file);
  const { root, page, notes } = drawing;
  const place = { file: file.name, line: root.line };
  const category = root.attributes['data-category']?.trim() || folderOf(file);
  const name = titleOf(root);
  if (Math.max(name?.length ?? 0, category?.length ?? 0) > LIMITS.characters)
    fail('limit', pastLimit('characters'), place);

  const onPage = withoutShadowImages(drawing).filter((object) => isOnPage(object, page) && !isGuideText(object));
  const objects = withoutBackdrop(onPage, page, settings);
  const fit = root.attributes['data-fit'];
  const drawn = boundsOfAll(objects);
  const fitted = drawn.width > 0 && drawn.height > 0 && (fit === undefined ? settings.fitDrawings : isOn(fit));
  const map = fitted ? fitting(drawn, FITTED) : fitting(page, CANVAS_BOX);
  const { shapes, outlines } = shapesAmong(objects, map, settings, drawing);
  if (shapes.length === 0 && !notes.all.some(isError)) {
    const beside = drawing.objects.some((object) => !isOnPage(object, page) && !isGuide(object));
    notes.error('empty', root, beside ? DRAWING.allOffPage() : DRAWING.emptyPage());
  }

  const errors = notes.all.filter(isError).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  problems.push(
    ...errors.slice(0, MOST_FAULTS).map((problem) => ({ ...problem, outlines: outlines.get(problem) })),
    ...(category ? [] : [error('schema', DRAWING.noCategory(), place)]),
    ...notes.all.filter((problem) => !isError(problem)).slice(0, MOST_FAULTS),
    ...appearanceProblems(shapes, drawing, map, settings),
  );
  const span = spanOf(shapes, map);
  if (!fitted && isSmall(shapes, span))
    problems.push(warning('small-drawing', DRAWING.smallDrawing({ percent: Math.round(span) }), place));
  return {
    name,
    category,
    categoryPlace: place,
    picture: withoutTinyOverlaps(withOrigins(shapes, drawing, settings.languages)),
    picturePlace: place,
    incomplete: errors.length > 0,
  };
}

function folderOf({ name, folder }: SourceFile): string | undefined {
  const nearest = name.split('/').at(-2) ?? folder;
  return nearest?.toLowerCase() === 'cards' ? undefined : nearest;
}

function isOnPage({ bounds, fill, strokeWidth }: DrawnObject, page: Box): boolean {
  const { x, y, width, height } = grow(bounds, fill ? 0 : strokeWidth / 2 || 0);
  return Math.min(page.width - x, page.height - y, x + width, y + height) > 0;
}

function isGuide(object: DrawnObject): boolean {
  return lineage(object).some(({ attributes }) => attributes['data-shapedeck'] === 'guide');
}

/**
 * Only the text of the guide layer is ignored. A swatch that is dragged onto the page often stays in that layer, and
 * must count as part of the picture.
 */
function isGuideText(object: DrawnObject): boolean {
  return TEXTS.includes(object.element.name) && isGuide(object);
}

function spanOf(shapes: readonly DrawnShape[], [scale]: Matrix): number {
  const { width, height } = boundsOfAll(shapes.map(({ object }) => object));
  return scale * Math.max(width, height);
}

function isSmall(shapes: readonly DrawnShape[], span: number): boolean {
  const hasTiny = shapes.some(({ figure }) => narrowestWidth(figure) < LEAST_WIDTH);
  return shapes.length >= SMALL.leastShapes && span < (hasTiny ? SMALL.spanWithTinyShapes : SMALL.span);
}
