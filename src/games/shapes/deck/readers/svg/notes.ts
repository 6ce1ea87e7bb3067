import { type Advice, isError, type Problem } from '../../../../../engine/core/problem.ts';

/** Collects the problems of one drawing. Each is kept once, however many clones or shapes have it. */
export class Notes {
  private readonly kept = new Map<unknown, Map<string, Problem>>();
  readonly all: Problem[] = [];

  constructor(private readonly file: string) {}

  /** Reports something that makes the picture uncertain. Each `kind` is reported once for each element. */
  error(kind: string, at: { readonly line: number }, advice: Advice): Problem {
    return this.add(at, kind, { severity: 'error', code: 'schema', file: this.file, line: at.line, ...advice });
  }

  /**
   * Reports something that is ignored while the picture stays usable. Each `kind` is reported once for the whole file.
   */
  warning(kind: string, { line }: { readonly line: number }, advice: Advice): Problem {
    return this.add(undefined, kind, { severity: 'warning', code: 'not-printed', file: this.file, line, ...advice });
  }

  /** The errors that are of none of these kinds. */
  errorsBesides(...kinds: string[]): Problem[] {
    const excepted = [...this.kept.values()].flatMap((ofSubject) => kinds.map((kind) => ofSubject.get(kind)));
    return this.all.filter((problem) => isError(problem) && !excepted.includes(problem));
  }

  private add(subject: unknown, kind: string, problem: Problem): Problem {
    const ofSubject = this.kept.get(subject) ?? new Map<string, Problem>();
    const earlier = ofSubject.get(kind);
    if (earlier) return earlier;
    this.kept.set(subject, ofSubject.set(kind, problem));
    this.all.push(problem);
    return problem;
  }
}
