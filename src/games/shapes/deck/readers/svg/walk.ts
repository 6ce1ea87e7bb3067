import { toRgb, WHITE } from '../../../../../engine/core/colour.ts';
import {
  apply,
  averageScale,
  type Box,
  boundsOf,
  boxOf,
  chain,
  cornersOf,
  IDENTITY,
  type Matrix,
  type Size,
  translation,
} from '../../../../../engine/core/geometry.ts';
import { memoize, sum } from '../../../../../engine/core/list.ts';
import { flatten, type Outline, outlineBounds, transformOutline } from '../../../../../engine/core/path.ts';
import { isError, type Problem } from '../../../../../engine/core/problem.ts';
import { quotable } from '../../../../../engine/language/suggest.ts';
import type { Budget } from './budget.ts';
import { type Clip, CUTS_ALL, clipTo, isClippedAway, isCut, type Region } from './clip.ts';
import { meetsConditions } from './conditions.ts';
import type { ColourWithOpacity } from './css-colour.ts';
import { noteFilter, noteLanguage, noteShadow, noteStyle } from './effects.ts';
import { filterKind } from './filter.ts';
import {
  diagonalOf,
  lengthOf,
  measuresOf,
  outlineOf,
  paintedPart,
  placedBox,
  viewBoxOf,
  viewportMap,
} from './geometry.ts';
import type { Notes } from './notes.ts';
import { colourReader, MIXED } from './paint.ts';
import {
  type CssStyle,
  computedStyle,
  type Declared,
  INVISIBLE_OPACITY,
  MARKERS,
  opacityOf,
  SOLID_OPACITY,
} from './properties.ts';
import { cornersOfText, TEXTS, type TextRun } from './text.ts';
import { transformOf } from './transform.ts';
import { DRAWING } from './words.ts';
import { elementName, hrefOf, type XmlDocument, type XmlElement } from './xml.ts';

/** An element, and the way to it from the root: through groups, and through each `use` that shows it. */
interface Trail {
  readonly element: XmlElement;
  readonly outer?: Trail;
}

/** A visible object, in the page's coordinates. Its numbers are all finite. */
export interface DrawnObject extends Trail {
  /** Left out for an object whose outline we cannot read, such as text or an image. */
  readonly outline?: Outline;
  /** For text, this is an estimate. */
  readonly bounds: Box;
  /** The opacity of the fill and of the stroke includes that of the enclosing groups. */
  readonly fill?: ColourWithOpacity;
  readonly stroke?: ColourWithOpacity;
  readonly strokeWidth: number;
  readonly evenOdd: boolean;
  readonly style: CssStyle;
  /** Whether it has SVG markers, such as arrowheads. */
  readonly marked: boolean;
  /** Whether a clip or a mask takes some of it away. */
  readonly cut: boolean;
  /** The errors of the object and of its enclosing groups, which make its appearance uncertain. */
  readonly errors: readonly Problem[];
}

/** What an element inherits from its ancestors. */
interface Context {
  readonly trail?: Trail;
  readonly depth: number;
  readonly map: Matrix;
  readonly viewport: Size;
  readonly style: CssStyle;
  readonly clips: readonly Clip[];
  readonly opacity: number;
  readonly errors: readonly Problem[];
  /** In a clipPath only the geometry matters, and not the paint. */
  readonly inside?: 'clipPath' | 'mask';
}

/**
 * Elements that are not drawn where they stand, though other elements may refer to them. An unknown element is not
 * skipped, but reported as not being a shape.
 */
const NOT_DRAWN = new Set([
  ...['defs', 'title', 'desc', 'metadata', 'style', 'script', 'view', 'font', 'color-profile', 'symbol', 'marker'],
  ...['clipPath', 'mask', 'filter', 'pattern', 'linearGradient', 'radialGradient', 'meshgradient'],
  ...['animate', 'animateColor', 'animateMotion', 'animateTransform', 'set', 'discard'],
]);
/** The limit for coordinates. It is far beyond any page, and small enough to be squared without overflow. */
export const FARTHEST = 1e12;
/** A fill that is less opaque than this is too faint to count as a colour. */
export const FAINT_OPACITY = 0.5;

/** The element, followed by its ancestors from the nearest to the root. */
export function lineage({ element, outer }: Trail): XmlElement[] {
  return [element, ...(outer ? lineage(outer) : [])];
}

