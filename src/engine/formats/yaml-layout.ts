import { CORE_SCHEMA, EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE } from 'js-yaml';
import type { KeyPath } from '../deck/source.ts';
import { isMap } from './fields.ts';

/** A YAML text cut into its values and what stands between them, so that it can be put together again byte for byte. */
export interface Layout {
  before: string;
  root?: Written;
  after: string;
}

export type Written = Leaf | Collection;

export interface Leaf {
  readonly kind: 'leaf';
  readonly text: string;
  /** What an alias stands for. */
  readonly anchor?: { readonly node: Written; readonly path: KeyPath };
}

export interface Collection {
  readonly kind: 'map' | 'list';
  readonly items: Item[];
  /** Only in the style with brackets: what stands before, between and after the items. */
  gaps?: string[];
  readonly column: number;
  /** Comment lines that outlived the last item. */
  tail: string;
}

export interface Item {
  readonly key?: string;
  /** Whole lines of comments, and blank ones. */
  above: string;
  /** The dash, or the key and its colon, up to the value. */
  head: string;
  node: Written;
  /** The rest of the line. */
  after: string;
  /** Where it stood when it was read. Its later lines are indented to match. */
  readonly column: number;
}

interface Cut<T> {
  readonly it: T;
  readonly start: number;
  readonly end: number;
}

