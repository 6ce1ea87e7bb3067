import * as v from 'valibot';
import { FORMAT_VERSION } from '../core/generator.ts';
import { pastLimit } from '../core/limits.ts';
import { type Advice, error, Failure, fail } from '../core/problem.ts';
import { capitalised } from '../core/strings.ts';
import type { KeyPath, Parsed } from '../deck/source.ts';
import type { Text } from '../language/language.ts';
import { oneOf } from '../language/messages.ts';
import { nearest, quotable, suggestion, unknownValue } from '../language/suggest.ts';
import { type Field, type Issue, isMap, optional, wholeNumber, words } from './fields.ts';
import { READING, WANTED } from './words.ts';

const MOST_PROBLEMS = 100;

/** The keys that any of our files may begin with. */
export const header = {
  $schema: optional('The JSON Schema that an editor checks this file against.', words),
  version: optional('The version of the file format.', wholeNumber(1, FORMAT_VERSION)),
};

/** The parsed value in its tidy form. Fails with a problem for each part that does not fit. */
export function validate<T>(field: Field<T>, parsed: Pick<Parsed, 'value' | 'placeOf'>, code = 'schema'): T {
  const result = v.safeParse(field, parsed.value);
  if (result.success) return result.output;
  const issues = result.issues.slice(0, MOST_PROBLEMS);
  throw new Failure(
    issues
      .filter((issue) => !isMisspelt(issue, issues))
      .map((issue) => {
        const fault = faultOf(issue);
        return error(fault.code ?? code, fault.advice, parsed.placeOf(fault.path));
      }),
  );
}

/**
 * The path and the message of an issue. `code` is set only if the field gave its own problem, or a text is too long.
 */
export function faultOf(issue: Issue): { path: KeyPath; advice: Advice; code?: string } {
  const { type, problem } = issue;
  const path = pathOf(issue);
  if (problem) return { path, advice: { message: problem.message, hint: problem.hint }, code: problem.code };
  if (type === 'max_length') return { path, advice: pastLimit('characters'), code: 'limit' };
  return { path, advice: explain(issue) };
}

/** Fails on a file from a later shapedeck, before its unknown keys can cause a flood of errors. */
export function requireKnownVersion(parsed: Pick<Parsed, 'value' | 'placeOf'>): void {
  const version = isMap(parsed.value) ? Number(quotable(parsed.value.version)) : Number.NaN;
  if (version > FORMAT_VERSION)
    fail('version', READING.laterVersion({ version, known: FORMAT_VERSION }), parsed.placeOf(['version']));
}

function pathOf({ path }: Issue): KeyPath {
  return path?.map(({ key }) => key as string | number) ?? [];
}

/** Whether a key is missing only because it is misspelt in the same map. The misspelt key is reported instead. */
function isMisspelt(absent: Issue, issues: readonly Issue[]): boolean {
  const step = absent.path?.at(-1);
  if (!step || absent.input !== undefined) return false;
  return issues.some((other) => {
    const stray = other.path?.at(-1);
    if (other.type !== 'never' || !stray || stray.input !== step.input) return false;
    return !keyHint(String(stray.key), other) && nearest(String(stray.key), other.known ?? []) === step.key;
  });
}

function explain(issue: Issue): Advice {
  const { type, input, known, noun, wanted = WANTED.nonEmpty } = issue;
  const path = pathOf(issue);
  const names = path.filter((step) => typeof step === 'string');
  // A number alone says little: house 5 of the green path is "green 5".
  const isNumbered = type !== 'never' && /^\d+$/.test(names.at(-1) ?? '');
  const key = quotable(names.slice(isNumbered ? -2 : -1).join(' ') || '…').trim();
  const value = quotable(input);
  if (type === 'never') return READING.unknownKey({ key, hint: keyHint(key, issue) ?? suggestion(key, known ?? []) });
  if (path.length === 0) return READING.notKeys();
  if (input === undefined) return READING.absent({ key });
  if (input === null) return READING.blank({ key });
  if (type === 'non_empty') return READING.emptyValue({ key });
  if (wanted === WANTED.words && isMap(input)) {
    const [pair, second] = Object.entries(input);
    if (pair && !second && !isMap(pair[1]) && typeof path.at(-1) === 'number')
      return READING.colon({ text: quotable(`${capitalised(pair[0])}: ${quotable(pair[1])}`.trim()) });
  }
  if (known && typeof input === 'object')
    return READING.wrongValue({ key, value, wanted: WANTED.oneWord({ words: oneOf(known) }) });
  if (known) return unknownValue(noun ?? key, input, known);
  return READING.wrongValue({ key, value, wanted });
}

/** A hint for an unknown key that has a likely cause other than a typo. */
function keyHint(key: string, { hints = {}, input, known = [] }: Issue): Text | undefined {
  if (/^\d+$/.test(key)) return READING.decimalComma;
  if (key.includes(':')) return READING.spaceAfterColon;
  if (Object.hasOwn(hints, key)) return hints[key];
  // In {en: Oh, no} the last word becomes a key with no value.
  return input === null && (!nearest(key, known) || key.length < 3) ? READING.commaInText : undefined;
}
