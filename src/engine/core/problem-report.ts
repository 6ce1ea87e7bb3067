import type { Language } from '../language/language.ts';
import { sentence } from '../language/messages.ts';
import { error, Failure, type Problem } from './problem.ts';
import { PROBLEMS } from './words.ts';

/** A problem as JSON. Scripts and the library's users depend on it: keys may be added, and none may change. */
export interface ProblemReport {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly card: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly column?: string;
  readonly sheet?: string;
  /** What is wrong and what to do. */
  readonly message: string;
  /** What to do, by itself. */
  readonly hint?: string;
}

export function problemReports(problems: readonly Problem[], lang: Language): ProblemReport[] {
  return problems.map((problem) => {
    const { severity, code, card = null, file = null, line = null, column, sheet, hint } = problem;
    return {
      severity,
      code,
      card,
      file,
      line,
      column,
      sheet,
      message: sentence(problem, lang),
      hint: hint && lang.say(hint),
    };
  });
}

/** The problems to show for a thrown value. Anything but a `Failure` is reported as a bug. */
export function problemsIn(thrown: unknown): readonly Problem[] {
  return thrown instanceof Failure ? thrown.problems : [error('internal', PROBLEMS.bug({ reason: String(thrown) }))];
}
