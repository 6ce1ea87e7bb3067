// Every CSS property is applied, or cannot change which shapes are seen, or is named in a problem (effects.ts).

import { clamp } from '../../../../../engine/core/geometry.ts';
import { closingBracket, splitAtCommas } from './css-text.ts';

export interface Declaration {
  readonly value: string;
  readonly from: 'attribute' | 'sheet' | 'style';
  readonly important?: boolean;
}

/** The declaration that wins each property of one element. */
export type Declared = ReadonlyMap<string, Declaration>;
/** A property that has its initial value is empty or absent. */
export type CssStyle = Readonly<Record<string, string | undefined>>;

const listed = (names: string): string[] => names.trim().split(/\s+/);

export const MARKERS = listed('marker marker-start marker-mid marker-end');
export const GEOMETRY = listed('x y width height cx cy r rx ry d');
export const COLOUR_PROPERTIES = listed('fill stroke color stop-color');
/** Stands for the rules under a condition that we cannot judge. Its value is that condition. */
export const IN_DOUBT = '@condition';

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

/** No attribute sets these properties, or it is read from the element itself, as geometry and `transform` are. */
const NOT_ATTRIBUTES = [...GEOMETRY, ...listed('transform transform-box translate rotate scale color-scheme font')];
export const PRESENTATION_ATTRIBUTES = new Set([...APPLIED].filter((name) => !NOT_ATTRIBUTES.includes(name)));

/** They style only text, borders, the box round the page or the pointer, or are hints and editors' notes. */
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
/** The values that we apply, for each property whose reader would take any other for its initial value. */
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
export const UNSEEN_OPACITY = 0.0101;
/** From this opacity a colour passes for solid. */
export const SOLID_OPACITY = 0.9;

/** Only the name of a variable keeps its case. */
export function propertyName(typed: string): string {
  return typed.startsWith('--')
    ? typed
    : typed.toLowerCase().replace(/^-webkit-(?=transform|filter|clip-path|opacity)/, '');
}

/** Whether the property is applied, or has to be named. */
export function matters(name: string): boolean {
  return APPLIED.has(name) || !HARMLESS.test(name);
}

/** Whether the property is applied with this very value. */
export function isApplied(name: string, value: string): boolean {
  return name.startsWith('--') || (APPLIED.has(name) && (!value || (KEYWORDS.get(name)?.test(value) ?? true)));
}

/** From 0 to 1, or NaN. */
export function opacityOf(typed: string | undefined): number {
  return typed ? clamp(Number.parseFloat(typed) / (typed.endsWith('%') ? 100 : 1), 0, 1) : 1;
}

const LONGEST_WITH_VARIABLES = 2000;
const DEEPEST_VARIABLE = 16;
/** No reader takes this value, so whatever has it is named in a problem. */
const UNRESOLVED = 'var(…)';

/** An element's style, given its parent's. */
export function computed(declared: Declared, parent: CssStyle): CssStyle {
  const style: Record<string, string | undefined> = Object.create(null);
  const inherits = (name: string): boolean => INHERITED.has(name) || name.startsWith('--');
  for (const name in parent) if (inherits(name)) style[name] = parent[name];
  const settled = new Set<string>();

  const settle = (name: string, depth: number): string | undefined => {
    const typed = declared.get(name)?.value;
    if (typed === undefined || settled.has(name)) return style[name];
    settled.add(name);
    // A variable that refers to itself has no value.
    style[name] = '';
    const value = substituted(typed, depth) ?? 'unset';
    const keyword = value.length < 40 ? value.toLowerCase() : value;
    // The parent may have these from attributes, which its style does not hold.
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
      const found = settle(name, depth + 1) || (fallback.length > 0 && substituted(fallback.join(), depth + 1));
      if (!found) return undefined;
      [done, rest] = [done + rest.slice(0, start) + found, rest.slice(end + 1)];
    }
    return done + rest;
  };

  for (const name of declared.keys()) settle(name, 0);
  return style;
}