/** Visits a document's elements in the order in which a browser paints them, and collects the visible objects. */
export class Walk {
  private readonly colourOf: ReturnType<typeof colourReader>;
  /** The style that an element inherits from its place in the file. It is used for gradient stops, clips and masks. */
  private readonly styleOf: (element: XmlElement) => CssStyle = memoize((element) =>
    this.computedFor(element, element.parent ? this.styleOf(element.parent) : {}),
  );
  private readonly filterKindOf = memoize((filter: string) => filterKind(filter, this.document));

  constructor(
    private readonly document: XmlDocument,
    private readonly declaredBy: (element: XmlElement) => Declared,
    private readonly budget: Budget,
    private readonly notes: Notes,
  ) {
    this.colourOf = colourReader(document, this.styleOf, budget);
  }

  visit(element: XmlElement, outer: Context): DrawnObject[] {
    const { name, line } = element;
    this.budget.requireWithinLimit('depth', outer.depth, line);
    this.budget.spend('elements', 1, line);
    const use = outer.trail?.element.name === 'use' ? outer.trail.element : undefined;
    if (isNotDrawn(element) && !(use && name === 'symbol')) return [];
    noteLanguage(element, this.notes);
    if (!meetsConditions(element)) return [];
    const style = this.computedFor(element, outer.style);
    const opacity = outer.inside === 'clipPath' ? 1 : outer.opacity * opacityOf(style.opacity);
    const hidden = style.display === 'none' || opacity <= INVISIBLE_OPACITY;
    const styleProblems = noteStyle(element, this.declaredBy(element), style, hidden, this.notes);
    if (hidden) return [];
    const filter = this.filterKindOf(style.filter ?? '');
    const filterProblems = noteFilter(element, filter, style.filter ?? '', this.notes);
    if (filter === 'is-shadow' && !outer.inside) return [];

    const trail = { element, outer: outer.trail };
    const errors = [...outer.errors, ...[...styleProblems, ...filterProblems].filter(isError)];
    const own = transformOf(element, style, outer.viewport, () => boxOfShape(element, style, outer.viewport));
    const placed = { ...outer, trail, style, opacity, errors, depth: outer.depth + 1, map: chain(own, outer.map) };
    const context = this.clipped(element, name === 'use' ? shifted(element, placed) : placed);
    switch (name) {
      case 'g':
      case 'a':
        return this.visitAll(element.children, context);
      case 'switch':
        return this.visitAll(this.chosenBySwitch(element), context);
      case 'svg':
      case 'symbol':
        return this.visitAll(element.children, withinViewport(element, use, context));
      case 'use':
        return this.visitAll(this.targetOf(element), context);
      default:
        return this.object(trail, context);
    }
  }

  private visitAll(elements: readonly XmlElement[], context: Context): DrawnObject[] {
    return elements.flatMap((element) => this.visit(element, context));
  }

  private computedFor(element: XmlElement, parent: CssStyle): CssStyle {
    const declared = this.declaredBy(element);
    const style = computedStyle(declared, parent);
    this.budget.spend('characters', charactersIn(element, declared, style), element.line);
    return style;
  }

  private chosenBySwitch({ children }: XmlElement): XmlElement[] {
    for (const child of children) noteLanguage(child, this.notes);
    return children
      .filter((child) => (child.name === 'defs' || !isNotDrawn(child)) && meetsConditions(child))
      .slice(0, 1);
  }

  private targetOf(use: XmlElement): XmlElement[] {
    const href = hrefOf(use);
    const target = this.document.find(href);
    if (!target) this.notes.error('link', use, DRAWING.brokenLink({ element: elementName(use), href: quotable(href) }));
    return target ? [target] : [];
  }

  private object(trail: Trail, context: Context): DrawnObject[] {
    const { map, viewport, style, clips, opacity, errors, inside } = context;
    const { element } = trail;
    const { name, line } = element;
    const runs = TEXTS.includes(name) ? this.runsIn(element, style) : undefined;
    if ((runs ? runs.length === 0 : isInvisible(style)) || averageScale(map) === 0) return [];
    const scale = style['vector-effect'] === 'non-scaling-stroke' ? 1 : averageScale(map);
    const strokeWidth = lengthOf(style['stroke-width'], diagonalOf(viewport), 1) * scale;
    const colourFor = (property: 'fill' | 'stroke'): ColourWithOpacity | undefined => {
      const tone = this.colourOf(style, property);
      return tone && { ...tone, opacity: tone.opacity * opacity };
    };
    const fill = name === 'line' ? undefined : colourFor('fill');
    const stroke = strokeWidth === 0 ? undefined : colourFor('stroke');
    const marked = /^(path|line|poly)/.test(name) && MARKERS.some((key) => this.document.find(style[key]));

