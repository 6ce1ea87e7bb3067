import svgpath from 'svgpath';
import { type Box, IDENTITY, type Matrix, type Point, type Size, translation } from '../../../engine/core/geometry.ts';
import { chunks } from '../../../engine/core/list.ts';
import {
  boxOutline,
  ellipseOutline,
  type Outline,
  polygonOutline,
  polylineOutline,
} from '../../../engine/core/path.ts';
import { parsePathData } from '../../../engine/core/path-data.ts';
import type { CssStyle } from './style.ts';
import type { XmlElement } from './xml.ts';

// What cannot be read here comes out as NaN, which spreads to the outline and is reported there.

const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/gi;
const LENGTH = new RegExp(`^(${NUMBER.source})\\s*([a-z%]*)$`, 'i');
const TRANSFORMS = /^(?:(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+\d.eE,\s]+\)[\s,]*)+$/;
const PIXELS = new Map(
  Object.entries({ '': 1, px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, q: 96 / 101.6, pt: 96 / 72, pc: 16, em: 16 }),
);
const UNREADABLE: Matrix = [NaN, NaN, NaN, NaN, NaN, NaN];

export function numbersIn(typed = ''): number[] {
  return (typed.match(NUMBER) ?? []).map(Number);
}

/** In user units. A percentage is one of `whole`. */
export function lengthOf(typed: string | undefined, whole: number, otherwise = 0): number {
  if (!typed?.trim() || typed === 'auto') return otherwise;
  const [, number, unit = ''] = LENGTH.exec(typed.trim()) ?? [];
  return Number(number) * (unit === '%' ? whole / 100 : (PIXELS.get(unit.toLowerCase()) ?? NaN));
}

/** What a percentage refers to when it is neither across nor down. */
export function diagonalOf({ width, height }: Size): number {
  return Math.hypot(width, height) / Math.SQRT2;
}

export function transformOf({ transform = 'none', ...style }: CssStyle): Matrix {
  if (transform === 'none') return IDENTITY;
  const plain = transform.replace(/(?<=\d)(px|deg)/g, '');
  const offOrigin =
    /[^0\spx%]/.test(style['transform-origin'] ?? '') || /^(fill|stroke)/.test(style['transform-box'] ?? '');
  if (offOrigin || plain.length > 2000 || !TRANSFORMS.test(plain)) return UNREADABLE;
  // svgpath applies a transform but does not give its matrix, so three points are sent through it.
  const moved: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(plain.replace(/\([^)]*\)/g, (values) => `(${numbersIn(values).join(' ')})`))
    .iterate(([, ...point]) => void moved.push(...point));
  const [e = NaN, f = NaN, a = NaN, b = NaN, c = NaN, d = NaN] = moved;
  return [a - e, b - f, c - e, d - f, e, f];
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
export function placedBox(attributes: XmlElement['attributes'], viewport: Size, unsized: Size = viewport): Box {
  return {
    x: lengthOf(attributes.x, viewport.width),
    y: lengthOf(attributes.y, viewport.height),
    width: lengthOf(attributes.width, viewport.width, unsized.width),
    height: lengthOf(attributes.height, viewport.height, unsized.height),
  };
}

/** Undefined for an element that is not a shape, and empty for one that has no size. */
export function outlineOf({ name, attributes }: XmlElement, viewport: Size): Outline | undefined {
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
