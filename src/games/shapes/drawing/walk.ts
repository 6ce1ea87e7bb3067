import { WHITE } from '../../../engine/core/colour.ts';
import {
  apply,
  type Box,
  boundsOf,
  boxOf,
  chain,
  cornersOf,
  IDENTITY,
  type Matrix,
  type Point,
  type Size,
  stretch,
  translation,
} from '../../../engine/core/geometry.ts';
import { memoize, sum } from '../../../engine/core/list.ts';
import { flatten, type Outline, outlineBounds, transformOutline } from '../../../engine/core/path.ts';
import { fail } from '../../../engine/core/problem.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import type { Budget } from './budget.ts';
import { type Clip, isCut, type Region } from './clip.ts';
import { diagonalOf, lengthOf, outlineOf, placedBox, transformOf, viewBoxOf, viewportMap } from './geometry.ts';
import { type Paint, painter } from './paint.ts';
import { type CssStyle, computed, type Declared, isInvisible, MARKERS } from './style.ts';
import { DRAWING } from './words.ts';
import { elementName, hrefOf, textOf, type XmlDocument, type XmlElement } from './xml.ts';

/** An element, and the way to it from the root: through groups, and through each `use` that shows it. */
export interface Trail {
  readonly element: XmlElement;
  readonly outer?: Trail;
}

/** A visible object, in the page's coordinates. Its numbers are all finite. */
export interface Drawn extends Trail {
  /** Left out for what has none that we can read, such as text or an image. */
  readonly outline?: Outline;
  /** Of text, only the point where it starts. */
  readonly bounds: Box;
  readonly fill: Paint;
  readonly stroke: Paint;
  readonly strokeWidth: number;
  readonly evenOdd: boolean;
  /** Whether it carries arrowheads or the like. */
  readonly marked: boolean;
  /** Whether a clip or a mask takes some of it away. */
  readonly cut: boolean;
}

/** What an element gets from those around it. */
interface Context {
  readonly trail?: Trail;
  readonly depth: number;
  readonly map: Matrix;
  readonly viewport: Size;
  readonly style: CssStyle;
  readonly clips: readonly Clip[];
  /** Inside a clipPath only the geometry matters, and not the paint. */
  readonly inClipPath?: boolean;
}

const UNSEEN = new Set([
  ...['defs', 'title', 'desc', 'metadata', 'style', 'script', 'view', 'font', 'color-profile', 'symbol', 'marker'],
  ...['clipPath', 'mask', 'filter', 'pattern', 'linearGradient', 'radialGradient', 'meshgradient'],
]);
export const TEXTS = ['text', 'flowRoot'];
/** Far beyond any page, and small enough for its square to be a number. */
export const FARTHEST = 1e12;

/** The element itself, then each one around it. */
export function lineage({ element, outer }: Trail): XmlElement[] {
  return [element, ...(outer ? lineage(outer) : [])];
}

/** Goes through a document as a browser paints it. */
export class Walk {
  private readonly paintOf: ReturnType<typeof painter>;
  private readonly hasWords = memoize((element: XmlElement) => /\S/.test(textOf(element)));

  constructor(
    private readonly document: XmlDocument,
    private readonly declaredBy: (element: XmlElement) => Declared,
    private readonly budget: Budget,
  ) {
    this.paintOf = painter(document, declaredBy, budget);
  }

  visit(element: XmlElement, outer: Context): Drawn[] {
    const { name, line } = element;
    this.budget.spend('elements', 1, line);
    this.budget.allow('depth', outer.depth, line);
    const use = outer.trail?.element.name === 'use' ? outer.trail.element : undefined;
    if (name.includes(':') || (UNSEEN.has(name) && !(use && name === 'symbol'))) return [];
    const declared = this.declaredBy(element);
    this.budget.spend('characters', charactersIn(element, declared), line);
    const style = computed(declared, outer.style);
    if (style.display === 'none' || (isInvisible(style.opacity) && !outer.inClipPath)) return [];
    const trail = { element, outer: outer.trail };
    const placed = { ...outer, trail, style, depth: outer.depth + 1, map: chain(transformOf(style), outer.map) };
    const context = this.clipped(element, name === 'use' ? shifted(element, placed) : placed);
    switch (name) {
      case 'g':
      case 'a':
        return this.visitAll(element.children, context);
      case 'switch':
        return this.visitAll(element.children.filter(isSwitchedOn).slice(0, 1), context);
      case 'svg':
      case 'symbol':
        return this.visitAll(element.children, withinViewport(element, use, context));
      case 'use':
        return this.visit(this.targetOf(element), context);
      default:
        return this.object(trail, context);
    }
  }

  private visitAll(elements: readonly XmlElement[], context: Context): Drawn[] {
    return elements.flatMap((element) => this.visit(element, context));
  }

  private targetOf(use: XmlElement): XmlElement {
    const href = hrefOf(use);
    const place = { file: this.budget.file, line: use.line };
    return (
      this.document.find(href) ??
      fail('schema', DRAWING.brokenLink({ element: elementName(use), href: quotable(href) }), place)
    );
  }

  private object(trail: Trail, { map, viewport, style, clips, inClipPath }: Context): Drawn[] {
    const { element } = trail;
    const { name, line, attributes } = element;
    const strokeWidth = lengthOf(style['stroke-width'], diagonalOf(viewport), 1) * stretch(map);
    const fill = name === 'line' ? undefined : this.paintOf(style, 'fill');
    const stroke = strokeWidth === 0 ? undefined : this.paintOf(style, 'stroke');
    const marked = /^(path|line|poly)/.test(name) && MARKERS.some((key) => this.document.find(style[key]));
    if (/^(hidden|collapse)$/.test(style.visibility ?? '') || stretch(map) === 0) return [];

