import { Failure, isError, type Problem } from '../src/engine/core/problem.ts';
import type { Flags } from '../src/engine/deck/flags.ts';
import type { Text } from '../src/engine/language/language.ts';

/** A failure that `--skip-invalid` would get past. `lastWord` says so, after its problems. */
export class Skippable extends Failure {
  constructor(
    problems: readonly Problem[],
    readonly lastWord: Text,
  ) {
    super(problems);
  }
}

/** For `catch`: throws the failure on, with `lastWord` if only single cards are at fault. */
export function hintAtSkipping({ skipInvalid }: Flags, lastWord: Text): (thrown: unknown) => never {
  return (thrown) => {
    const ofCards =
      thrown instanceof Failure && thrown.problems.filter(isError).every(({ card }) => card !== undefined);
    throw ofCards && !skipInvalid ? new Skippable(thrown.problems, lastWord) : thrown;
  };
}