const BLANK = /(?:\s|#.*)*/y;
const BLANK_OR_COMMA = /(?:[\s,]|#.*)*/y;
const REST_OF_LINE = /.*/y;

/** The text must be valid YAML. */
export function layoutOf(source: string): Layout {
  const text = source.replace(/[\u00a0\u202f]/g, ' ');
  const events = parseEvents(text, {});
  const anchors = new Map<string, Leaf['anchor']>();
  let next = 1;

  const past = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return from + (pattern.exec(text)?.[0].length ?? 0);
  };
  const lineStart = (at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
  const atEnd = (): boolean => events[next]?.type === EVENT_ID.POP && ++next > 0;

  function node(from: number, path: KeyPath): Cut<Written> {
    const event = events[next++] as Exclude<Event, { type: typeof EVENT_ID.POP | typeof EVENT_ID.DOCUMENT }>;
    const name = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    const leaf = (start: number, end: number, anchor?: Leaf['anchor']): Cut<Leaf> => ({
      it: { kind: 'leaf', text: source.slice(start, end), anchor },
      start,
      end,
    });
    if (event.type === EVENT_ID.ALIAS) return leaf(event.anchorStart - 1, event.anchorEnd, anchors.get(name ?? ''));
    const own = Math.max(from, event.anchorEnd, event.tagEnd);
    let cut: Cut<Written>;
    if (event.type !== EVENT_ID.SCALAR)
      cut = collection(event.type === EVENT_ID.MAPPING ? 'map' : 'list', event.start, path);
    else if (event.valueStart < 0) cut = leaf(own, own);
    else if (event.style === SCALAR_STYLE.PLAIN) cut = leaf(event.valueStart, event.valueEnd);
    else if (event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED)
      cut = leaf(event.valueStart - 1, event.valueEnd + 1);
    else cut = leaf(past(BLANK, own), text.slice(0, event.valueEnd).trimEnd().length);
    if (name !== undefined) anchors.set(name, { node: cut.it, path });
    return cut;
  }

  function item(kind: Collection['kind'], start: number, inFlow: boolean, path: KeyPath, index: number): Cut<Item> {
    let key: string | undefined;
    let from = inFlow ? start : start + 1;
    if (kind === 'map') {
      const event = events[next];
      key = event?.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : '';
      const { end } = node(start, path);
      from = text[past(BLANK, end)] === ':' ? past(BLANK, end) + 1 : end;
    }
    const value = node(from, [...path, key ?? index]);
    const end = inFlow || isBlock(value.it) ? value.end : past(REST_OF_LINE, value.end);
    const [head, after] = [source.slice(start, value.start), source.slice(value.end, end)];
    return { it: { key, above: '', head, node: value.it, after, column: start - lineStart(start) }, start, end };
  }

  function collection(kind: Collection['kind'], first: number, path: KeyPath): Cut<Collection> {
    const inFlow = text[first] === (kind === 'map' ? '{' : '[');
    const items: Item[] = [];
    const gaps: string[] = [];
    // The comments above a list's first item are that item's. Those above a map's first key may head the whole file.
    const lead = inFlow || kind === 'map' ? '' : (/(?<=\n)(?: *#.*\r?\n)+ *$/.exec(text.slice(0, first))?.[0] ?? '');
    const start = first - lead.trimStart().length;
    let end = first;
    while (!atEnd()) {
      const from = inFlow ? past(BLANK_OR_COMMA, items.length ? end : first + 1) : past(BLANK, end);
      const cut = item(kind, from, inFlow, path, items.length);
      if (inFlow) gaps.push(source.slice(end, from));
      else if (items.length) cut.it.above = source.slice(text.indexOf('\n', end) + 1, lineStart(from));
      else cut.it.above = source.slice(first - lead.length, lineStart(first));
      items.push(cut.it);
      end = cut.end;
    }
    if (inFlow) {
      const close = past(BLANK_OR_COMMA, items.length ? end : first + 1) + 1;
      gaps.push(source.slice(end, close));
      end = close;
    }
    const column = first - lineStart(first);
    return { it: { kind, items, gaps: inFlow ? gaps : undefined, column, tail: '' }, start, end };
  }

  const first = events[next];
  if (first?.type !== EVENT_ID.MAPPING && first?.type !== EVENT_ID.SEQUENCE) return { before: source, after: '' };
  const { it: root, start, end } = node(0, []);
  return { before: source.slice(0, start), root, after: source.slice(end) };
}

export function isBlock(node: Written): boolean {
  return node.kind !== 'leaf' && !node.gaps;
}

/** `leafText` may put something else in a leaf's place. */
export function textOf({ before, root, after }: Layout, newline: string, leafText: (leaf: Leaf) => string): string {
  const ofItem = ({ head, node, after }: Item): string => head + ofNode(node) + after;

  function ofNode(node: Written): string {
    if (node.kind === 'leaf') return leafText(node);
    const { items, gaps, column, tail } = node;
    if (gaps) return items.map((item, index) => gaps[index] + ofItem(item)).join('') + gaps.at(-1);
    const lines = items.map((item) =>
      shifted(item.above + ' '.repeat(item.column) + ofItem(item), column - item.column),
    );
    if (items.length === 0) lines.push(node.kind === 'map' ? '{}' : '[]');
    return [...lines, ...(tail.trim() ? [tail.trimEnd()] : [])].join(newline).trimStart();
  }
  return before + (root ? ofNode(root) : '') + after;
}

function shifted(lines: string, by: number): string {
  if (by === 0) return lines;
  return by > 0 ? lines.replace(/^(?=.)/gm, ' '.repeat(by)) : lines.replace(new RegExp(`^ {0,${-by}}`, 'gm'), '');
}

/** A value on one line, as people write it: `{ shape: circle, x: 5 }`. */
export function inline(value: unknown, json: boolean): string {
  if (Array.isArray(value)) return `[${value.map((each) => inline(each, json)).join(', ')}]`;
  if (isMap(value)) {
    const pairs = Object.entries(value).map(([key, each]) => `${keyText(key, json)}: ${inline(each, json)}`);
    return pairs.length ? `{ ${pairs.join(', ')} }` : '{}';
  }
  const isPlain =
    typeof value === 'string' &&
    /^\p{L}[\p{L}\p{N} _.'!?/-]*(?<! )$/u.test(value) &&
    CORE_SCHEMA.resolveImplicitScalarTag(value).value === value;
  if (isPlain && !json) return value;
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u007f-\u00a0\u2028\u2029\u202f\ufeff\ufffe\uffff]/g, escaped);
}

function keyText(key: string, json: boolean): string {
  return !json && /^[1-9]\d{0,8}$/.test(key) ? key : inline(key, json);
}

/** One item of a map, or with no key of a list, without brackets round it. A list of maps gets a line for each. */
export function asLines(key: string | undefined, value: unknown): string[] {
  const head = key === undefined ? '-' : `${keyText(key, false)}:`;
  if (!needsLines(value)) return [`${head} ${inline(value, false)}`];
  const lines = Object.entries(value as object).flatMap(([inner, each]) =>
    asLines(Array.isArray(value) ? undefined : inner, each),
  );
  const indented = lines.map((line) => `  ${line}`);
  return key === undefined ? [`- ${lines[0]}`, ...indented.slice(1)] : [head, ...indented];
}

function needsLines(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isMap);
  const inner = isMap(value) ? Object.values(value) : [];
  return inner.length > 0 && (inner.some(needsLines) || inner.every(isMap));
}
