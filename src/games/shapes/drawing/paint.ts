import type { Hex } from '../../../engine/core/colour.ts';
import { memoize } from '../../../engine/core/list.ts';
import { alphaOf, parseColour, shareOf } from '../../../engine/formats/css-colour.ts';
import type { Budget } from './budget.ts';
import { type CssStyle, computed, type Declared } from './style.ts';
import { type Document, type Element, hrefOf } from './xml.ts';

/** `mixed` is a pattern, a gradient of several colours or a colour that we cannot read. */
export type Paint = Hex | 'mixed' | undefined;

/** Gives the colour of a fill or a stroke, or nothing if it does not show. */
export function painter(
  { find }: Document,
  declaredBy: (element: Element) => Declared,
  budget: Budget,
): (style: CssStyle, property: 'fill' | 'stroke') => Paint {
  const plain = (typed: string, style: CssStyle): Paint => {
    const colour = /^currentcolor$/i.test(typed) ? (style.color ?? 'black') : typed;
    return /^none$/i.test(colour) || alphaOf(colour) === 0 ? undefined : (parseColour(colour) ?? 'mixed');
  };
  const styleOf = (element?: Element): CssStyle =>
    element ? computed(declaredBy(element), styleOf(element.parent)) : {};

  /** Inkscape keeps a named colour as a gradient with one stop, to which other gradients refer. */
  const swatch = memoize((first: Element): Paint => {
    let gradient: Element | undefined = first;
    for (let depth = 0; gradient?.name.endsWith('Gradient'); depth++) {
      budget.allow('depth', depth, first.line);
      budget.spend('steps', 50 * gradient.children.length, first.line);
      const stops = gradient.children.filter(({ name }) => name === 'stop').map(styleOf);
      const colours = new Set(
        stops.map((stop) =>
          shareOf(stop['stop-opacity']) > 0 ? plain(stop['stop-color'] ?? 'black', stop) : undefined,
        ),
      );
      if (colours.size > 0) return colours.size === 1 ? [...colours][0] : 'mixed';
      gradient = find(hrefOf(gradient));
    }
    return 'mixed';
  });

  return (style, property) => {
    const typed = style[property] ?? (property === 'fill' ? 'black' : 'none');
    if (shareOf(style[`${property}-opacity`]) === 0) return undefined;
    if (typed.length > 200) return 'mixed';
    const server = typed.startsWith('url(') ? find(typed) : undefined;
    return server ? swatch(server) : plain(typed.replace(/^url\([^)]*\)\s+/, ''), style);
  };
}
