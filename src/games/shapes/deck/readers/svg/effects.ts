// Reports the effects that a browser would apply and that this reader does not.

import type { Problem } from '../../../../../engine/core/problem.ts';
import { quotable } from '../../../../../engine/language/suggest.ts';
import type { FilterKind } from './filter.ts';
import type { Notes } from './notes.ts';
import { APPLIED, type CssStyle, type Declared, isApplied, UNKNOWN_CONDITION } from './properties.ts';
import { NOT_APPLIED } from './words.ts';
import { elementName, hrefOf, type XmlDocument, type XmlElement } from './xml.ts';

const ANIMATIONS = /^(animate(Color|Motion|Transform)?|set|discard)$/;
/**
 * Properties that are known to hide, move or recolour an object, and so are errors. Any other property that we do not
 * apply is probably harmless, and gets only a warning.
 */
const DRASTIC =
  /^(-webkit-)?(all|zoom|mask(-image|-box-image.*)?|backdrop-filter|mix-blend-mode|offset(-path)?|animation(-name)?|content-visibility|perspective|overflow-[xy])$|\\/;
/** On white paper, these blend modes change only the places where shapes overlap. */
const MILD_BLENDS = /^(multiply|darken)$/i;

/** Reports what affects the whole drawing, wherever it stands in the file: external styles, animations and scripts. */
export function noteDocument({ elements, outsideStyles, find }: XmlDocument, notes: Notes): void {
  const outside = (link: string, at: { line: number }): unknown =>
    notes.error('outside', at, NOT_APPLIED.outside({ link: quotable(link) }));
  for (const each of outsideStyles) outside(each.link, each);
  // LibreOffice Impress adds a script that only turns the slides.
  const isSlideShow = find('#ooo:meta_slides') !== undefined;
  for (const element of elements) {
    const { name, attributes } = element;
    if (ANIMATIONS.test(name))
      notes.error('animation', element, NOT_APPLIED.animation({ element: elementName(element) }));
    if (name === 'html:link' && /stylesheet/i.test(attributes.rel ?? '')) outside(hrefOf(element) ?? name, element);
    if ((/^(html:)?script$/.test(name) && !isSlideShow) || attributes.onload !== undefined)
      notes.warning('script', element, NOT_APPLIED.script({ element: elementName(element) }));
  }
}

/**
 * Reports the properties of an element that we do not apply. For a hidden element, it reports only those that might
 * make it visible.
 */
export function noteStyle(
  element: XmlElement,
  declared: Declared,
  style: CssStyle,
  hidden: boolean,
  notes: Notes,
): Problem[] {
  return [...declared.keys()].flatMap((name) => {
    const value = (APPLIED.has(name) ? style[name] : declared.get(name)?.value) ?? '';
    if (isApplied(name, value) || (name !== 'all' && /^(none|normal|auto|visible|initial|unset)$/i.test(value)))
      return [];
    const named = { element: elementName(element), style: quotable(`${name}: ${value}`) };
    if (name === UNKNOWN_CONDITION)
      return notes.error(name, element, NOT_APPLIED.condition({ ...named, condition: quotable(value) }));
    if (hidden && !/animation|^all$/.test(name)) return [];
    return APPLIED.has(name) || (DRASTIC.test(name) && !MILD_BLENDS.test(value))
      ? notes.error(name, element, NOT_APPLIED.effect(named))
      : notes.warning(name, element, NOT_APPLIED.unknownStyle(named));
  });
}

export function noteFilter(element: XmlElement, kind: FilterKind, filter: string, notes: Notes): Problem[] {
  if (kind === 'none') return [];
  if (kind !== 'other') return [noteShadow(element, `filter: ${filter}`, notes)];
  const advice = NOT_APPLIED.filter({ element: elementName(element), filter: quotable(filter) });
  return [notes.error('filter', element, advice)];
}

/** `cause` is the filter or the opacity that makes the shadow. */
export function noteShadow(element: XmlElement, cause: string, notes: Notes): Problem {
  const advice = NOT_APPLIED.shadow({ element: elementName(element), style: quotable(cause) });
  return notes.warning('shadow', element, advice);
}

export function noteLanguage(element: XmlElement, notes: Notes): void {
  if (element.attributes.systemLanguage !== undefined)
    notes.warning('language', element, NOT_APPLIED.language({ element: elementName(element) }));
}
