import * as v from 'valibot';
import { CARD_FILE } from '../../games/shapes/deck/words.ts';
import { FORMAT_VERSION } from '../core/generator.ts';
import { LIMITS } from '../core/limits.ts';
import { type Advice, error, Failure, fail } from '../core/problem.ts';
import type { KeyPath, Parsed } from '../deck/source.ts';
import type { Text } from '../language/language.ts';
import { ENGLISH } from '../language/language.ts';
import { quotable, suggestion } from '../language/suggest.ts';
import { type Field, isMap, noteOf, optional, whole, words } from './fields.ts';
import { LIMIT, READING, WANTED } from './words.ts';

const MOST_PROBLEMS = 100;
const SIZED_KEYS = ['x', 'y', 'size', 'height', 'rotate'];
const ANSWER_KEYS = ['points', 'missing', 'unique', 'answers', 'dominant'];

/** The keys that any of our files may begin with. */
export const header = {
  $schema: optional('The JSON Schema that an editor checks this file against.', words),
  version: optional('The version of the file format.', whole(1, FORMAT_VERSION)),
};

/** The parsed value in its tidy form. Fails with a problem for each part that does not fit. */
export function validate<T>(field: Field<T>, parsed: Pick<Parsed, 'value' | 'placeOf'>, code = 'schema'): T {
  const result = v.safeParse(field, parsed.value);
  if (result.success) return result.output;
  const pathOf = (issue: v.BaseIssue<unknown>): KeyPath => (issue.path ?? []).map(({ key }) => key as string | number);
  const issues = result.issues.slice(0, MOST_PROBLEMS);
  throw new Failure(
    issues
      .filter((issue) => !isMisspelt(issue, issues))
      .map((issue) => {
        const place = parsed.placeOf(pathOf(issue));
        return issue.type === 'max_length'
          ? error('limit', LIMIT.characters({ most: LIMITS.characters }), place)
          : error(code, explain(issue, pathOf(issue)), place);
      }),
  );
}

/** Fails on a file from a later shapedeck, before its unknown keys can cause a flood of errors. */
export function requireKnownVersion(parsed: Pick<Parsed, 'value' | 'placeOf'>): void {
  const version = isMap(parsed.value) ? Number(quotable(parsed.value.version)) : Number.NaN;
  if (version > FORMAT_VERSION)
    fail('version', READING.laterVersion({ version, known: FORMAT_VERSION }), parsed.placeOf(['version']));
}

/** A key that is absent only because it is misspelt beside it needs no error of its own. */
function isMisspelt(issue: v.BaseIssue<unknown>, issues: readonly v.BaseIssue<unknown>[]): boolean {
  const step = issue.path?.at(-1);
  if (!step || issue.input !== undefined) return false;
  return issues.some((other) => {
    const stray = other.path?.at(-1);
    return (
      other.type === 'never' &&
      stray?.input === step.input &&
      ENGLISH.say(keyHint(String(stray?.key), noteOf(other) as string[])).includes(`"${step.key}"`)
    );
  });
}

function explain(issue: v.BaseIssue<unknown>, path: KeyPath): Advice {
  const key = quotable(path.findLast((step) => typeof step === 'string') ?? '…').trim();
  const note = noteOf(issue) ?? WANTED.nonEmpty;
  const value = quotable(issue.input);
  if (issue.type === 'never') return READING.unknownKey({ key, hint: keyHint(key, note as string[]) });
  if (path.length === 0) return READING.notKeys();
  if (issue.input === undefined) return READING.absent({ key });
  if (issue.input === null) return READING.blank({ key });
  if (issue.type === 'non_empty') return READING.emptyValue({ key });
  if (typeof note === 'function') return READING.wrongValue({ key, value, wanted: note });
  return READING.unknownValue({ key, value, hint: suggestion(value, note as string[]) });
}

function keyHint(key: string, known: readonly string[]): Text {
  if (/^\d+$/.test(key)) return READING.decimalComma;
  if (key.includes(':')) return READING.spaceAfterColon;
  if (known.includes('category') && ANSWER_KEYS.includes(key)) return CARD_FILE.computed;
  if (known.includes('size') && (key === 'height' || key === 'points')) return CARD_FILE.onlyTriangles;
  if (known.includes('points') && known.includes('colour') && SIZED_KEYS.includes(key)) return CARD_FILE.placedByPoints;
  if (known.includes('group') && ['shape', 'colour', 'size', 'height', 'points'].includes(key))
    return CARD_FILE.insideGroup;
  return suggestion(key, known);
}
