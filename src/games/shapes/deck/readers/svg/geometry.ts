import svgpath from 'svgpath';
import {
  type Box,
  cross,
  distance,
  type Matrix,
  type Point,
  type Size,
  translation,
} from '../../../../../engine/core/geometry.ts';
import { best, chunks } from '../../../../../engine/core/list.ts';
import {
  boxOutline,
  ellipseOutline,
  flatten,
  type Outline,
  polygonOutline,
  polylineOutline,
  type Segment,
} from '../../../../../engine/core/path.ts';
import { parsePathData } from '../../../../../engine/core/path-data.ts';
import { type CssStyle, GEOMETRY } from './properties.ts';
import type { XmlElement } from './xml.ts';

// A value that cannot be read becomes NaN. That carries through to the object's outline, and walk.ts reports it.

const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/gi;
const LENGTH = new RegExp(`^(${NUMBER.source})\\s*([a-z%]*)$`, 'i');
const PIXELS = new Map(
  Object.entries({ '': 1, px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, q: 96 / 101.6, pt: 96 / 72, pc: 16, em: 16 }),
);

type Measures = XmlElement['attributes'];

export function numbersIn(typed = ''): number[] {
  return (typed.match(NUMBER) ?? []).map(Number);
}

/** Reads a length in user units. A percentage is taken of `whole`. */
export function lengthOf(typed: string | undefined, whole: number, otherwise = 0): number {
  if (!typed?.trim() || typed === 'auto') return otherwise;
  const [, number, unit = ''] = LENGTH.exec(typed.trim()) ?? [];
  return Number(number) * (unit === '%' ? whole / 100 : (PIXELS.get(unit.toLowerCase()) ?? NaN));
}

/** The length that a percentage refers to when it is neither horizontal nor vertical, as for a radius. */
export function diagonalOf({ width, height }: Size): number {
  return Math.hypot(width, height) / Math.SQRT2;
}

/** An element's attributes, overridden by any geometry that is set in CSS. */
export function measuresOf({ name, attributes }: XmlElement, style: CssStyle): Measures {
  const inCss = GEOMETRY.flatMap((key) => {
    const value = style[key];
    if (value === undefined) return [];
    if (key === 'd') return [[key, value.replace(/^path\(\s*["']|["']\s*\)$|^none$/gi, '')]];
    // Browsers disagree about these cases, so the value is replaced with "?", which is reported as unreadable.
    const disputed = /^(svg|symbol|use)$/.test(name) || (/^(width|height)$/.test(key) && Number(value) > 0);
    return [[key, disputed ? '?' : value]];
  });
  const measures: Measures = inCss.length > 0 ? { ...attributes, ...Object.fromEntries(inCss) } : attributes;
  if (!style['font-size'] && !style.font) return measures;
  // We know the size of an em only for the default font, so with any other font such lengths are made unreadable.
  const inEms = GEOMETRY.filter((key) => /em$/i.test(measures[key]?.trim() ?? ''));
  return { ...measures, ...Object.fromEntries(inEms.map((key) => [key, '?'])) };
}

export function viewBoxOf({ attributes }: XmlElement): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(attributes.viewBox?.slice(0, 200));
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The map that shows the content of an <svg> or a <symbol> in `port`. */
export function viewportMap(element: XmlElement, port: Box): Matrix {
  const view = viewBoxOf(element);
  if (!view) return translation(port.x, port.y);
  const aspect = element.attributes.preserveAspectRatio ?? '';
  const scales = [port.width / view.width, port.height / view.height];
  const uniform = aspect.includes('slice') ? Math.max(...scales) : Math.min(...scales);
  const [across = uniform, down = uniform] = aspect.includes('none') ? scales : [];
  const share = (axis: string): number => (aspect.includes(`${axis}Min`) ? 0 : aspect.includes(`${axis}Max`) ? 1 : 0.5);
  const x = port.x - view.x * across + share('x') * (port.width - view.width * across);
  const y = port.y - view.y * down + share('Y') * (port.height - view.height * down);
  return [across, 0, 0, down, x, y];
}

/** An element's `x`, `y`, `width` and `height`. */
export function placedBox(attributes: Measures, viewport: Size, unsized: Size = viewport): Box {
  return {
    x: lengthOf(attributes.x, viewport.width),
    y: lengthOf(attributes.y, viewport.height),
    width: lengthOf(attributes.width, viewport.width, unsized.width),
    height: lengthOf(attributes.height, viewport.height, unsized.height),
  };
}

/** The outline of an element. It is undefined if the element is not a shape, and empty if the shape has no size. */
export function outlineOf(name: string, attributes: Measures, viewport: Size): Outline | undefined {
  const across = (key: string, otherwise = 0): number => lengthOf(attributes[key], viewport.width, otherwise);
  const down = (key: string, otherwise = 0): number => lengthOf(attributes[key], viewport.height, otherwise);
  const radii = (): Point => [across('rx', down('ry')), down('ry', across('rx'))];
  const oval = (rx: number, ry: number): Outline =>
    rx <= 0 || ry <= 0 ? [] : ellipseOutline([across('cx'), down('cy')], rx, ry);
  switch (name) {
    case 'path':
      return pathOutline(attributes.d ?? '');
    case 'rect': {
      const box = placedBox(attributes, viewport, { width: 0, height: 0 });
      return box.width <= 0 || box.height <= 0 ? [] : boxOutline(box, ...radii());
    }
    case 'circle': {
      const radius = lengthOf(attributes.r, diagonalOf(viewport));
      return oval(radius, radius);
    }
    case 'ellipse':
      return oval(...radii());
    case 'line':
      return polylineOutline([
        [across('x1'), down('y1')],
        [across('x2'), down('y2')],
      ]);
    case 'polyline':
      return polylineOutline(pointsOf(attributes.points));
    case 'polygon':
      return polygonOutline(pointsOf(attributes.points));
    default:
      return undefined;
  }
}

/**
 * Keeps the subpaths that draw something. `pen` says what is visible: only areas (a fill), also lines (a stroke), or
 * even single points (line caps or markers).
 */
export function paintedPart(outline: Outline, pen: 'areas' | 'lines' | 'dots'): Outline {
  const subpaths: Segment[][] = [];
  for (const segment of outline) {
    const last = subpaths.at(-1);
    if (segment[0] === 'M' || !last) subpaths.push([segment]);
    // After a Z with no M, the next subpath starts at the same point as the closed one.
    else if (last.at(-1)?.[0] === 'Z') subpaths.push([last[0] as Segment, segment]);
    else last.push(segment);
  }
  const paints = (subpath: Outline): boolean => {
    const [points = []] = flatten(subpath, 3);
    const [start] = points;
    if (!start) return false;
    if (!points.flat().every(Number.isFinite)) return true;
    const far = best(points, (point) => distance(start, point));
    const length = distance(start, far);
    if (pen !== 'areas') return pen === 'dots' ? subpath.length > 1 : length > 0;
    return !points.every((point) => Math.abs(cross(start, far, point)) <= 1e-6 * length ** 2 && length < Infinity);
  };
  return subpaths.filter(paints).flat();
}

function pathOutline(data: string): Outline {
  const outline = parsePathData(data);
  // The parser drops what it cannot read, and that may be a whole shape.
  const { err } = svgpath(data) as { err?: string };
  return err ? [['M', NaN, NaN]] : outline;
}

function pointsOf(typed = ''): Point[] {
  if (/[^-+\d.e,\s]/i.test(typed)) return [[NaN, NaN]];
  return chunks(numbersIn(typed), 2).filter((pair) => pair.length === 2) as [number, number][];
}
