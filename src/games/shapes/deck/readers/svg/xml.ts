import { SaxesParser } from 'saxes';
import { fail, unlessThrown } from '../../../../../engine/core/problem.ts';
import { quotable } from '../../../../../engine/language/suggest.ts';
import type { Budget } from './budget.ts';
import { DRAWING } from './words.ts';

export interface XmlElement {
  /** The name of an SVG element has no prefix. Any other has one, which for HTML is `html:`. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent?: XmlElement;
  readonly children: XmlElement[];
  /** The element's own text, without that of its children. */
  text: string;
  readonly line: number;
  /** The opening tag as written, and where in the file it starts. */
  readonly tag: string;
  readonly start: number;
}

export interface XmlDocument {
  readonly root: XmlElement;
  readonly elements: readonly XmlElement[];
  /** Sources of styles that we do not read: linked style sheets, and the default attributes of a DTD. */
  readonly outsideStyles: readonly { readonly link: string; readonly line: number }[];
  /** The element that `#id` or `url(#id)` names. Nothing outside the file is ever looked up. */
  find(reference: string | undefined): XmlElement | undefined;
}

export function parseXml(text: string, budget: Budget): XmlDocument {
  const { file } = budget;
  const parser = new SaxesParser();
  const elements: XmlElement[] = [];
  const open: XmlElement[] = [];
  const outsideStyles: { link: string; line: number }[] = [];
  let line = 1;
  const addText = (more: string): void => {
    const element = open.at(-1);
    if (element) element.text += more;
  };
  parser.on('error', ({ message }) => {
    // Allow blank lines before the XML declaration, since they do no harm.
    if (message.includes('declaration must be at the start')) return;
    const reason = quotable(message.replace(/^[\d:]+ |\.$/g, ''));
    fail('syntax', DRAWING.syntax({ reason }), { file, line: parser.line });
  });
  parser.on('doctype', (doctype) => {
    declareEntities(doctype, parser, budget);
    if (/<!ATTLIST\s+\S+\s+(?!\s|xmlns)/.test(doctype)) outsideStyles.push({ link: '<!ATTLIST>', line: parser.line });
  });
  parser.on('processinginstruction', ({ target, body }) => {
    if (target === 'xml-stylesheet') outsideStyles.push({ link: `<?${target} ${body}?>`, line: parser.line });
  });
  parser.on('opentagstart', () => {
    // A line break right after the name has already been counted.
    line = parser.column === 0 ? parser.line - 1 : parser.line;
  });
  parser.on('attribute', () => budget.spend('steps', 25, line));
  parser.on('opentag', ({ name: typed, attributes }) => {
    budget.requireWithinLimit('elements', elements.length, line);
    budget.requireWithinLimit('depth', open.length, line);
    const start = text.lastIndexOf('<', parser.position - 1);
    const tag = text.slice(start, parser.position);
    const parent = open.at(-1);
    const name = plainName(typed, attributes, open);
    const element = { name, attributes, parent, children: [], text: '', line, tag, start };
    parent?.children.push(element);
    elements.push(element);
    open.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => open.pop());
  parser.write(text).close();
  const [root] = elements;
  if (root?.name !== 'svg') fail('syntax', DRAWING.syntax({ reason: 'no <svg>' }), { file, line: 1 });
  const byId = new Map(elements.toReversed().map((element) => [element.attributes.id, element]));
  const find = (reference = ''): XmlElement | undefined => {
    const id = /^(?:url\(["'\s]*)?#([^"')]+)/i.exec(reference.trim())?.[1]?.trim();
    return id ? (byId.get(id) ?? byId.get(unlessThrown(() => decodeURIComponent(id)) ?? id)) : undefined;
  };
  return { root, elements, outsideStyles, find };
}

/** A file that declares no namespace is taken for SVG, as it is inside a web page. */
function plainName(name: string, attributes: XmlElement['attributes'], open: readonly XmlElement[]): string {
  const colon = name.indexOf(':');
  const [key, local] = [colon < 0 ? 'xmlns' : `xmlns:${name.slice(0, colon)}`, name.slice(colon + 1)];
  const space = attributes[key] ?? open.findLast((outer) => key in outer.attributes)?.attributes[key];
  if (space === undefined ? /^xmlns(:svg)?$/.test(key) : space === 'http://www.w3.org/2000/svg') return local;
  return space === 'http://www.w3.org/1999/xhtml' ? `html:${local}` : colon < 0 ? `other:${name}` : name;
}

/**
 * Defines the entities that stand for plain text, which Illustrator writes. An entity that names a file or holds markup
 * is left undefined, so using it is an error.
 */
function declareEntities(doctype: string, parser: SaxesParser, budget: Budget): void {
  for (const [, name = '', double, single] of doctype.matchAll(/<!ENTITY\s+([\w.:-]+)\s+(?:"([^"<]*)"|'([^'<]*)')/g)) {
    budget.spend('styles', 1, parser.line);
    const value = (double ?? single ?? '').replace(/&([\w.:-]+);/g, (whole, inner) => parser.ENTITIES[inner] ?? whole);
    const get = (): string => {
      budget.spend('characters', value.length + 16, parser.line);
      return value;
    };
    Object.defineProperty(parser.ENTITIES, name, { get, configurable: true });
  }
}

export function hrefOf({ attributes }: XmlElement): string | undefined {
  return attributes.href ?? Object.entries(attributes).find(([name]) => name.endsWith(':href'))?.[1];
}

export function textOf({ text, children }: XmlElement): string {
  return text + children.map(textOf).join('');
}

/** The text of the element's own `<title>`, unless it has none or a blank one. */
export function titleOf({ children }: XmlElement): string | undefined {
  const title = children.find(({ name }) => name === 'title');
  return (title && textOf(title).replace(/\s+/g, ' ').trim()) || undefined;
}

/** Names an element in a message, such as: <rect id="rect7"> "door". */
export function elementName({ name, attributes: { id, 'inkscape:label': label } }: XmlElement): string {
  return `<${quotable(name)}${id ? ` id="${quotable(id)}"` : ''}>${label ? ` "${quotable(label)}"` : ''}`;
}

/** Reads a boolean attribute. It is true if it is present, unless its value is "false", "no" or "0". */
export function isOn(value: string | undefined): boolean {
  return value !== undefined && !/^(false|no|0)$/i.test(value.trim());
}
