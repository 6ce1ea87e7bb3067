import { memoize } from '../../../../../engine/core/list.ts';
import type { Budget } from './budget.ts';
import { type Ink, inkOf } from './css-colour.ts';
import { type CssStyle, opacityOf, UNSEEN_OPACITY } from './properties.ts';
import { hrefOf, type XmlDocument, type XmlElement } from './xml.ts';

/** A pattern, a gradient of several colours, or a colour that we cannot read. */
export const MIXED = 'mixed';
const MIXED_INK: Ink = { colour: MIXED, opacity: 1 };

/** Gives the ink of a fill or a stroke, or nothing if it does not show. */
export function painter(
  { find }: XmlDocument,
  styleOf: (element: XmlElement) => CssStyle,
  budget: Budget,
): (style: CssStyle, property: 'fill' | 'stroke') => Ink | undefined {
  const flat = (typed: string, style: CssStyle): Ink | undefined =>
    /^none$/i.test(typed) ? undefined : (inkOf(typed, style) ?? MIXED_INK);

  /** Inkscape keeps a named colour as a gradient with one stop, to which other gradients refer. */
  const swatch = memoize((first: XmlElement): Ink | undefined => {
    let gradient: XmlElement | undefined = first;
    for (let depth = 0; gradient?.name.endsWith('Gradient'); depth++) {
      budget.allow('depth', depth, first.line);
      budget.spend('steps', 50 * gradient.children.length, first.line);
      const inks = gradient.children
        .filter(({ name }) => name === 'stop')
        .map(styleOf)
        .map((stop) => faded(flat(stop['stop-color'] || 'black', stop), stop['stop-opacity']));
      if (inks.some((ink) => ink?.colour !== inks[0]?.colour)) return MIXED_INK;
      if (inks.length > 0) return inks.sort((a, b) => (a?.opacity ?? 0) - (b?.opacity ?? 0))[0];
      gradient = find(hrefOf(gradient));
    }
    return MIXED_INK;
  });

  return (style, property) => {
    const typed = style[property] || (property === 'fill' ? 'black' : 'none');
    const referenced = /^url\(/i.test(typed) ? find(typed) : undefined;
    const ink = referenced ? swatch(referenced) : flat(typed.replace(/^url\([^)]*\)\s+/i, ''), style);
    return faded(ink, style[`${property}-opacity`]);
  };
}

function faded(ink: Ink | undefined, by: string | undefined): Ink | undefined {
  const opacity = (ink?.opacity ?? 0) * opacityOf(by);
  if (ink && Number.isNaN(opacity)) return MIXED_INK;
  return ink && opacity > UNSEEN_OPACITY ? { ...ink, opacity } : undefined;
}
