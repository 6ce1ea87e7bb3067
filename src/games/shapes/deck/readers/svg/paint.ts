import { memoize } from '../../../../../engine/core/list.ts';
import type { Budget } from './budget.ts';
import { type ColourWithOpacity, inkOf } from './css-colour.ts';
import { type CssStyle, INVISIBLE_OPACITY, opacityOf } from './properties.ts';
import { hrefOf, type XmlDocument, type XmlElement } from './xml.ts';

/** Stands in for the colour of a pattern, of a gradient of several colours, or of a value that we cannot read. */
export const MIXED = 'mixed';
const MIXED_COLOUR: ColourWithOpacity = { colour: MIXED, opacity: 1 };

/** Returns a function that gives the colour and opacity of a fill or a stroke, or undefined if it is invisible. */
export function colourReader(
  { find }: XmlDocument,
  styleOf: (element: XmlElement) => CssStyle,
  budget: Budget,
): (style: CssStyle, property: 'fill' | 'stroke') => ColourWithOpacity | undefined {
  const flat = (typed: string, style: CssStyle): ColourWithOpacity | undefined =>
    /^none$/i.test(typed) ? undefined : (inkOf(typed, style) ?? MIXED_COLOUR);

  /** Inkscape keeps a named colour as a gradient with one stop, to which other gradients refer. */
  const swatch = memoize((first: XmlElement): ColourWithOpacity | undefined => {
    let gradient: XmlElement | undefined = first;
    for (let depth = 0; gradient?.name.endsWith('Gradient'); depth++) {
      budget.requireWithinLimit('depth', depth, first.line);
      budget.spend('steps', 50 * gradient.children.length, first.line);
      const stops = gradient.children
        .filter(({ name }) => name === 'stop')
        .map(styleOf)
        .map((stop) => faded(flat(stop['stop-color'] || 'black', stop), stop['stop-opacity']));
      if (stops.some((stop) => stop?.colour !== stops[0]?.colour)) return MIXED_COLOUR;
      if (stops.length > 0) return stops.sort((a, b) => (a?.opacity ?? 0) - (b?.opacity ?? 0))[0];
      gradient = find(hrefOf(gradient));
    }
    return MIXED_COLOUR;
  });

  return (style, property) => {
    const typed = style[property] || (property === 'fill' ? 'black' : 'none');
    const referenced = /^url\(/i.test(typed) ? find(typed) : undefined;
    const colour = referenced ? swatch(referenced) : flat(typed.replace(/^url\([^)]*\)\s+/i, ''), style);
    return faded(colour, style[`${property}-opacity`]);
  };
}

function faded(colour: ColourWithOpacity | undefined, by: string | undefined): ColourWithOpacity | undefined {
  const opacity = (colour?.opacity ?? 0) * opacityOf(by);
  if (colour && Number.isNaN(opacity)) return MIXED_COLOUR;
  return colour && opacity > INVISIBLE_OPACITY ? { ...colour, opacity } : undefined;
}
