import svgpath from 'svgpath';
import {
  type Box,
  boxOf,
  chain,
  IDENTITY,
  type Matrix,
  type Point,
  radians,
  rotation,
  type Size,
  scaling,
  translation,
} from '../../../../../engine/core/geometry.ts';
import { lengthOf, numbersIn } from './geometry.ts';
import type { CssStyle } from './properties.ts';
import type { XmlElement } from './xml.ts';

// A value that cannot be read becomes NaN. That carries through to the object's outline, and walk.ts reports it.

const UNREADABLE: Matrix = [NaN, NaN, NaN, NaN, NaN, NaN];
const NO_BOX: Box = { x: NaN, y: NaN, width: NaN, height: NaN };
const CALL = /([a-z3]+)\s*\(([^()]*)\)[\s,]*/giy;
const DEGREES = new Map(Object.entries({ deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 }));
const SIDES = new Map(Object.entries({ left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' }));
const LONGEST = 2000;
/** The valid functions of a `transform` attribute, each as its name and its number of arguments. */
const ATTRIBUTE_FUNCTION = /^(matrix 6|(translate|scale) [12]|rotate [13]|skew[XY] 1)$/;

/** An element's own transform. `ownBox` gives the box round it, if that is known. */
export function transformOf(
  element: XmlElement,
  style: CssStyle,
  viewport: Size,
  ownBox: () => Box | undefined,
): Matrix {
  const isSet = (value: string | undefined): value is string => !/^\s*(none)?\s*$/i.test(value ?? '');
  const separate = ['translate', 'rotate', 'scale'].filter((name) => isSet(style[name]));
  const list = style.transform ?? element.attributes.transform;
  if (separate.length === 0 && !isSet(list)) return IDENTITY;

  const reference = style['transform-box']?.toLowerCase() || 'view-box';
  const box =
    reference === 'view-box' ? boxOf(viewport) : (/^(fill|content)-box$/.test(reference) && ownBox()) || NO_BOX;
  const inCss = (name: string, values: string): Matrix =>
    cssFunctionMatrix(name.toLowerCase(), values.trim().toLowerCase(), box);
  const listed = (typed: string): Matrix[] =>
    style.transform === undefined
      ? [attributeMatrix(typed)]
      : (callsIn(typed)?.map((call) => inCss(...call)) ?? [UNREADABLE]);
  const steps = [
    ...separate.map((name) => inCss(name, (style[name] as string).trim().replace(/\s+/g, ','))),
    ...(isSet(list) ? listed(list.trim()) : []),
  ];
  const [x, y] = originOf(style['transform-origin'] || (element.parent ? '0 0' : 'center'), box);
  return chain(translation(-x, -y), ...steps.reverse(), translation(x, y));
}

/**
 * The functions of a transform list, each with the text of its arguments. Undefined if the list holds anything else.
 */
function callsIn(list: string): [name: string, values: string][] | undefined {
  if (list.length > LONGEST || list.replace(CALL, '') !== '') return undefined;
  return [...list.matchAll(CALL)].map(([, name = '', values = '']) => [name, values]);
}

/** svgpath applies a transform but does not give its matrix, so three points are sent through it. */
function attributeMatrix(list: string): Matrix {
  const numbers = (typed: string): number[] => (/[^-+\d.eE,\s]/.test(typed) ? [] : numbersIn(typed));
  const steps = callsIn(list)?.map(([name, typed]) => ({ name, values: numbers(typed) }));
  if (!steps?.every(({ name, values }) => ATTRIBUTE_FUNCTION.test(`${name} ${values.length}`))) return UNREADABLE;
  // Keep this arithmetic exactly as it is: the hashes of icons in manifests of the first release depend on its last
  // digit.
  const moved: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(steps.map(({ name, values }) => `${name}(${values.join(' ')})`).join(' '))
    .iterate(([, ...point]) => void moved.push(...point));
  const [e = NaN, f = NaN, a = NaN, b = NaN, c = NaN, d = NaN] = moved;
  return [a - e, b - f, c - e, d - f, e, f];
}

/**
 * The matrix of one CSS transform function. Unlike the attribute, CSS requires commas, and a unit on every length and
 * angle except 0.
 */
function cssFunctionMatrix(name: string, typed: string, { width, height }: Size): Matrix {
  const values = typed.split(',').map((value) => value.trim());
  const [a = '', b] = values;
  const length = (value: string, whole: number): number => (!value || Number(value) ? NaN : lengthOf(value, whole));
  const factor = (value: string): number => (value.endsWith('%') ? lengthOf(value, 1) : Number(value || NaN));
  switch (`${name} ${values.length}`) {
    case 'matrix 6':
      return values.map(Number) as unknown as Matrix;
    case 'translate 1':
    case 'translate 2':
    case 'translatex 1':
    case 'translate3d 3':
      return translation(length(a, width), length(b ?? '0', height));
    case 'translatey 1':
      return translation(0, length(a, height));
    case 'translatez 1':
      return IDENTITY;
    case 'scale 1':
    case 'scale 2':
      return scaling(factor(a), factor(b ?? a));
    case 'scalex 1':
      return scaling(factor(a), 1);
    case 'scaley 1':
      return scaling(1, factor(a));
    case 'rotate 1':
    case 'rotatez 1':
      return rotation(degreesOf(a));
    case 'skew 1':
    case 'skew 2':
    case 'skewx 1':
      return skew(degreesOf(a), degreesOf(b ?? '0'));
    case 'skewy 1':
      return skew(0, degreesOf(a));
    default:
      return UNREADABLE;
  }
}

function degreesOf(typed: string): number {
  const unit = /[a-z]{0,4}$/.exec(typed)?.[0] ?? '';
  return typed === '0' ? 0 : Number(typed.slice(0, -unit.length)) * (DEGREES.get(unit) ?? NaN);
}

function skew(across: number, down: number): Matrix {
  return [1, Math.tan(radians(down)), Math.tan(radians(across)), 1, 0, 0];
}

function originOf(typed: string, { x, y, width, height }: Box): Point {
  const [first = '', second = 'center'] = typed.toLowerCase().split(/\s+/);
  const [across, down] = /top|bottom/.test(first) || /left|right/.test(second) ? [second, first] : [first, second];
  return [x + lengthOf(SIDES.get(across) ?? across, width), y + lengthOf(SIDES.get(down) ?? down, height)];
}
