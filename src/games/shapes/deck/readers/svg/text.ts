import { boundsOf, boxOf, cornersOf, type Point, type Size } from '../../../../../engine/core/geometry.ts';
import { lengthOf } from './geometry.ts';
import type { CssStyle } from './properties.ts';
import type { XmlElement } from './xml.ts';

export const TEXTS = ['text', 'flowRoot'];

/** Generous measures of a letter, as shares of the font's size. */
const LETTER = { width: 0.75, above: 1, below: 0.25 };
const USUAL_SIZE = 16;

export interface TextRun {
  readonly element: XmlElement;
  readonly style: CssStyle;
}

/**
 * The corners of a rough box round a text. Text that follows a path or fills a frame is taken to cover the whole
 * viewport.
 */
export function cornersOfText(runs: readonly TextRun[], viewport: Size): Point[] {
  const corners = runs.flatMap(({ element, style }) => {
    if (!/^(text|tspan)$/.test(element.name) || element.parent?.name === 'textPath') return cornersOf(boxOf(viewport));
    const size =
      lengthOf(style['font-size'] || /[\d.]+p[xt]/.exec(style.font?.slice(0, 99) ?? '')?.[0], USUAL_SIZE) || USUAL_SIZE;
    const width = LETTER.width * size * element.text.trim().length;
    const before = style['text-anchor'] === 'end' ? 1 : style['text-anchor'] === 'middle' ? 0.5 : 0;
    const [x, y] = [startOf(element, 'x', viewport.width), startOf(element, 'y', viewport.height)];
    const height = (LETTER.above + LETTER.below) * size;
    return cornersOf({ x: x - before * width, y: y - LETTER.above * size, width, height });
  });
  return cornersOf(boundsOf(corners));
}

function startOf({ name, attributes, parent }: XmlElement, axis: 'x' | 'y', whole: number): number {
  const first = (list = ''): number => lengthOf(list.trim().split(/[\s,]/, 1)[0], whole) || 0;
  const follows = attributes[axis] === undefined && name !== 'text' && parent;
  return (follows ? startOf(parent, axis, whole) : first(attributes[axis])) + first(attributes[`d${axis}`]);
}
