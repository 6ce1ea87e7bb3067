import type { Text } from '../../../../engine/language/language.ts';
import { problemsIn } from '../../../../engine/preview/view.ts';
import { asSentence } from '../../../../ui/studio/editing.tsx';

/** The first reason why some work failed, as a note. */
export function reasonOf(thrown: unknown): Text {
  const [problem] = problemsIn(thrown);
  return problem ? asSentence(problem) : '';
}
