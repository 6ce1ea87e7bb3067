import { CORE_SCHEMA } from 'js-yaml';
import { fail } from '../core/problem.ts';
import type { KeyPath } from '../deck/source.ts';
import { isMap } from './fields.ts';
import { withPlainSpaces, type YamlEntry, type YamlNode, yamlTree } from './yaml-tree.ts';

/** A YAML text cut into its values and what stands between them, so that it can be put together again byte for byte. */
export interface YamlLayout {
  before: string;
  root?: LayoutNode;
  after: string;
}

export type LayoutNode = Leaf | Collection;

export interface Leaf {
  readonly kind: 'leaf';
  readonly text: string;
  /** For an alias: the node that it refers to, and that node's path. */
  readonly anchor?: { readonly node: LayoutNode; readonly path: KeyPath };
}

export interface Collection {
  readonly kind: 'map' | 'list';
  readonly items: Item[];
  /** The text before, between and after the items. Only a collection in brackets has it. */
  gaps?: string[];
  readonly column: number;
  /** Comment lines that were left behind when the item below them was removed from the end. */
  tail: string;
}

export interface Item {
  readonly key?: string;
  /** The comment lines and blank lines above the item. */
  above: string;
  /** The dash, or the key and its colon, up to the value. */
  head: string;
  node: LayoutNode;
  /** The rest of the line. */
  after: string;
  /**
   * The item's column in the original text. If it moves to another column, all its lines are shifted by the difference.
   */
  readonly column: number;
}

/** A part of the layout, and the stretch of the text that it was cut from. */
interface Cut<T> {
  readonly part: T;
  readonly start: number;
  readonly end: number;
}

