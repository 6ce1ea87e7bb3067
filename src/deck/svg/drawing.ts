import svgpath from 'svgpath';
import { type Box, chain, IDENTITY, type Matrix, type Point, stretch } from '../../core/geometry.ts';
import { chunks } from '../../core/list.ts';
import {
  boxOutline,
  ellipseOutline,
  type Outline,
  polygonOutline,
  polylineOutline,
  transformOutline,
} from '../../core/path.ts';
import { parsePathData } from '../../core/path-data.ts';
import { fail } from '../../core/problem.ts';
import { DRAWING } from '../../i18n/drawings.ts';
import { decode } from '../encoding.ts';
import type { SourceFile } from '../source.ts';
import { type Element, parseXml } from './xml.ts';

/** A visible object, in the page's coordinates. */
export interface Drawn {
  readonly element: Element;
  /** Left out for what has none that we can read, such as text or an image. */
  readonly outline?: Outline;
  /** As written. */
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
  readonly evenOdd: boolean;
}

export interface SvgDrawing {
  readonly root: Element;
  readonly page: Box;
  readonly objects: readonly Drawn[];
}

type Style = Readonly<Record<string, string | undefined>>;

const INHERITED = ['fill', 'stroke', 'stroke-width', 'fill-rule'];
const CONTAINERS = ['svg', 'g', 'a'];
const UNSEEN = ['defs', 'title', 'desc', 'metadata'];

export function readSvg(file: SourceFile): SvgDrawing {
  const root = parseXml(decode(file.bytes).text, file.name);
  const objects: Drawn[] = [];
  const visit = (element: Element, outer: Matrix, inherited: Style): void => {
    const own = ownStyle(element);
    if (UNSEEN.includes(element.name) || element.name.includes(':') || own.display === 'none') return;
    if (element.attributes['data-shapedeck'] === 'guide') return;
    const style = Object.fromEntries(INHERITED.map((name) => [name, own[name] ?? inherited[name]]));
    const map = chain(transformOf(element.attributes.transform), outer);
    if (CONTAINERS.includes(element.name)) {
      for (const child of element.children) visit(child, map, style);
      return;
    }
    const outline = outlineOf(element);
    objects.push({
      element,
      outline: outline && transformOutline(outline, map),
      fill: style.fill ?? 'black',
      stroke: style.stroke ?? 'none',
      strokeWidth: (numbersIn(style['stroke-width'])[0] ?? 1) * stretch(map),
      evenOdd: style['fill-rule'] === 'evenodd',
    });
  };
  visit(root, IDENTITY, {});
  return {
    root,
    page: pageOf(root) ?? fail('schema', DRAWING.noPage(), { file: file.name, line: root.line }),
    objects,
  };
}

/** Such as: <rect id="door">. */
export function elementName({ name, attributes }: Element): string {
  return attributes.id ? `<${name} id="${attributes.id}">` : `<${name}>`;
}

function numbersIn(typed = ''): number[] {
  return (typed.match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);
}

function pageOf({ attributes }: Element): Box | undefined {
  const viewBox = numbersIn(attributes.viewBox);
  const [x = 0, y = 0, width = 0, height = 0] =
    viewBox.length === 4 ? viewBox : [0, 0, ...numbersIn(`${attributes.width} ${attributes.height}`)];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

function ownStyle({ attributes }: Element): Style {
  const declarations = (attributes.style ?? '')
    .split(';')
    .map((declaration) => declaration.split(':').map((half) => half.trim()));
  return { ...attributes, ...Object.fromEntries(declarations) };
}

/** svgpath applies a transform but does not give its matrix, so three points are sent through it. */
function transformOf(typed: string | undefined): Matrix {
  if (!typed) return IDENTITY;
  const [e = 0, f = 0, a = 1, b = 0, c = 0, d = 1] = numbersIn(svgpath('M0 0L1 0L0 1').transform(typed).toString());
  return [a - e, b - f, c - e, d - f, e, f];
}

function outlineOf({ name, attributes }: Element): Outline | undefined {
  const read = (key: string, otherwise = 0): number => numbersIn(attributes[key])[0] ?? otherwise;
  const points = (): Point[] =>
    chunks(numbersIn(attributes.points), 2).filter((pair) => pair.length === 2) as [number, number][];
  switch (name) {
    case 'path':
      return parsePathData(attributes.d ?? '');
    case 'rect':
      return boxOutline(
        { x: read('x'), y: read('y'), width: read('width'), height: read('height') },
        read('rx', read('ry')),
        read('ry', read('rx')),
      );
    case 'circle':
      return ellipseOutline([read('cx'), read('cy')], read('r'));
    case 'ellipse':
      return ellipseOutline([read('cx'), read('cy')], read('rx'), read('ry'));
    case 'line':
      return polylineOutline([
        [read('x1'), read('y1')],
        [read('x2'), read('y2')],
      ]);
    case 'polyline':
      return polylineOutline(points());
    case 'polygon':
      return polygonOutline(points());
    default:
      return undefined;
  }
}
