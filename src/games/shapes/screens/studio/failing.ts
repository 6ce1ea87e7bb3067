import { capitalised } from '../../../../engine/core/strings.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { sentence } from '../../../../engine/language/messages.ts';
import { problemsIn } from '../../../../engine/preview/view.ts';

/** The first reason why some work failed, as a note. */
export function reasonOf(thrown: unknown): Text {
  const [problem] = problemsIn(thrown);
  return (lang) => (problem ? capitalised(sentence(problem, lang)) : '');
}
