// What went wrong, as one sentence for a field or a note.

import { LIMITS } from '../../engine/core/limits.ts';
import { collectingProblems, type Problem } from '../../engine/core/problem.ts';
import { problemsIn } from '../../engine/core/problem-report.ts';
import { capitalised } from '../../engine/core/strings.ts';
import { sizeLimitOf } from '../../engine/deck/source.ts';
import type { Text } from '../../engine/language/language.ts';
import { sentence } from '../../engine/language/messages.ts';
import type { Fonts } from '../../engine/scene/fonts.ts';
import { letterProblems } from '../../engine/scene/letter-problems.ts';
import { DECK_SCREEN } from './words.ts';

export function asSentence(problem: Problem): Text {
  return (lang) => capitalised(sentence(problem, lang));
}

/** Runs `work`, and returns the reason if it fails. */
export function faultOf(work: () => void): Text | undefined {
  const problems: Problem[] = [];
  collectingProblems(problems, work);
  return problems[0] && asSentence(problems[0]);
}

/** Why a change is refused, or else the function that makes it. */
export type Verdict = { readonly fault: Text; readonly save?: never } | { readonly fault?: never; save(): void };

/** Runs `prepare`, which works out a change and returns the function that makes it. If it fails, the change is refused. */
export function verdictOf(prepare: () => () => void): Verdict {
  const problems: Problem[] = [];
  const save = collectingProblems(problems, prepare);
  return save ? { save } : { fault: asSentence(problems[0] as Problem) };
}

/** Makes the change at once, or returns why it is refused. */
export function carryOut({ fault, save }: Verdict): Text | undefined {
  save?.();
  return fault;
}

/** The first reason why some work failed, from what it threw. */
export function reasonOf(thrown: unknown): Text {
  return asSentence(problemsIn(thrown)[0] as Problem);
}

/** Why a deck cannot hold a file, if it is too large. */
export function sizeFault({ name, size }: File): Text | undefined {
  const most = LIMITS[sizeLimitOf(name)];
  return size > most ? DECK_SCREEN.tooLarge({ file: name, most: most / 2 ** 20 }) : undefined;
}

/** Why a text cannot be printed as it was typed, if it cannot. Such a text is still saved, since a font may be added. */
export function letterFault(fonts: Fonts, text: string): Text | undefined {
  const [problem] = collectingProblems([], () => letterProblems(fonts, text)) ?? [];
  return problem && asSentence(problem);
}
