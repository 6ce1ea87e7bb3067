// Writes a drawing out again for a rasteriser, so that sharp and a browser draw the same and neither opens a link.

import { fromBase64 } from '@exodus/bytes/base64.js';
import { toRgb } from '../../../../../engine/core/colour.ts';
import { fail, unlessThrown } from '../../../../../engine/core/problem.ts';
import { escapeMarkup } from '../../../../../engine/core/strings.ts';
import { checkedFormat } from '../../../../../engine/formats/image.ts';
import { inkOf } from './css-colour.ts';
import type { SvgDrawing } from './drawing.ts';
import { COLOUR_PROPERTIES, type CssStyle, computedStyle, PRESENTATION_ATTRIBUTES } from './properties.ts';
import { TEXTS } from './text.ts';
import { DRAWING } from './words.ts';
import { elementName, hrefOf, textOf, type XmlElement } from './xml.ts';

/**
 * The markup of the drawing's `svg` element, with the size of its page, to be placed inside another. It fails on text,
 * which would depend on the computer's fonts, and on a picture that is not embedded.
 */
export function standaloneMarkup({ file, root, page, declaredBy }: SvgDrawing): string {
  const refuse = (element: XmlElement): never =>
    fail('schema', DRAWING.notPrintable({ element: elementName(element) }), { file, line: element.line });

  function linkOf(element: XmlElement): string | undefined {
    const href = hrefOf(element)?.trim();
    if (!['image', 'feImage'].includes(element.name)) return href?.startsWith('#') ? href : undefined;
    const base64 = /^data:[^,]*;base64,(.*)$/s.exec(href ?? '')?.[1]?.replace(/\s/g, '');
    const bytes = (base64 && unlessThrown(() => fromBase64(base64))) || refuse(element);
    return `data:image/${checkedFormat(bytes, { file, line: element.line })};base64,${base64}`;
  }

  function markupOf(element: XmlElement, outerStyle: CssStyle, inHidden: boolean): string {
    const { name, attributes, children, text } = element;
    const declared = declaredBy(element);
    const style = computedStyle(declared, outerStyle);
    // An element with a prefix is not SVG, and usually holds an editor's own data.
    if (name.includes(':') || name === 'script' || name === 'foreignObject') return '';
    const hidden = inHidden || style.display === 'none';
    if (TEXTS.includes(name)) return hidden || !textOf(element).trim() ? '' : refuse(element);
    if (name === 'image' && hidden && !hrefOf(element)?.startsWith('data:')) return '';

    const resolved = [...declared]
      .filter(([property]) => PRESENTATION_ATTRIBUTES.has(property))
      .map(([property, { value }]) => `${property}:${plainValue(property, value, style)} !important`);
    const written = {
      ...Object.fromEntries(Object.entries(attributes).filter(([key]) => !/:|^xmlns$/.test(key))),
      ...(element === root && { x: '0', y: '0', width: String(page.width), height: String(page.height) }),
      href: linkOf(element),
      style: [attributes.style ?? '', ...resolved].join(';'),
    };
    const pairs = Object.entries(written).map(([key, value]) => (value ? ` ${key}="${escapeMarkup(value)}"` : ''));
    const inside =
      name === 'style' ? escapeMarkup(text) : children.map((child) => markupOf(child, style, hidden)).join('');
    return `<${name}${pairs.join('')}>${inside}</${name}>`;
  }

  return markupOf(root, {}, false);
}

/** Resolves variables and writes colours as `rgba()`, since sharp draws newer CSS colours as black. */
function plainValue(property: string, typed: string, style: CssStyle): string {
  const value = /\bvar\(/i.test(typed) ? style[property] || 'inherit' : typed;
  // The current colour may come from a `use`, so it is left to the rasteriser.
  const parsed = COLOUR_PROPERTIES.includes(property) && !/^currentcolor$/i.test(value) && inkOf(value, style);
  return parsed ? `rgba(${toRgb(parsed.colour).map((channel) => Math.round(channel * 255))},${parsed.opacity})` : value;
}
