// js-yaml's own constructor drops positions, so values are put together from its events here.

import { CORE_SCHEMA, EVENT_ID, type Event, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { parseNumber } from '../core/length.ts';
import { LIMITS, pastLimit } from '../core/limits.ts';
import type { Span } from '../deck/source.ts';
import { quotable } from '../language/suggest.ts';
import { isMap } from './fields.ts';
import { READING } from './words.ts';
import { eventsOf, MOST_DEPTH, type Refuse } from './yaml-events.ts';

/** A value, and how it was written. The span of a scalar leaves out its quotes, and that of a collection is empty. */
export interface YamlNode extends Span {
  readonly form: 'empty' | 'plain' | 'quoted' | 'block-text' | 'alias' | 'list' | 'map';
  readonly value: unknown;
  /** Where its anchor and its tag end, or -1 if it has neither. */
  readonly marksEnd: number;
  /** How many values this one stands for, and how deep they go, with aliases expanded. */
  readonly weight: number;
  readonly depth: number;
  /** A scalar's text, before it is read as a number or a truth value. */
  readonly typed?: string;
  /** The node that an alias stands for. */
  readonly target?: YamlNode;
  /** A collection's entries as they were written. */
  readonly entries?: readonly YamlEntry[];
  /** The entries by their keys or indexes, including those that come from an alias or from `<<`. */
  readonly children?: ReadonlyMap<string | number, YamlEntry>;
}

export interface YamlEntry {
  /** An entry of a list has none. */
  readonly key?: YamlNode;
  readonly node: YamlNode;
}

/** The tree of a text's one document, or undefined if it holds nothing. `keyOf` gives the spelling in which a key is kept. */
export function yamlTree(text: string, keyOf: (key: string) => string, refuse: Refuse): YamlNode | undefined {
  return new TreeBuilder(text, eventsOf(text, refuse), keyOf, refuse).document();
}

/**
 * Replaces the no-break spaces of text that was pasted from a web page. Each becomes one space, so no offset changes.
 */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u202f]/g, ' ');
}

/** What a value without quotes stands for. */
function meaningOf(typed: string): unknown {
  const number = Number(typed);
  if (Number.isFinite(number) && String(number) === typed) return number;
  // A name such as 007 or 1.10 keeps its zeros. A field that wants a number still reads it as one.
  return parseNumber(typed) === undefined ? CORE_SCHEMA.resolveImplicitScalarTag(typed).value : typed;
}

function formOf({ valueStart, style }: ScalarEvent): YamlNode['form'] {
  if (valueStart < 0) return 'empty';
  if (style === SCALAR_STYLE.PLAIN) return 'plain';
  return style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 'quoted' : 'block-text';
}