    const measures = measuresOf(element, style);
    // Check the length against the limit first, since parsing a huge path would take a lot of memory.
    const leastNodes = (measures.d ?? measures.points ?? '').length / 16;
    this.budget.requireWithinLimit('nodes', leastNodes, line);
    const whole = outlineOf(name, measures, viewport);
    this.budget.spend('nodes', Math.max(1, leastNodes, whole?.length ?? 0), line);
    if (whole && !(fill || stroke || marked || inside === 'clipPath')) return [];
    const pen =
      marked || (stroke && /round|square/.test(style['stroke-linecap'] ?? '')) ? 'dots' : stroke ? 'lines' : 'areas';
    const outline = whole && transformOutline(paintedPart(whole, pen), map);
    if (outline?.length === 0) return [];

    const corners = () => (runs ? cornersOfText(runs, viewport) : cornersOf(placedBox(measures, viewport)));
    const bounds = outline ? outlineBounds(outline) : boundsOf(corners().map((corner) => apply(map, corner)));
    const numbers = [...Object.values(bounds), stroke ? strokeWidth : 0, ...(outline?.flat() ?? [])];
    if (!numbers.every((value) => typeof value === 'string' || Math.abs(value) < FARTHEST)) {
      this.notes.error('measure', element, DRAWING.unmeasurable({ element: elementName(element) }));
      return [];
    }
    const boxes = sum(clips, ({ reach }) => reach?.length ?? 0);
    this.budget.spend('steps', boxes, line);
    if (isClippedAway(bounds, clips)) return [];
    if (outline && !inside && isShadow(fill)) {
      noteShadow(element, `opacity: ${fill?.opacity.toFixed(2)}`, this.notes);
      return [];
    }
    const cut = outline !== undefined && isCut(outline, clips, (steps) => this.budget.spend('steps', steps, line));
    const evenOdd = style['fill-rule'] === 'evenodd';
    return [{ ...trail, outline, bounds, fill, stroke, strokeWidth, evenOdd, style, marked, cut, errors }];
  }

  /** The parts of a text that show. Each has a style of its own, so one may show where the whole would not. */
  private runsIn(element: XmlElement, style: CssStyle): TextRun[] {
    if (style.display === 'none' || isNotDrawn(element)) return [];
    const shows =
      /\S/.test(element.text) &&
      !isInvisible(style) &&
      (this.colourOf(style, 'fill') ?? this.colourOf(style, 'stroke'));
    this.budget.spend('elements', element.children.length, element.line);
    const inner = element.children.flatMap((child) => this.runsIn(child, this.computedFor(child, style)));
    return shows ? [{ element, style }, ...inner] : inner;
  }

