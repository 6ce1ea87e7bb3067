import { LIMITS, pastLimit } from '../core/limits.ts';
import { type Advice, fail, type Place } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import type { KeyPath } from '../deck/source.ts';
import { READING, WANTED } from '../formats/words.ts';
import { translationsOf } from '../language/built-in.ts';
import type { DeckLanguages, Text } from '../language/language.ts';
import { quotable, suggestion, unknownValue } from '../language/suggest.ts';
import { SCORE } from './words.ts';

/** Finds where a value of a log stands in its file. */
export type Locator = (path: KeyPath) => Place;

/** The same advice, naming its round. Round 0 is the start. */
export function inRound(round: number, { message, hint }: Advice): Advice {
  return { message: round > 0 ? SCORE.inRound({ n: round, what: message }) : SCORE.atStart({ what: message }), hint };
}

/**
 * A part of a log that is still to be checked. The score page reads logs too, so this is far smaller than the schemas
 * of deck files, and it takes any name as a key, even `__proto__`.
 */
export class Value {
  constructor(
    readonly raw: unknown,
    private readonly path: KeyPath,
    private readonly locate: Locator,
    /** Those of the deck that was played, in which words may be typed too. */
    readonly languages: DeckLanguages,
  ) {}

  get given(): boolean {
    return this.raw !== undefined && this.raw !== null;
  }

  get isMap(): boolean {
    return typeof this.raw === 'object' && this.raw !== null && !Array.isArray(this.raw);
  }

  private get key(): string {
    return quotable(this.path.findLast((step) => typeof step === 'string'));
  }

  private inside(step: string | number, raw: unknown): Value {
    return new Value(raw, [...this.path, step], this.locate, this.languages);
  }

  refuse(advice: Advice, code = 'schema'): never {
    const [top, index] = this.path;
    const isRound = typeof top === 'string' && fold(top) === 'rounds' && typeof index === 'number';
    return fail(code, isRound ? inRound(index + 1, advice) : advice, this.locate(this.path));
  }

  wrong(wanted: Text): never {
    return this.refuse(
      this.raw === undefined
        ? READING.absent({ key: this.key })
        : READING.wrongValue({ key: this.key, value: quotable(this.raw) || 'null', wanted }),
    );
  }

  unknown(known: readonly string[]): never {
    return this.refuse(unknownValue(this.key, this.raw, known));
  }

  /** Undefined for a value that is left out or null. */
  maybe<T>(read: (value: Value) => T): T | undefined {
    return this.given ? read(this) : undefined;
  }

  text(): string {
    const words =
      typeof this.raw === 'string' || typeof this.raw === 'number' ? String(this.raw).normalize('NFC').trim() : '';
    if (words.length > LIMITS.characters) this.refuse(pastLimit('characters'), 'limit');
    return words || this.wrong(WANTED.words);
  }

  whole(least: number, most = 1_000_000): number {
    const number = typeof this.raw === 'string' && this.raw.trim() ? Number(this.raw) : this.raw;
    if (typeof number !== 'number' || !Number.isInteger(number)) return this.wrong(WANTED.whole);
    if (number < least) return this.wrong(WANTED.atLeast({ bound: least }));
    return number > most ? this.wrong(WANTED.atMost({ bound: most })) : number;
  }

  truth(): boolean {
    return typeof this.raw === 'boolean' ? this.raw : this.wrong(WANTED.truth);
  }

  /** One of `ids`, or its name in any language. */
  word<Id extends string>(ids: readonly Id[], names?: Readonly<Record<Id, Text>>): Id {
    const typed = fold(this.text());
    const matches = (id: Id): boolean =>
      [id, ...translationsOf(names?.[id] ?? id, this.languages)].some((each) => fold(each) === typed);
    return ids.find((id) => fold(id) === typed) ?? ids.find(matches) ?? this.unknown(ids);
  }

  private requireFew(count: number): void {
    if (count > LIMITS.values) this.refuse(pastLimit('values'), 'limit');
  }

  items(): Value[] {
    if (!Array.isArray(this.raw)) return this.wrong(WANTED.list);
    this.requireFew(this.raw.length);
    return this.raw.map((item, index) => this.inside(index, item));
  }

  entries(): [string, Value][] {
    if (!this.isMap) this.wrong(WANTED.keys);
    this.requireFew(Object.keys(this.raw as object).length);
    return Object.entries(this.raw as object).map(([key, item]) => [key, this.inside(key, item)]);
  }

  /** The value at one key, in any case. */
  field(key: string): Value {
    return this.entries().find(([typed]) => fold(typed) === fold(key))?.[1] ?? this.inside(key, undefined);
  }

  /** A map with these keys and no others. */
  fields<Key extends string>(...keys: readonly Key[]): Record<Key, Value> {
    for (const [typed, value] of this.entries()) {
      if (!keys.some((key) => fold(key) === fold(typed)))
        value.refuse(READING.unknownKey({ key: quotable(typed), hint: suggestion(typed, keys) }));
    }
    return Object.fromEntries(keys.map((key) => [key, this.field(key)])) as Record<Key, Value>;
  }
}
