// Each CSS property is of one of three kinds: we apply it, it cannot change which shapes are seen, or effects.ts
// reports it.

import { clamp } from '../../../../../engine/core/geometry.ts';
import { closingBracket, splitAtCommas } from './css-text.ts';

export interface Declaration {
  readonly value: string;
  readonly from: 'attribute' | 'sheet' | 'style';
  readonly important?: boolean;
}

/** For each property of one element, the declaration that wins the cascade. */
export type Declared = ReadonlyMap<string, Declaration>;
/** A property that has its initial value is empty or absent. */
export type CssStyle = Readonly<Record<string, string | undefined>>;

const listed = (names: string): string[] => names.trim().split(/\s+/);

export const MARKERS = listed('marker marker-start marker-mid marker-end');
export const GEOMETRY = listed('x y width height cx cy r rx ry d');
export const COLOUR_PROPERTIES = listed('fill stroke color stop-color');
/**
 * A made-up property that replaces the declarations under a condition that we cannot evaluate. Its value is that
 * condition.
 */
export const UNKNOWN_CONDITION = '@condition';

const INHERITED = new Set([
  ...listed('color color-scheme visibility fill fill-opacity fill-rule font font-size text-anchor'),
  ...listed('stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin stroke-dasharray paint-order'),
  ...MARKERS,
]);
export const APPLIED = new Set([
  ...INHERITED,
  ...GEOMETRY,
  ...listed('display opacity overflow clip-path mask mask-type filter stop-color stop-opacity vector-effect'),
  ...listed('transform transform-origin transform-box translate rotate scale'),
]);

/**
 * These properties either have no attribute, or have one that is read directly from the element, as geometry and
 * `transform` do.
 */
const NOT_ATTRIBUTES = [...GEOMETRY, ...listed('transform transform-box translate rotate scale color-scheme font')];
export const PRESENTATION_ATTRIBUTES = new Set([...APPLIED].filter((name) => !NOT_ATTRIBUTES.includes(name)));

/**
 * Properties that can be ignored. They affect only text, borders, the box round the page or the pointer, or they are
 * rendering hints and editors' own data.
 */
const HARMLESS = new RegExp(
  `^(?:-(?:webkit|moz|ms|o)-)?(?:${listed(`
    font-.+ text-.+ line-.+ word-.+ letter-spacing white-space.* writing-mode direction unicode-bidi kerning
    .*baseline.* glyph-orientation-.+ block-progression inline-size shape-.+ vertical-align overflow-wrap hyphens tab-size
    stroke-.+ clip-rule flood-.+ lighting-color solid-.+ color-(?:interpolation.*|profile) .+-rendering
    background.* border.* margin.* padding.* box-.+ (?:min|max)-.+ position top left right bottom float z-index flex.*
    cursor pointer-events user-select touch-action tap-highlight-color transition.* will-change isolation
    enable-background (?:print-|forced-)?color-adjust -inkscape-.+ mso-.+
  `).join('|')})$`,
);

const OPACITY = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?%?$/;
/**
 * The values that we support for these properties. Any other value has to be reported, since the code that reads the
 * property would silently treat it as the initial value.
 */
const KEYWORDS: ReadonlyMap<string, RegExp> = new Map(
  Object.entries({
    display: /^(none|inline|(inline-)?(block|flex|grid|table))$/,
    visibility: /^(visible|hidden|collapse)$/,
    overflow: /^(visible|auto|hidden|scroll|clip)$/,
    'color-scheme': /^/,
    'text-anchor': /^/,
    'stroke-linecap': /^/,
    'fill-rule': /^(nonzero|evenodd)$/,
    'mask-type': /^(alpha|luminance)$/,
    'vector-effect': /^(none|non-scaling-stroke)$/,
    opacity: OPACITY,
    'fill-opacity': OPACITY,
    'stroke-opacity': OPACITY,
  }),
);

/** Programs give an opacity of up to a hundredth to areas that only catch clicks. */
export const INVISIBLE_OPACITY = 0.0101;
/** A colour that is at least this opaque counts as solid. */
export const SOLID_OPACITY = 0.9;

/**
 * Normalises a property's name to lower case, without a needless `-webkit-`. The name of a CSS variable keeps its case.
 */
export function propertyName(typed: string): string {
  return typed.startsWith('--')
    ? typed
    : typed.toLowerCase().replace(/^-webkit-(?=transform|filter|clip-path|opacity)/, '');
}

/** Whether the property can affect the picture, so that it must be either applied or reported. */
export function canAffectPicture(name: string): boolean {
  return APPLIED.has(name) || !HARMLESS.test(name);
}

/** Whether we apply the property, and support this value of it. */
export function isApplied(name: string, value: string): boolean {
  return name.startsWith('--') || (APPLIED.has(name) && (!value || (KEYWORDS.get(name)?.test(value) ?? true)));
}

/** Reads an opacity from 0 to 1. It is NaN if the value cannot be read. */
export function opacityOf(typed: string | undefined): number {
  return typed ? clamp(Number.parseFloat(typed) / (typed.endsWith('%') ? 100 : 1), 0, 1) : 1;
}

const LONGEST_WITH_VARIABLES = 2000;
const DEEPEST_VARIABLE = 16;
/** This is not valid for any property, so an element that gets it as a value is reported. */
const UNRESOLVED = 'var(…)';

/** An element's style, given its parent's. */
export function computedStyle(declared: Declared, parent: CssStyle): CssStyle {
  const style: Record<string, string | undefined> = Object.create(null);
  const inherits = (name: string): boolean => INHERITED.has(name) || name.startsWith('--');
  for (const name in parent) if (inherits(name)) style[name] = parent[name];
  const resolved = new Set<string>();

  const resolve = (name: string, depth: number): string | undefined => {
    const typed = declared.get(name)?.value;
    if (typed === undefined || resolved.has(name)) return style[name];
    resolved.add(name);
    // A variable that refers to itself has no value.
    style[name] = '';
    const value = substituted(typed, depth) ?? 'unset';
    const keyword = value.length < 40 ? value.toLowerCase() : value;
    // The parent may have set these by attributes, which are not part of its style, so the inherited value is unknown.
    if (keyword === 'inherit' && (name === 'transform' || GEOMETRY.includes(name))) style[name] = UNRESOLVED;
    else if (keyword === 'inherit' || (name === 'color' && keyword === 'currentcolor'))
      style[name] = parent[name] ?? '';
    else if (keyword === 'unset' || keyword === 'revert') style[name] = inherits(name) ? parent[name] : '';
    else if (keyword !== 'initial') style[name] = KEYWORDS.has(name) ? keyword : value;
    return style[name];
  };

  const substituted = (value: string, depth: number): string | undefined => {
    let [done, rest] = ['', value];
    for (let start = rest.search(/\bvar\(/i); start >= 0; start = rest.search(/\bvar\(/i)) {
      if (depth > DEEPEST_VARIABLE || done.length + rest.length > LONGEST_WITH_VARIABLES) return UNRESOLVED;
      const end = closingBracket(rest, start);
      const [name = '', ...fallback] = splitAtCommas(rest.slice(start + 'var('.length, end));
      const found = resolve(name, depth + 1) || (fallback.length > 0 && substituted(fallback.join(), depth + 1));
      if (!found) return undefined;
      [done, rest] = [done + rest.slice(0, start) + found, rest.slice(end + 1)];
    }
    return done + rest;
  };

  for (const name of declared.keys()) resolve(name, 0);
  return style;
}
