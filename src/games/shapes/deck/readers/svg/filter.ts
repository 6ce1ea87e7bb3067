import { splitAtCommas } from './css-text.ts';
import { numbersIn } from './geometry.ts';
import type { XmlDocument, XmlElement } from './xml.ts';

/** A filter leaves an object as it is, adds a shadow to it, turns it into a shadow, or does something else. */
export type FilterKind = 'none' | 'adds-shadow' | 'is-shadow' | 'other';

const BLURRING = ['feGaussianBlur', 'feOffset', 'feComponentTransfer'];

export function filterKind(typed: string, { find }: XmlDocument): FilterKind {
  if (/^(none)?$/i.test(typed)) return 'none';
  const calls = splitAtCommas(typed.replace(/\)\s*(?=[a-z])/gi, '),'));
  if (calls.every((call) => /^drop-shadow\(/i.test(call))) return 'adds-shadow';
  if (calls.length > 1 || !/^url\(["'\s]*#/i.test(typed)) return 'other';
  const filter = find(typed);
  // A browser ignores a reference to a filter that does not exist.
  if (filter?.name !== 'filter') return 'none';
  const primitives = filter.children.filter(({ name }) => name.startsWith('fe'));
  return endsWithSource(primitives) ? 'adds-shadow' : isShadow(primitives) ? 'is-shadow' : 'other';
}

/** Whether the filter's last primitive draws the original object on top of what the earlier ones made. */
function endsWithSource(primitives: readonly XmlElement[]): boolean {
  const last = primitives.at(-1);
  if (!last) return false;
  const { mode = 'normal', operator = 'over', result = '' } = last.attributes;
  const top = last.name === 'feMerge' ? last.children.at(-1) : last;
  const source = top?.attributes.in ?? (primitives.length === 1 ? 'SourceGraphic' : undefined);
  const drawsOnTop =
    /^fe(Merge|Blend|Composite|DropShadow)$/.test(last.name) && mode === 'normal' && operator === 'over';
  // Figma draws an inner shadow on top of the object, but it can be recognised by the name of its result.
  return drawsOnTop && (source === 'SourceGraphic' || result.includes('innerShadow'));
}

/** PowerPoint and Google Drawings make a shadow from a copy, by blurring it and taking its colour away. */
function isShadow(primitives: readonly XmlElement[]): boolean {
  const isConstant = ({ name, attributes: { type, slope, tableValues } }: XmlElement): boolean =>
    /^feFunc[RGB]$/.test(name) &&
    (type === 'linear' ? Number(slope) === 0 : new Set(numbersIn(tableValues)).size === 1);
  const colourless =
    primitives[0]?.attributes.in === 'SourceAlpha' ||
    primitives.some(({ children }) => children.filter(isConstant).length === 3);
  return (
    colourless &&
    primitives.every(
      ({ name, attributes }, index) => BLURRING.includes(name) && (index === 0 || attributes.in !== 'SourceGraphic'),
    )
  );
}
