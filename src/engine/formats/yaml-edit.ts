import { parseNumber } from '../core/length.ts';
import { collectingProblems, fail } from '../core/problem.ts';
import type { KeyPath, SourceFile } from '../deck/source.ts';
import { decode, encode } from './encoding.ts';
import { isMap } from './fields.ts';
import { YAML_EDITING } from './words.ts';
import { parseYaml, plainKey } from './yaml.ts';
import {
  asLines,
  type Collection,
  commentsIn,
  commentsInside,
  commentsOf,
  type Item,
  inline,
  isBlock,
  type LayoutNode,
  type Leaf,
  layoutOf,
  textOf,
  type YamlLayout,
} from './yaml-layout.ts';

/**
 * One change to a file. `set` creates any maps that are missing along its path, and removes the key if the value is
 * undefined. The path of `insert` and the `to` of `move` end in the index that the item will have. `to` is counted
 * after the item has been taken from its old place.
 *
 * Only `remove` deletes comments: those beside and inside its item. Any other comment that loses its place gets a line
 * of its own nearby.
 */
export type YamlEdit =
  | { readonly set: KeyPath; readonly value: unknown }
  | { readonly remove: KeyPath }
  | { readonly insert: KeyPath; readonly value: unknown }
  | { readonly move: KeyPath; readonly to: KeyPath };

/** The file after the edits, in its own encoding unless that lacks one of the new letters. */
export function editYamlFile(file: SourceFile, edits: readonly YamlEdit[]): Uint8Array {
  const decoded = decode(file);
  return encode(editYaml(decoded.text, edits, file.name), decoded);
}

/**
 * Applies the edits in order to a YAML or JSON text, and leaves every other byte as it was. An edit changes only the
 * value at its path, so an alias of that value is replaced by a copy of the old value. The result is parsed again, and
 * this fails if it does not hold exactly the expected data. `name` is the file's name.
 */
