import { type Box, grow } from '../../../../../engine/core/geometry.ts';
import type { Ink } from './css-colour.ts';
import type { SvgDrawing } from './drawing.ts';
import { MIXED } from './paint.ts';
import type { Drawn } from './walk.ts';

/** Paths often end a hair beyond the page. This much of its width is let pass. */
const OVERHANG = 0.01;

/** Whether the drawing's objects, printed as solid paths with round strokes, look as the drawing does in a browser. */
export function isPlainPaths({ elements, page, objects, notes }: SvgDrawing): boolean {
  // The reader takes a gradient that only fades for one colour, and leaves out an object that fades to nothing.
  const hasGradient = elements.some(({ name, children }) => name.endsWith('Gradient') && children.length > 1);
  const room = grow(page, OVERHANG * page.width);
  return (
    notes.all.length === 0 && !hasGradient && objects.every((object) => isPlain(object) && liesIn(object.bounds, room))
  );
}

function isPlain(object: Drawn): boolean {
  const { outline, cut, marked, fill, stroke } = object;
  if (!outline || cut || marked) return false;
  return (!fill || isSolid(fill)) && (!stroke || (isSolid(stroke) && hasPlainStroke(object)));
}

function isSolid({ colour, opacity }: Ink): boolean {
  return colour !== MIXED && opacity === 1;
}

/** Unbroken, above the fill, and round at any corners and ends that it has. */
function hasPlainStroke({ element, style }: Drawn): boolean {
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
