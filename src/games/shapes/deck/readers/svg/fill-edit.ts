import type { Span } from '../../../../../engine/deck/source.ts';
import type { ColourSpot } from '../../../picture/picture.ts';
import { inlineDeclarations } from './cascade.ts';
import type { Declaration } from './properties.ts';
import type { XmlElement } from './xml.ts';

/** Where to write a colour so that it becomes the element's fill, given the declaration that wins now. */
export function fillSpot(element: XmlElement, winner: Declaration | undefined): ColourSpot {
  const { tag, start } = element;
  const spot = (span: Span, before = '', after = ''): ColourSpot => ({
    start: start + span.start,
    end: start + span.end,
    around: [before, after],
  });
  const afterName = at(tag.search(/[\s/>]/));
  if (!winner) return spot(afterName, ' fill="', '"');
  const attribute = valueSpan(tag, winner.from === 'attribute' ? 'fill' : 'style');
  if (attribute && winner.from === 'attribute') return spot(attribute);

  const priority = winner.important ? ' !important' : '';
  if (!attribute) return spot(afterName, ' style="fill:', `${priority}"`);
  const style = tag.slice(attribute.start, attribute.end);
  const own = [...inlineDeclarations(style)].findLast(
    ({ name, value, important }) => name === 'fill' && value === winner.value && important === winner.important,
  );
  if (own) return spot({ start: attribute.start + own.at, end: attribute.start + own.at + own.value.length });
  // If the style has an `&`, its final semicolon may end an XML entity and not a declaration, so another one is added.
  return spot(at(attribute.end), /^[^&]*;\s*$|^\s*$/.test(style) ? 'fill:' : ';fill:', priority);
}

function at(offset: number): Span {
  return { start: offset, end: offset };
}

function valueSpan(tag: string, wanted: string): Span | undefined {
  for (const match of tag.matchAll(/\s([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g)) {
    const [whole, name, quoted = ''] = match;
    const end = match.index + whole.length;
    if (name === wanted) return { start: end - quoted.length + 1, end: end - 1 };
  }
  return undefined;
}
