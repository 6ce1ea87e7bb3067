import { Failure, isError } from '../src/core/problem.ts';
import type { Text } from '../src/core/text.ts';

/** Throws a failure on. Where `--skip-invalid` would have got past it, `lastWord` says so. */
export function refusal(
  { skipInvalid }: { readonly skipInvalid?: boolean },
  lastWord: Text,
): (thrown: unknown) => never {
  return (thrown) => {
    const ofCards =
      thrown instanceof Failure && thrown.problems.filter(isError).every(({ card }) => card !== undefined);
    throw ofCards && !skipInvalid ? Object.assign(thrown, { lastWord }) : thrown;
  };
}
