import { Failure, isError, type Problem } from '../src/engine/core/problem.ts';
import type { Text } from '../src/engine/language/language.ts';

/** A failure with a line to print after its problems. */
export class Refusal extends Failure {
  constructor(
    problems: readonly Problem[],
    readonly lastWord: Text,
  ) {
    super(problems);
  }
}

/** Throws a failure on. Where `--skip-invalid` would have got past it, `lastWord` says so. */
export function refusal(
  { skipInvalid }: { readonly skipInvalid?: boolean },
  lastWord: Text,
): (thrown: unknown) => never {
  return (thrown) => {
    const ofCards =
      thrown instanceof Failure && thrown.problems.filter(isError).every(({ card }) => card !== undefined);
    throw ofCards && !skipInvalid ? new Refusal(thrown.problems, lastWord) : thrown;
  };
}
