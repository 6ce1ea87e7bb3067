import { type Box, centreOf, chain, rotation, type Size, translation } from '../core/geometry.ts';
import { type Outline, outlineBounds, type Segment, transformOutline } from '../core/path.ts';
import { clipped, path } from './draw.ts';
import type { Drawing, Paint } from './frame.ts';

/** There are no dots or checks, because a player could count those as shapes. */
export type Pattern = 'stripes' | 'waves';

const SLANT_DEGREES = 35;
/** The length of a wave, in pitches. */
const WAVE_LENGTH = 1.9;

/** The smallest rectangle of a pattern that repeats seamlessly, wherever it is cut out. */
export function tileOf(pattern: Pattern, pitch: number): Size {
  if (pattern === 'waves') return { width: pitch * WAVE_LENGTH, height: pitch };
  const slant = (SLANT_DEGREES * Math.PI) / 180;
  return { width: pitch / Math.cos(slant), height: pitch / Math.sin(slant) };
}

/** Fills an outline with lines `pitch` apart: straight and slanting, or level and wavy. */
export function patterned(outline: Outline, pattern: Pattern, pitch: number, paint: Paint): Drawing {
  const bounds = outlineBounds(outline);
  return clipped(outline, path(pattern === 'stripes' ? stripes(bounds, pitch) : waves(bounds, pitch), paint));
}

function stripes(bounds: Box, pitch: number): Outline {
  const reach = Math.hypot(bounds.width, bounds.height) / 2;
  const lines: Segment[] = [];
  for (let x = -Math.ceil(reach / pitch) * pitch; x <= reach; x += pitch) lines.push(['M', x, -reach], ['L', x, reach]);
  return transformOutline(lines, chain(rotation(SLANT_DEGREES), translation(...centreOf(bounds))));
}

function waves(bounds: Box, pitch: number): Outline {
  const length = pitch * WAVE_LENGTH;
  const lines: Segment[] = [];
  for (let y = bounds.y + ((bounds.height / 2) % pitch) - pitch; y < bounds.y + bounds.height + pitch; y += pitch) {
    lines.push(['M', bounds.x, y]);
    for (let x = bounds.x; x < bounds.x + bounds.width; x += length) {
      lines.push(['C', x + length * 0.42, y - pitch * 0.95, x + length * 0.58, y + pitch * 0.95, x + length, y]);
    }
  }
  return lines;
}