    // Judged by its length first, as parsing is what takes the memory.
    const leastNodes = (attributes.d ?? attributes.points ?? '').length / 16;
    this.budget.allow('nodes', leastNodes, line);
    const local = outlineOf(element, viewport);
    this.budget.spend('nodes', Math.max(1, leastNodes, local?.length ?? 0), line);
    const painted = fill || stroke || marked || inClipPath;
    if (local ? !painted : TEXTS.includes(name) && !(painted && this.hasWords(element))) return [];

    const outline = local && transformOutline(local, map);
    if (outline?.every(([command]) => command === 'Z')) return [];
    const bounds = outline ? outlineBounds(outline) : boundsOf(extentOf(element, viewport).map((at) => apply(map, at)));
    if (![...Object.values(bounds), stroke ? strokeWidth : 0].every((value) => Math.abs(value) < FARTHEST))
      fail('schema', DRAWING.unmeasurable({ element: elementName(element) }), { file: this.budget.file, line });
    if (outline && bounds.width + bounds.height === 0 && !stroke) return [];
    const cut = outline !== undefined && isCut(outline, clips, (steps) => this.budget.spend('steps', steps, line));
    return [
      { ...trail, outline, bounds, fill, stroke, strokeWidth, evenOdd: style['fill-rule'] === 'evenodd', marked, cut },
    ];
  }

  /** The context with the element's own clip and mask added. */
  private clipped(element: XmlElement, context: Context): Context {
    const clips = [context.style['clip-path'], context.style.mask]
      .filter((typed) => typed !== undefined && typed !== 'none')
      .flatMap((typed) => {
        const source = this.document.find(typed);
        // A browser ignores a reference to nothing. A CSS shape, which we do not read, is taken to cut.
        if (!source) return typed?.startsWith('url(') ? [] : { shown: [], dimmed: [] };
        return this.clipOf(source, element, context);
      });
    return { ...context, clips: [...context.clips, ...clips] };
  }

  private clipOf(source: XmlElement, clipped: XmlElement, context: Context): Clip {
    const style = computed(this.declaredBy(source), {});
    const inClipPath = source.name === 'clipPath';
    const units = source.attributes.clipPathUnits ?? source.attributes.maskContentUnits;
    const frame = units === 'objectBoundingBox' ? unitBoxOf(clipped, context.viewport) : IDENTITY;
    if (!frame) return { shown: [], dimmed: [] };
    const map = chain(transformOf(style), frame, context.map);
    const parts = this.visitAll(source.children, { ...context, trail: undefined, map, style, clips: [], inClipPath });
    const opaque = (part: Drawn): boolean =>
      inClipPath || (style['mask-type'] === 'alpha' ? part.fill !== 'mixed' : part.fill === WHITE);
    const regionOf = ({ outline, bounds }: Drawn): Region => (outline ? flatten(outline) : [cornersOf(bounds)]);
    return {
      shown: parts.filter((part) => opaque(part) && !part.cut).map(regionOf),
      dimmed: parts
        .slice(parts.findIndex(opaque) + 1)
        .filter((part) => !opaque(part))
        .map(regionOf),
    };
  }
}

/** Roughly how much text has to be read each time that the element is shown. */
function charactersIn({ tag, text, children }: XmlElement, declared: Declared): number {
  return tag.length + text.length + children.length + sum(declared.values(), ({ value }) => value.length);
}

/** Illustrator puts its private data first in a <switch>, behind an extension that only it has. */
function isSwitchedOn({ name, attributes }: XmlElement): boolean {
  const spoken = /\ben\b/.test(attributes.systemLanguage ?? 'en');
  return spoken && attributes.requiredExtensions === undefined && !UNSEEN.has(name) && !name.includes(':');
}

function shifted(use: XmlElement, context: Context): Context {
  const { x, y } = placedBox(use.attributes, context.viewport);
  return { ...context, map: chain(translation(x, y), context.map) };
}

function withinViewport(element: XmlElement, use: XmlElement | undefined, context: Context): Context {
  const { viewport, map, style, clips } = context;
  const { width, height } = { ...element.attributes, ...use?.attributes };
  const sized = { ...element.attributes, width: width ?? '', height: height ?? '' };
  const port = element.parent ? placedBox(sized, viewport) : boxOf(viewport);
  const edge = { shown: [[cornersOf(port).map((corner) => apply(map, corner))]], dimmed: [] };
  // The page's own edge cuts nothing: what crosses it is reported as off the card.
  const open = !element.parent || /^(visible|auto)$/.test(style.overflow ?? '');
  return {
    ...context,
    map: chain(viewportMap(element, port), map),
    viewport: viewBoxOf(element) ?? port,
    clips: open ? clips : [...clips, edge],
  };
}

/** The map from a unit square to the box round a shape. A group has none that we know. */
function unitBoxOf(element: XmlElement, viewport: Size): Matrix | undefined {
  const outline = element.name.match(/^(rect|circle|ellipse)$/) && outlineOf(element, viewport);
  if (!outline) return undefined;
  const { x, y, width, height } = outlineBounds(outline);
  return [width, 0, 0, height, x, y];
}

/** The corners of an image, or the point where a text starts. */
function extentOf(element: XmlElement, viewport: Size): Point[] {
  const placed = [element, ...element.children].find(({ attributes }) => attributes.x) ?? element;
  const { x = '', y = '', width = '', height = '' } = placed.attributes;
  const first = (list: string): string => list.trim().split(/[\s,]/, 1)[0] ?? '';
  return cornersOf(placedBox({ x: first(x), y: first(y), width, height }, viewport, { width: 0, height: 0 }));
}