class TreeBuilder {
  private next = 0;
  /** Where the latest scalar starts. An empty value has no position of its own, and takes this one. */
  private offset = 0;
  /** An anchor maps to undefined while its own value is still being read. */
  private readonly anchors = new Map<string, YamlNode | undefined>();

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
    private readonly keyOf: (key: string) => string,
    private readonly refuse: Refuse,
  ) {}

  document(): YamlNode | undefined {
    const documents: YamlNode[] = [];
    while (this.events[this.next++]?.type === EVENT_ID.DOCUMENT) {
      while (!this.skipEnd()) documents.push(this.node());
    }
    const [first, second] = documents.filter(({ value }) => value !== null);
    if (second) this.refuse('syntax', READING.manyDocuments(), second.start);
    return first;
  }

  /** Steps over the end of a collection or a document, and says whether one was there. */
  private skipEnd(): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  private node(): YamlNode {
    const event = this.events[this.next++] as Exclude<Event, { type: typeof EVENT_ID.POP | typeof EVENT_ID.DOCUMENT }>;
    const anchor = event.anchorStart < 0 ? undefined : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.alias(anchor ?? '', event.anchorStart - 1, event.anchorEnd);
    if (anchor !== undefined) this.anchors.set(anchor, undefined);
    const marksEnd = Math.max(event.anchorEnd, event.tagEnd);
    const node =
      event.type === EVENT_ID.SCALAR
        ? this.scalar(event, marksEnd)
        : event.type === EVENT_ID.SEQUENCE
          ? this.list(event.start, marksEnd)
          : this.map(event.start, marksEnd);
    if (anchor !== undefined) this.anchors.set(anchor, node);
    return node;
  }

  private alias(name: string, start: number, end: number): YamlNode {
    if (!this.anchors.has(name)) this.refuse('syntax', READING.unknownAlias({ name: quotable(name) }), start);
    const target = this.anchors.get(name) ?? this.refuse('limit', pastLimit('values'), start);
    const { value, weight, depth, children } = target;
    return { form: 'alias', value, start, end, marksEnd: -1, weight, depth, children, target };
  }

  private scalar(event: ScalarEvent, marksEnd: number): YamlNode {
    const typed = getScalarValue(this.text, event);
    // YAML takes the first word of "!Hola amigo" for a tag, and would drop it.
    if (event.tagStart >= 0 && !this.text.startsWith('!!', event.tagStart))
      this.refuse('syntax', READING.leadingMark({ mark: '!' }), event.tagStart);
    const value = event.style === SCALAR_STYLE.PLAIN && event.tagStart < 0 ? meaningOf(typed) : typed;
    if (event.valueStart >= 0) this.offset = event.valueStart;
    const end = Math.max(this.offset, event.valueEnd);
    return { form: formOf(event), value, start: this.offset, end, marksEnd, weight: 1, depth: 0, typed };
  }

  private list(start: number, marksEnd: number): YamlNode {
    const entries: YamlEntry[] = [];
    while (!this.skipEnd()) entries.push({ node: this.node() });
    const children = new Map(entries.entries());
    const value = entries.map(({ node }) => node.value);
    const { weight, depth } = this.sizeWithinLimits(children, start);
    return { form: 'list', value, start, end: start, marksEnd, weight, depth, entries, children };
  }

  private map(start: number, marksEnd: number): YamlNode {
    const entries: Required<YamlEntry>[] = [];
    const children = new Map<string | number, YamlEntry>();
    const merged: YamlNode[] = [];
    while (!this.skipEnd()) {
      const entry = { key: this.node(), node: this.node() };
      entries.push(entry);
      const key = this.keyOf(entry.key.children ? quotable(entry.key.value) : String(entry.key.value));
      const bases = key === '<<' ? mapsToMerge(entry.node) : undefined;
      if (bases) merged.push(...bases);
      // A number with no value is the tail of a decimal comma, which the schema explains better.
      else if (children.has(key) && !(/^\d+$/.test(key) && entry.node.value === null))
        this.refuse('syntax', READING.repeatedKey({ key: quotable(key) }), entry.key.start);
      else children.set(key, entry);
    }
    for (const base of merged) {
      for (const [key, entry] of base.children ?? []) if (!children.has(key)) children.set(key, entry);
    }
    const value: Record<string, unknown> = {};
    for (const [key, { node }] of children) {
      if (key === '__proto__') Object.defineProperty(value, key, { value: node.value, enumerable: true });
      else value[key] = node.value;
    }
    const { weight, depth } = this.sizeWithinLimits(children, start);
    return { form: 'map', value, start, end: start, marksEnd, weight, depth, entries, children };
  }

  private sizeWithinLimits(
    children: ReadonlyMap<unknown, YamlEntry>,
    start: number,
  ): { weight: number; depth: number } {
    let weight = 1;
    let depth = 1;
    for (const { node } of children.values()) {
      weight += node.weight;
      depth = Math.max(depth, node.depth + 1);
    }
    if (weight > LIMITS.values) this.refuse('limit', pastLimit('values'), start);
    if (depth > MOST_DEPTH) this.refuse('limit', pastLimit('nesting'), start);
    return { weight, depth };
  }
}

/** The value of `<<` is a map or a list of maps. With any other value, it is an ordinary key. */
function mapsToMerge(node: YamlNode): YamlNode[] | undefined {
  const bases = Array.isArray(node.value) ? [...(node.children?.values() ?? [])].map((entry) => entry.node) : [node];
  return bases.every(({ value }) => isMap(value)) ? bases : undefined;
}
