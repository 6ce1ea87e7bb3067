import * as v from 'valibot';
import { LIMITS, pastLimit } from '../core/limits.ts';
import { type Advice, fail, type Place } from '../core/problem.ts';
import type { KeyPath } from '../deck/source.ts';
import { type Field, isMap } from '../formats/fields.ts';
import { faultOf } from '../formats/validate.ts';
import type { DeckLanguages } from '../language/language.ts';
import { onlyKeys, typedKey, valueAtKey } from './log-fields.ts';
import { SCORE } from './words.ts';

/** Finds where a value of a log stands in its file. */
export type Locator = (path: KeyPath) => Place;

/** The same advice, naming its round. Round 0 is the start. */
export function inRound(round: number, { message, hint }: Advice): Advice {
  return { message: round > 0 ? SCORE.inRound({ n: round, what: message }) : SCORE.atStart({ what: message }), hint };
}

/**
 * A log that is still to be checked. It is read one key at a time, since the players and the colours decide what a
 * round may say. Reading stops at the first fault.
 */
export class LogFile {
  constructor(
    private readonly value: unknown,
    /** The deck's own languages. Words in the log may be typed in these too. */
    readonly languages: DeckLanguages,
    private readonly locate: Locator,
  ) {}

  /** The value at this key, unchecked. Undefined if it is left out or null. */
  peek(key: string): unknown {
    return valueAtKey(this.value, key);
  }

  has(key: string): boolean {
    return this.peek(key) !== undefined;
  }

  read<T>(key: string, field: Field<T>): T {
    return this.checked(v.object({ [key]: field }), { [key]: this.peek(key) })[key] as T;
  }

  readIfGiven<T>(key: string, field: Field<T>): T | undefined {
    return this.has(key) ? this.read(key, field) : undefined;
  }

  /** Fails if the log has any key but these. */
  requireOnly(keys: readonly string[]): void {
    this.checked(onlyKeys(keys), this.value);
  }

  requireFewValues(): void {
    const values = [this.value];
    for (const value of values) {
      const inside = Array.isArray(value) ? value : isMap(value) ? Object.values(value) : [];
      if (values.length + inside.length > LIMITS.values) this.refuse([], pastLimit('values'), 'limit');
      for (const item of inside) values.push(item);
    }
  }

  refuse(path: KeyPath, advice: Advice, code = 'schema'): never {
    const [top, index] = path;
    const isRound = top === 'rounds' && typeof index === 'number';
    return fail(code, isRound ? inRound(index + 1, advice) : advice, this.locate(this.asTyped(path)));
  }

  private checked<T>(field: Field<T>, value: unknown): T {
    const result = v.safeParse(field, value, { abortEarly: true });
    if (result.success) return result.output;
    const { path, advice, code } = faultOf(result.issues[0]);
    return this.refuse(path, advice, code);
  }

  /** The same path with its keys in the case that the file has them in. */
  private asTyped(path: KeyPath): KeyPath {
    let value = this.value;
    return path.map((step) => {
      const typed = typeof step === 'string' ? (typedKey(value, step) ?? step) : step;
      value = (value as Record<string | number, unknown> | undefined)?.[typed];
      return typed;
    });
  }
}