export function editYaml(text: string, edits: readonly YamlEdit[], name = ''): string {
  const read = (each: string): unknown => parseYaml({ name, bytes: new TextEncoder().encode(each) }).value;
  const isEmpty = /^(?:\s|#.*(?!.)|---)*$/.test(text);
  const original = isEmpty ? {} : read(text);
  const json = /\.json$/i.test(name) || /^\s*\{\s*"/.test(text);
  const editor = new Editor(isEmpty && json ? '{}\n' : text, original, json);
  for (const edit of edits) editor.apply(edit);
  const wanted = canonical(editor.data);
  if (wanted === canonical(original)) return text;
  for (const unshare of [false, true]) {
    const result = editor.text(unshare);
    if (collectingProblems([], () => canonical(read(result))) === wanted) return result;
  }
  return fail('syntax', YAML_EDITING.unsafe(), { file: name });
}

/** Applies an edit to plain data. It returns a copy, and does not change `data`. */
export function editedData<T>(data: T, edit: YamlEdit): T {
  if ('move' in edit)
    return editedData(editedData(data, { remove: edit.move }), { insert: edit.to, value: valueAt(data, edit.move) });
  const path = 'set' in edit ? edit.set : 'insert' in edit ? edit.insert : edit.remove;
  const value = 'value' in edit ? withoutUndefined(edit.value) : undefined;
  if (value === undefined && valueAt(data, path) === undefined) return data;
  const change = (holder: unknown, [key, ...rest]: KeyPath): unknown => {
    if (key === undefined) return value;
    const inner = change(valueAt(holder, [key]), rest);
    if (typeof key === 'string') {
      const map = { ...(isMap(holder) && holder), [key]: inner };
      if (inner === undefined) delete map[key];
      return map;
    }
    const replaced = 'insert' in edit && rest.length === 0 ? 0 : 1;
    return (Array.isArray(holder) ? holder : []).toSpliced(key, replaced, ...(inner === undefined ? [] : [inner]));
  };
  return change(data, path) as T;
}

export function valueAt(data: unknown, path: KeyPath): unknown {
  return path.reduce(
    (holder, key) =>
      typeof holder === 'object' && holder && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined,
    data,
  );
}

/** Without the keys whose value is undefined. */
function withoutUndefined(value: unknown): unknown {
  return typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
}

function plainPath(path: KeyPath): KeyPath {
  return path.map((key) => (typeof key === 'string' ? plainKey(key) : key));
}

function canonical(data: unknown): string {
  const sorted = (map: object): [string, unknown][] =>
    Object.entries(map)
      .map(([key, each]): [string, unknown] => [plainKey(key), each])
      .sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify(data, (_, value) => (isMap(value) ? Object.fromEntries(sorted(value)) : value));
}

/** Keeps a text's layout in step with its data. */
class Editor {
  data: unknown;
  private readonly layout: YamlLayout;
  private readonly newline: string;
  private readonly touched = new Set<LayoutNode>();

  constructor(
    text: string,
    private readonly original: unknown,
    private readonly json: boolean,
  ) {
    this.data = original;
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
    this.layout = layoutOf(text);
    if (this.layout.root) return;
    const before = /[^\n]$/.test(text) ? text + this.newline : text;
    this.layout = { before, root: { kind: 'map', items: [], column: 0, tail: '' }, after: this.newline };
  }

  text(unshare: boolean): string {
    return textOf(this.layout, this.newline, (leaf: Leaf) =>
      unshare && leaf.anchor && (this.touched.has(leaf) || this.touched.has(leaf.anchor.node))
        ? inline(valueAt(this.original, plainPath(leaf.anchor.path)) ?? null, this.json)
        : leaf.text,
    );
  }

  apply(edit: YamlEdit): void {
    if ('move' in edit) {
      const value = valueAt(this.data, plainPath(edit.move));
      if (value !== undefined) this.insert(edit.to, value, this.remove(edit.move, 'move'));
    } else if ('insert' in edit) this.insert(edit.insert, withoutUndefined(edit.value));
    else if ('remove' in edit) this.remove(edit.remove, 'delete');
    else if (edit.value === undefined) this.remove(edit.set, 'stay');
    else this.set(edit.set, withoutUndefined(edit.value));
  }

  private indexIn({ kind, items }: Collection, key: string | number): number {
    if (typeof key === 'number') return kind === 'list' && key < items.length ? key : -1;
    return items.findIndex((item) => item.key !== undefined && plainKey(item.key) === plainKey(key));
  }

  /** The deepest collection along `path` that is written out in the text, and the number of keys that lead to it. */
  private deepestCollection(path: KeyPath): [holder: Collection, depth: number] {
    let holder = this.layout.root as Collection;
    for (let depth = 0; ; depth++) {
      this.touched.add(holder);
      const key = path[depth] as string | number;
      const inner = holder.items[this.indexIn(holder, key)]?.node;
      const wanted = typeof path[depth + 1] === 'number' ? 'list' : 'map';
      if (depth >= path.length - 1 || inner?.kind !== wanted || inner.items.length === 0) return [holder, depth];
      holder = inner;
    }
  }

  private touch(node: LayoutNode): void {
    this.touched.add(node);
    if (node.kind !== 'leaf') for (const item of node.items) this.touch(item.node);
  }

  private set(path: KeyPath, value: unknown): void {
    const old = valueAt(this.data, plainPath(path));
    if (old !== undefined && canonical(old) === canonical(value)) return;
    // A number such as 1.50 is read as text, and keeps its spelling.
    if (typeof old === 'string' && parseNumber(old) === value) return;
    if (isMap(old) && isMap(value) && Object.keys(value).length > 0) {
      for (const [key, each] of Object.entries(value)) this.set([...path, key], each);
      const kept = plainPath(Object.keys(value));
      for (const key of Object.keys(old)) if (!kept.includes(key)) this.remove([...path, key], 'stay');
    } else if (Array.isArray(old) && Array.isArray(value) && old.length === value.length) {
      for (const [index, each] of value.entries()) this.set([...path, index], each);
    } else {
      this.data = editedData(this.data, { set: plainPath(path), value });
      this.write(path);
    }
  }

  /**
   * Writes the data at `path` into the layout. If its parents are not all written out, the outermost missing one is
   * written whole.
   */
  private write(path: KeyPath): void {
    const [holder, depth] = this.deepestCollection(path);
    const key = path[depth] as string | number;
    const value = valueAt(this.data, plainPath(path.slice(0, depth + 1)));
    const index = this.indexIn(holder, key);
    const old = holder.items[index];
    const fresh = this.itemFor(holder, old?.key ?? key, value);
    if (!old) {
      this.add(holder, holder.items.length, fresh);
      return;
    }
    this.touch(old.node);
    if (isBlock(old.node) || isBlock(fresh.node)) {
      const above = old.above + this.asCommentLines(commentsOf({ ...old, above: '' }), old.column);
      holder.items[index] = { ...fresh, above: above.replace(new RegExp(`^ {0,${old.column}}`, 'gm'), '') };
    } else {
      if (/\S$/.test(old.head) && old.node.kind === 'leaf' && old.node.text === '') old.head += ' ';
      this.keepComments(path, commentsInside(old.node));
      old.node = fresh.node;
    }
  }

  private insert(path: KeyPath, value: unknown, moved?: Item): void {
    this.data = editedData(this.data, { insert: plainPath(path), value });
    const [holder, depth] = this.deepestCollection(path);
    const isWrittenOut = depth === path.length - 1;
    const fits = isWrittenOut && moved && Boolean(holder.gaps) === (moved.head === '');
    if (isWrittenOut) this.add(holder, path[depth] as number, fits ? moved : this.itemFor(holder, 0, value));
    else this.write(path);
    if (moved && !fits) this.keepComments(path, commentsOf(moved));
  }

  /**
   * Removes an item. `comments` says what becomes of those beside and inside it. The comments above it may describe
   * several items, so they stay unless the item moves.
   */
  private remove(path: KeyPath, comments: 'delete' | 'stay' | 'move'): Item | undefined {
    if (valueAt(this.data, plainPath(path)) === undefined) return undefined;
    this.data = editedData(this.data, { remove: plainPath(path) });
    const [holder, depth] = this.deepestCollection(path);
    const { items, gaps } = holder;
    const isMerged = items.some(({ key }) => key === '<<') && depth > 0;
    if (depth < path.length - 1 || isMerged) {
      this.write(path.slice(0, depth < path.length - 1 ? depth + 1 : depth));
      return undefined;
    }
    const index = this.indexIn(holder, path[depth] as string | number);
    const [item] = index < 0 ? [] : items.splice(index, 1);
    if (!item) return undefined;
    this.touch(item.node);
    const staying = comments === 'stay' ? commentsOf({ ...item, above: '' }) : [];
    if (gaps) {
      const dropped = items.length > 0 ? gaps.splice(Math.min(index + 1, items.length), 1) : gaps;
      if (items.length === 0) holder.gaps = [holder.kind === 'map' ? '{}' : '[]'];
      this.keepComments(path, [...staying, ...dropped.flatMap((gap) => commentsIn(gap))]);
      return item;
    }
    const lines = item.above + this.asCommentLines(staying, item.column);
    if (comments !== 'move' && lines.includes('#')) {
      const next = items[index];
      if (next) next.above = lines + next.above;
      else holder.tail = lines + holder.tail;
    }
    if (items.length === 0 && depth > 0) this.writeEmptyBrackets(path.slice(0, depth), holder);
    return item;
  }

  /** Writes comments above the deepest item along `path` that starts a line, or else at the top of the file. */
  private keepComments(path: KeyPath, comments: readonly string[]): void {
    if (comments.length === 0) return;
    let item: Item | undefined;
    let node = this.layout.root;
    for (const key of path) {
      const inner = node && node.kind !== 'leaf' && !node.gaps ? node.items[this.indexIn(node, key)] : undefined;
      if (!inner) break;
      item = inner;
      node = inner.node;
    }
    if (item) item.above += this.asCommentLines(comments, item.column);
    else this.layout.before = this.asCommentLines(comments, 0) + this.layout.before;
  }

  private asCommentLines(comments: readonly string[], column: number): string {
    return comments.map((comment) => ' '.repeat(column) + comment + this.newline).join('');
  }

  /** Writes an emptied collection as `{}` or `[]`. Without the brackets it would be read as null. */
  private writeEmptyBrackets(path: KeyPath, { kind, tail }: Collection): void {
    const [holder, depth] = this.deepestCollection(path);
    const item = holder.items[this.indexIn(holder, path[depth] as string | number)] as Item;
    const [, head = '', comments = ''] = /^(.*?)((?:\s+#[\s\S]*?)?)\s*$/.exec(item.head) ?? [];
    item.head = `${head} `;
    item.node = { kind, items: [], gaps: [kind === 'map' ? '{}' : '[]'], column: 0, tail: '' };
    item.after = comments + (tail.trim() && this.newline + tail.trimEnd());
  }

  private add(holder: Collection, index: number, item: Item): void {
    const { items, gaps } = holder;
    if (gaps && items.length === 0) holder.gaps = holder.kind === 'map' ? ['{ ', ' }'] : ['[', ']'];
    else if (gaps) {
      const model = gaps[Math.min(1, items.length - 1)] as string;
      const separator = `,${/\r?\n[ \t]*$/.exec(model)?.[0] ?? ' '}`;
      gaps.splice(Math.max(1, Math.min(index, items.length)), 0, separator);
    }
    items.splice(index, 0, item);
  }

  private itemFor(holder: Collection, key: string | number, value: unknown): Item {
    const name = holder.kind === 'map' ? String(key) : undefined;
    const text = holder.gaps
      ? inline(name === undefined ? [value] : { [name]: value }, this.json)
      : asLines(name, value).join(this.newline);
    return (layoutOf(text).root as Collection).items[0] as Item;
  }
}
