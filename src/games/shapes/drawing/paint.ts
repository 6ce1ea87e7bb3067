import type { Hex } from '../../../engine/core/colour.ts';
import { memoize } from '../../../engine/core/list.ts';
import { isTransparent, parseColour } from '../deck/parse-colour.ts';
import type { Budget } from './budget.ts';
import { type CssStyle, computed, type Declared, isInvisible } from './style.ts';
import { hrefOf, type XmlDocument, type XmlElement } from './xml.ts';

/** `mixed` is a pattern, a gradient of several colours or a colour that we cannot read. */
export type Paint = Hex | 'mixed' | undefined;

/** Gives the colour of a fill or a stroke, or nothing if it does not show. */
export function painter(
  { find }: XmlDocument,
  declaredBy: (element: XmlElement) => Declared,
  budget: Budget,
): (style: CssStyle, property: 'fill' | 'stroke') => Paint {
  const flatColour = (typed: string, style: CssStyle): Paint => {
    const colour = /^currentcolor$/i.test(typed) ? (style.color ?? 'black') : typed;
    return /^none$/i.test(colour) || isTransparent(colour) ? undefined : (parseColour(colour) ?? 'mixed');
  };
  const styleOf = (element?: XmlElement): CssStyle =>
    element ? computed(declaredBy(element), styleOf(element.parent)) : {};

  /** Inkscape keeps a named colour as a gradient with one stop, to which other gradients refer. */
  const swatch = memoize((first: XmlElement): Paint => {
    let gradient: XmlElement | undefined = first;
    for (let depth = 0; gradient?.name.endsWith('Gradient'); depth++) {
      budget.allow('depth', depth, first.line);
      budget.spend('steps', 50 * gradient.children.length, first.line);
      const stops = gradient.children.filter(({ name }) => name === 'stop').map(styleOf);
      const colours = new Set(
        stops.map((stop) =>
          isInvisible(stop['stop-opacity']) ? undefined : flatColour(stop['stop-color'] ?? 'black', stop),
        ),
      );
      if (colours.size > 0) return colours.size === 1 ? [...colours][0] : 'mixed';
      gradient = find(hrefOf(gradient));
    }
    return 'mixed';
  });

  return (style, property) => {
    const typed = style[property] ?? (property === 'fill' ? 'black' : 'none');
    if (isInvisible(style[`${property}-opacity`])) return undefined;
    if (typed.length > 200) return 'mixed';
    const referenced = typed.startsWith('url(') ? find(typed) : undefined;
    return referenced ? swatch(referenced) : flatColour(typed.replace(/^url\([^)]*\)\s+/, ''), style);
  };
}