  /** The context with the element's own clip and mask added. */
  private clipped(element: XmlElement, context: Context, style = context.style): Context {
    const clips = Object.entries({ clipPath: style['clip-path'], mask: style.mask }).flatMap(([kind, typed]) => {
      if (!typed || /^none$/i.test(typed)) return [];
      // We do not read CSS shapes or other files, so such a clip is assumed to cut. A reference to a missing element is
      // ignored, as in a browser.
      if (!/^url\(["'\s]*#[^)]*\)$/i.test(typed)) return CUTS_ALL;
      const source = this.document.find(typed);
      return source?.name === kind ? this.clipsOf(source, element, context) : [];
    });
    return clips.length > 0 ? { ...context, clips: [...context.clips, ...clips] } : context;
  }

  private clipsOf(source: XmlElement, clipped: XmlElement, context: Context): readonly Clip[] {
    const { viewport } = context;
    this.budget.requireWithinLimit('depth', context.depth, source.line);
    const style = this.styleOf(source);
    const inside = source.name as 'clipPath' | 'mask';
    const units = source.attributes[inside === 'mask' ? 'maskContentUnits' : 'clipPathUnits'];
    const box =
      units === 'objectBoundingBox' ? boxOfShape(clipped, context.style, viewport) : boxOf({ width: 1, height: 1 });
    if (!box) return [CUTS_ALL];
    const own = inside === 'mask' ? IDENTITY : transformOf(source, style, viewport, () => undefined);
    const map = chain([box.width, 0, 0, box.height, box.x, box.y], own, context.map);
    const bare = { ...context, depth: context.depth + 1, clips: [] };
    const within = { ...bare, trail: undefined, map, style, opacity: 1, errors: [], inside };
    const parts = this.visitAll(source.children, within);
    const isOpaque = (part: DrawnObject): boolean => {
      const { outline, fill, stroke, errors } = part;
      if (!outline || errors.length > 0) return false;
      // Browsers ignore a group in a clipPath but Inkscape does not, so we cannot rely on what is inside one.
      if (inside === 'clipPath') return lineage(part).every(({ name }) => name !== 'g');
      const letsThrough = (tone: ColourWithOpacity): boolean =>
        tone.opacity >= SOLID_OPACITY &&
        (style['mask-type'] === 'alpha' ? tone.colour !== MIXED : tone.colour === WHITE);
      return fill !== undefined && letsThrough(fill) && (!stroke || letsThrough(stroke));
    };
    const regionOf = ({ outline, bounds }: DrawnObject): Region => (outline ? flatten(outline) : [cornersOf(bounds)]);
    const dimming =
      inside === 'mask' ? parts.slice(parts.findIndex(isOpaque) + 1).filter((part) => !isOpaque(part)) : [];
    const clip = {
      shown: parts.filter((part) => isOpaque(part) && !part.cut).map(regionOf),
      dimmed: dimming.map(regionOf),
      reach: parts.every(({ outline, stroke }) => outline && !stroke) ? parts.map(({ bounds }) => bounds) : undefined,
    };
    return inside === 'mask'
      ? [clip, ...edgeOfMask(source, context)]
      : [clip, ...this.clipped(clipped, bare, { 'clip-path': style['clip-path'] }).clips];
  }
}

function isNotDrawn({ name }: XmlElement): boolean {
  return name.includes(':') || NOT_DRAWN.has(name);
}

function isInvisible({ visibility }: CssStyle): boolean {
  return visibility === 'hidden' || visibility === 'collapse';
}

/** draw.io and LibreOffice make a shadow from a faint copy in black or grey. */
function isShadow(fill: ColourWithOpacity | undefined): boolean {
  if (!fill || fill.colour === MIXED || !(fill.opacity < FAINT_OPACITY)) return false;
  const channels = toRgb(fill.colour);
  return Math.max(...channels) < 0.6 && Math.max(...channels) - Math.min(...channels) < 0.05;
}

/** Roughly how much text has to be read each time that the element is shown. */
function charactersIn({ tag, text, children }: XmlElement, declared: Declared, style: CssStyle): number {
  const own = sum(declared, ([name, { value }]) => Math.max(value.length, style[name]?.length ?? 0));
  return tag.length + text.length + children.length + own + 4 * Object.keys(style).length;
}

/** A `use` moves what it shows by its own `x` and `y`. */
function shifted(use: XmlElement, context: Context): Context {
  const { x, y } = placedBox(measuresOf(use, context.style), context.viewport);
  return { ...context, map: chain(translation(x, y), context.map) };
}

function withinViewport(element: XmlElement, use: XmlElement | undefined, context: Context): Context {
  const { viewport, map, style, clips } = context;
  const { width = '', height = '' } = { ...measuresOf(element, style), ...use?.attributes };
  const port = element.parent ? placedBox({ ...measuresOf(element, style), width, height }, viewport) : boxOf(viewport);
  // The page itself does not clip. A shape that crosses its edge is kept whole, and is reported later.
  const open = !element.parent || /^(visible|auto)$/.test(style.overflow ?? '');
  return {
    ...context,
    map: chain(viewportMap(element, port), map),
    viewport: viewBoxOf(element) ?? port,
    clips: open ? clips : [...clips, clipTo(port, map)],
  };
}

/** A mask shows nothing outside a box of its own, which by default has room for the whole object. */
function edgeOfMask({ attributes }: XmlElement, { viewport, map }: Context): Clip[] {
  const edge = { x: '-10%', y: '-10%', width: '120%', height: '120%', ...attributes };
  if (attributes.maskUnits === 'userSpaceOnUse') return [clipTo(placedBox(edge, viewport), map)];
  const { x, y, width, height } = placedBox(edge, { width: 1, height: 1 });
  return x <= 0 && y <= 0 && x + width >= 1 && y + height >= 1 ? [] : [CUTS_ALL];
}

/** The box round a shape, in its own coordinates. It is undefined for a group, and for a very long path. */
function boxOfShape(element: XmlElement, style: CssStyle, viewport: Size): Box | undefined {
  const measures = measuresOf(element, style);
  const isShort = (measures.d ?? measures.points ?? '').length < 2000;
  const outline = isShort ? outlineOf(element.name, measures, viewport) : undefined;
  return outline && outlineBounds(outline);
}