const BLANK = /(?:\s|#.*)*/y;
const BLANK_OR_COMMA = /(?:[\s,]|#.*)*/y;
const REST_OF_LINE = /.*/y;

/** The text must be valid YAML. */
export function layoutOf(source: string): YamlLayout {
  const text = withPlainSpaces(source);
  /** The layout and path of each node so far, so that an alias can point to them. */
  const done = new Map<YamlNode | undefined, Leaf['anchor']>();

  const past = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return from + (pattern.exec(text)?.[0].length ?? 0);
  };
  const lineStart = (at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);

  /** `from` is where the node may start at the earliest: after its dash or its colon. */
  function cutNode(node: YamlNode, from: number, path: KeyPath): Cut<LayoutNode> {
    const cut = node.entries ? cutCollection(node, node.entries, path) : cutLeaf(node, from);
    done.set(node, { node: cut.part, path });
    return cut;
  }

  function cutLeaf({ form, start, end, marksEnd, target }: YamlNode, from: number): Cut<Leaf> {
    const between = (start: number, end: number): Cut<Leaf> => ({
      part: { kind: 'leaf', text: source.slice(start, end), anchor: done.get(target) },
      start,
      end,
    });
    const afterMarks = Math.max(from, marksEnd);
    if (form === 'empty') return between(afterMarks, afterMarks);
    if (form === 'quoted') return between(start - 1, end + 1);
    if (form === 'block-text') return between(past(BLANK, afterMarks), text.slice(0, end).trimEnd().length);
    return between(start, end);
  }

  function cutItem(entry: YamlEntry, start: number, inFlow: boolean, path: KeyPath, index: number): Cut<Item> {
    let key: string | undefined;
    let from = inFlow ? start : start + 1;
    if (entry.key) {
      key = entry.key.typed ?? '';
      const { end } = cutNode(entry.key, start, path);
      from = text[past(BLANK, end)] === ':' ? past(BLANK, end) + 1 : end;
    }
    const value = cutNode(entry.node, from, [...path, key ?? index]);
    const end = inFlow || isBlock(value.part) ? value.end : past(REST_OF_LINE, value.end);
    const [head, after] = [source.slice(start, value.start), source.slice(value.end, end)];
    return { part: { key, above: '', head, node: value.part, after, column: start - lineStart(start) }, start, end };
  }

  function cutCollection(
    { form, start: first }: YamlNode,
    entries: readonly YamlEntry[],
    path: KeyPath,
  ): Cut<Collection> {
    const kind = form === 'map' ? 'map' : 'list';
    const inFlow = text[first] === (kind === 'map' ? '{' : '[');
    const items: Item[] = [];
    const gaps: string[] = [];
    // The comments above a list's first item belong to that item. Those above a map's first key do not, since they may
    // describe the whole file.
    const lead = inFlow || kind === 'map' ? '' : (/(?<=\n)(?: *#.*\r?\n)+ *$/.exec(text.slice(0, first))?.[0] ?? '');
    const start = first - lead.trimStart().length;
    let end = first;
    for (const entry of entries) {
      const from = inFlow ? past(BLANK_OR_COMMA, items.length ? end : first + 1) : past(BLANK, end);
      const cut = cutItem(entry, from, inFlow, path, items.length);
      if (inFlow) gaps.push(source.slice(end, from));
      else if (items.length) cut.part.above = source.slice(text.indexOf('\n', end) + 1, lineStart(from));
      else cut.part.above = source.slice(first - lead.length, lineStart(first));
      items.push(cut.part);
      end = cut.end;
    }
    if (inFlow) {
      const close = past(BLANK_OR_COMMA, items.length ? end : first + 1) + 1;
      gaps.push(source.slice(end, close));
      end = close;
    }
    const column = first - lineStart(first);
    return { part: { kind, items, gaps: inFlow ? gaps : undefined, column, tail: '' }, start, end };
  }

  const tree = yamlTree(
    text,
    (key) => key,
    (code, advice) => fail(code, advice),
  );
  if (!tree?.entries) return { before: source, after: '' };
  const { part: root, start, end } = cutNode(tree, 0, []);
  return { before: source.slice(0, start), root, after: source.slice(end) };
}

export function isBlock(node: LayoutNode): boolean {
  return node.kind !== 'leaf' && !node.gaps;
}

/** The comments of an item: those above it, beside it and inside it. */
export function commentsOf({ above, head, node, after }: Item): string[] {
  const afterKey = head.replace(/^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/, '');
  return [...commentsIn(above), ...commentsIn(afterKey), ...commentsInside(node), ...commentsIn(after)];
}

export function commentsInside(node: LayoutNode): string[] {
  if (node.kind === 'leaf') return commentsIn(/^[|>].*/.exec(node.text)?.[0]);
  const { items, gaps = [], tail } = node;
  return [
    ...items.flatMap((item, index) => [...commentsIn(gaps[index]), ...commentsOf(item)]),
    ...commentsIn(gaps.at(-1)),
    ...commentsIn(tail),
  ];
}

/** The comments in a stretch of text that holds no quoted text. */
export function commentsIn(text = ''): string[] {
  return text.match(/(?<=^|\s)#.*/g) ?? [];
}

/** Joins a layout into text again. `leafText` gives the text of each leaf, and so can replace it. */
export function textOf({ before, root, after }: YamlLayout, newline: string, leafText: (leaf: Leaf) => string): string {
  const ofItem = ({ head, node, after }: Item): string => head + ofNode(node) + after;

  function ofNode(node: LayoutNode): string {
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
  if (Array.isArray(value)) return `[${value.map((each) => inline(each, json || isProse(each))).join(', ')}]`;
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

/**
 * Whether a value is a text that a person wrote, and not an id or a file's name. In a list, such a text gets a line of
 * its own, or else quotes, so that a comma which is later typed into it cannot split it.
 */
function isProse(value: unknown): boolean {
  return typeof value === 'string' && /^\p{Lu}|\s|\P{ASCII}/u.test(value);
}

function keyText(key: string, json: boolean): string {
  return !json && /^[1-9]\d{0,8}$/.test(key) ? key : inline(key, json);
}

/**
 * The lines of one item in block style: an item of a map or, if `key` is undefined, of a list. In a list of maps, each
 * map starts a new line.
 */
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
  if (Array.isArray(value)) return value.flat().some((each) => isMap(each) || isProse(each));
  const inner = isMap(value) ? Object.values(value) : [];
  return inner.length > 0 && (inner.some(needsLines) || inner.every(isMap));
}
