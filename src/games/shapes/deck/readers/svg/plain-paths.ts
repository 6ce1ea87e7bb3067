import { type Box, grow } from '../../../../../engine/core/geometry.ts';
import type { ColourWithOpacity } from './css-colour.ts';
import type { SvgDrawing } from './drawing.ts';
import { MIXED } from './paint.ts';
import type { DrawnObject } from './walk.ts';

/** Paths often end just beyond the page, so they may stick out by this share of its width. */
const OVERHANG = 0.01;

/** Whether the drawing's objects, printed as solid paths with round strokes, look as the drawing does in a browser. */
export function isPlainPaths({ elements, page, objects, notes }: SvgDrawing): boolean {
  // A gradient that only changes opacity is read as one colour, and its object is dropped if it fades out fully. So
  // gradients are looked for among the elements, and not among the objects.
  const hasGradient = elements.some(({ name, children }) => name.endsWith('Gradient') && children.length > 1);
  const room = grow(page, OVERHANG * page.width);
  return (
    notes.all.length === 0 && !hasGradient && objects.every((object) => isPlain(object) && liesIn(object.bounds, room))
  );
}

function isPlain(object: DrawnObject): boolean {
  const { outline, cut, marked, fill, stroke } = object;
  if (!outline || cut || marked) return false;
  return (!fill || isSolid(fill)) && (!stroke || (isSolid(stroke) && hasPlainStroke(object)));
}

function isSolid({ colour, opacity }: ColourWithOpacity): boolean {
  return colour !== MIXED && opacity === 1;
}

/** Whether the stroke has no dashes, is drawn above the fill, and is round at any corners and ends that it has. */
function hasPlainStroke({ element, style }: DrawnObject): boolean {
  const isUnset = (property: string): boolean => /^(none|normal|)$/.test(style[property] ?? '');
  const hasCorners = !['circle', 'ellipse', 'line'].includes(element.name);
  const hasEnds = ['path', 'line', 'polyline'].includes(element.name);
  return (
    isUnset('stroke-dasharray') &&
    isUnset('paint-order') &&
    (!hasCorners || style['stroke-linejoin'] === 'round') &&
    (!hasEnds || style['stroke-linecap'] === 'round')
  );
}

function liesIn({ x, y, width, height }: Box, room: Box): boolean {
  return x >= room.x && y >= room.y && x + width <= room.x + room.width && y + height <= room.y + room.height;
}
