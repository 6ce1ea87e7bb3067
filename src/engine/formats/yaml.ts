import {
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from 'js-yaml';
import { parseNumber } from '../core/length.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { type Advice, fail } from '../core/problem.ts';
import { type KeyPath, lineFinder, type Parsed, type SourceFile, type Span } from '../deck/source.ts';
import { quotable } from '../language/suggest.ts';
import { decode } from './encoding.ts';
import { isMap } from './fields.ts';
import { READING } from './words.ts';
import { slipBehind } from './yaml-slips.ts';

/** A group of entries is a map that holds a list. The rest is room for the keys above and below the groups. */
const MOST_DEPTH = 2 * LIMITS.nesting + 6;

/** Lines that are not YAML, and that its parser would blame on something else. */
const FOREIGN_LINES = [
  [/^```/m, READING.fence],
  [/^[ \t]*\/[/*]/m, READING.slashComment],
] as const;

/** Most words start with a letter that no number, truth value or null does. */
const SURELY_A_WORD = /^[a-eg-mo-su-z]/;

/** What a value without quotes stands for. The schema, which tries each of its types in turn, is seldom needed. */
function meaningOf(typed: string): unknown {
  if (SURELY_A_WORD.test(typed)) return typed;
  const number = Number(typed);
  if (Number.isFinite(number) && String(number) === typed) return number;
  // A name such as 007 or 1.10 keeps its zeros. A field that wants a number still reads it as one.
  return parseNumber(typed) === undefined ? CORE_SCHEMA.resolveImplicitScalarTag(typed).value : typed;
}

interface Located extends Span {
  readonly value: unknown;
  /** How many values this one stands for, and how deep they go, with aliases expanded. */
  readonly weight: number;
  readonly depth: number;
  readonly children?: ReadonlyMap<string | number, Located>;
  keyStart?: number;
}

/** Keys are read whatever their case, and in either spelling of "colour". */
export function plainKey(key: string): string {
  const lower = key.trim().toLowerCase();
  return lower === 'color' ? 'colour' : lower === 'colors' ? 'colours' : lower;
}

/** Reads YAML or JSON, and keeps the place of every value. Fails on a file that cannot be read. */
export function parseYaml(file: SourceFile, keyOf: (key: string) => string = plainKey): Parsed {
  if (file.bytes.length > LIMITS.yamlBytes) fail('limit', pastLimit('yamlBytes'), { file: file.name });
  // Text pasted from a web page has no-break spaces. One space for each keeps every offset.
  const text = decode(file.bytes, file.encoding).text.replace(/[\u00a0\u202f]/g, ' ');
  const lineAt = lineFinder(text);
  const refuse = (code: string, advice: Advice, offset: number): never =>
    fail(code, advice, { file: file.name, line: lineAt(offset) });
  for (const [pattern, advice] of FOREIGN_LINES) {
    const offset = text.search(pattern);
    if (offset >= 0) refuse('syntax', advice(), offset);
  }
  const root = new TreeBuilder(text, eventsOf(text, refuse), keyOf, refuse).document();

  const find = (path: KeyPath): [Located, boolean] => {
    let node = root;
    for (const key of path) {
      const child = node.children?.get(key);
      if (!child) return [node, false];
      node = child;
    }
    return [node, true];
  };
  return {
    value: root.value,
    placeOf(path) {
      const [node] = find(path);
      return { file: file.name, line: lineAt(node.keyStart ?? node.start) };
    },
    spanOf(path) {
      const [node, found] = find(path);
      return found ? { start: node.start, end: node.end } : undefined;
    },
  };
}

type Refuse = (code: string, advice: Advice, offset: number) => never;

function eventsOf(text: string, refuse: Refuse): Event[] {
  try {
    return parseEvents(text, { maxDepth: MOST_DEPTH + 4 });
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown;
    const offset = Math.min(thrown.mark?.position ?? 0, text.trimEnd().length);
    if (/maxDepth/i.test(thrown.reason)) return refuse('limit', pastLimit('nesting'), offset);
    if (/tab characters/.test(thrown.reason)) return refuse('syntax', READING.tabs(), offset);
    const slip = slipBehind(text, offset, thrown.reason);
    return refuse('syntax', slip?.advice ?? READING.syntax({ reason: thrown.reason }), slip?.offset ?? offset);
  }
}

/** js-yaml's own constructor drops positions, so values are put together from its events here. */
class TreeBuilder {
  private next = 0;
  private offset = 0;
  /** An anchor maps to undefined while its own value is still being read. */
  private readonly anchors = new Map<string, Located | undefined>();

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
    private readonly keyOf: (key: string) => string,
    private readonly refuse: Refuse,
  ) {}

  document(): Located {
    const documents: Located[] = [];
    while (this.events[this.next++]?.type === EVENT_ID.DOCUMENT) {
      while (!this.atEnd()) documents.push(this.node());
    }
    const [first, second] = documents.filter(({ value }) => value !== null);
    if (second) this.refuse('syntax', READING.manyDocuments(), second.start);
    return first ?? this.refuse('syntax', READING.empty(), 0);
  }

  private atEnd(): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  private node(): Located {
    const event = this.events[this.next++] as Exclude<Event, { type: typeof EVENT_ID.POP | typeof EVENT_ID.DOCUMENT }>;
    const anchor = event.anchorStart < 0 ? undefined : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS)
      return this.alias(anchor ?? '', { start: event.anchorStart - 1, end: event.anchorEnd });
    if (anchor !== undefined) this.anchors.set(anchor, undefined);
    const node =
      event.type === EVENT_ID.SCALAR
        ? this.scalar(event)
        : event.type === EVENT_ID.SEQUENCE
          ? this.list(event.start)
          : this.map(event.start);
    if (anchor !== undefined) this.anchors.set(anchor, node);
    return node;
  }

  private alias(name: string, span: Span): Located {
    if (!this.anchors.has(name)) this.refuse('syntax', READING.unknownAlias({ name: quotable(name) }), span.start);
    const target = this.anchors.get(name) ?? this.refuse('limit', pastLimit('values'), span.start);
    return { ...target, ...span, keyStart: undefined };
  }

  private scalar(event: ScalarEvent): Located {
    const typed = getScalarValue(this.text, event);
    // YAML takes the first word of "!Hola amigo" for a tag, and would drop it.
    if (event.tagStart >= 0 && !this.text.startsWith('!!', event.tagStart))
      this.refuse('syntax', READING.leadingMark({ mark: '!' }), event.tagStart);
    const plain = event.style === SCALAR_STYLE.PLAIN && event.tagStart < 0;
    const value = plain ? meaningOf(typed) : typed;
    if (event.valueStart >= 0) this.offset = event.valueStart;
    return {
      value,
      start: this.offset,
      end: Math.max(this.offset, event.valueEnd),
      weight: 1,
      depth: 0,
      children: undefined,
      keyStart: undefined,
    };
  }

  private list(start: number): Located {
    const children = new Map<number, Located>();
    const items: unknown[] = [];
    while (!this.atEnd()) {
      const item = this.node();
      children.set(items.length, item);
      items.push(item.value);
    }
    return this.collection(items, children, start);
  }

  private map(start: number): Located {
    const children = new Map<string, Located>();
    const merged: Located[] = [];
    while (!this.atEnd()) {
      const keyNode = this.node();
      const key = this.keyOf(keyNode.children ? quotable(keyNode.value) : String(keyNode.value));
      const child = this.node();
      child.keyStart = keyNode.start;
      const bases =
        key !== '<<' ? undefined : Array.isArray(child.value) ? [...(child.children?.values() ?? [])] : [child];
      if (bases?.every((base) => isMap(base.value))) merged.push(...bases);
      // A number with no value is the tail of a decimal comma, which the schema explains better.
      else if (children.has(key) && !(/^\d+$/.test(key) && child.value === null))
        this.refuse('syntax', READING.repeatedKey({ key: quotable(key) }), keyNode.start);
      else children.set(key, child);
    }
    for (const base of merged) {
      for (const [key, child] of base.children ?? []) if (!children.has(String(key))) children.set(String(key), child);
    }
    const value: Record<string, unknown> = {};
    for (const [key, child] of children) {
      if (key === '__proto__') Object.defineProperty(value, key, { value: child.value, enumerable: true });
      else value[key] = child.value;
    }
    return this.collection(value, children, start);
  }

  private collection(value: unknown, children: ReadonlyMap<string | number, Located>, start: number): Located {
    let weight = 1;
    let depth = 1;
    for (const child of children.values()) {
      weight += child.weight;
      depth = Math.max(depth, child.depth + 1);
    }
    if (weight > LIMITS.values) this.refuse('limit', pastLimit('values'), start);
    if (depth > MOST_DEPTH) this.refuse('limit', pastLimit('nesting'), start);
    return { value, start, end: start, weight, depth, children, keyStart: undefined };
  }
}
