import type { PrintOptions } from '../core/print-options.ts';
import { isError, type Problem } from '../core/problem.ts';
import type { EmotionsDeck } from '../deck/emotions-deck.ts';
import { textProblems } from '../games/emotions/cards/fitting.ts';
import { emotionsParts } from '../games/emotions/parts.ts';
import type { Job, JobFlags } from './job.ts';
import { loadTexts } from './texts.ts';

/** All of a deck's problems, for `check` and `build` alike. Those that need the cards' layout join the reader's here. */
export function emotionsProblems(deck: EmotionsDeck): Problem[] {
  return [...deck.problems, ...textProblems(deck)];
}

export function emotionsJob(deck: EmotionsDeck, options: PrintOptions, flags: JobFlags): Job {
  const { lang } = options;
  // Some cards of a small deck can be printed all the same.
  const problems = emotionsProblems(deck).filter(({ code }) => !(flags.only && code === 'too-few-cards'));
  const faulty = problems.filter(isError);
  const sound = <T extends { readonly id: string; readonly place: { readonly line?: number } }>(
    items: readonly T[],
  ): T[] => items.filter(({ id, place }) => !faulty.some(({ card, line }) => card === id && line === place.line));
  const printed = {
    ...deck,
    emotions: sound(deck.emotions),
    phrases: { ...deck.phrases, [lang]: sound(deck.phrases[lang]) },
  };
  const parts = emotionsParts(
    { deck: printed, options, level: flags.level ?? 'enthusiast' },
    loadTexts('emotions', lang),
  );
  return {
    // These two flags choose among picture cards, of which this game has none.
    parts: flags.difficulty || flags.category ? [] : parts,
    problems,
    skipped: [...new Set(faulty.flatMap(({ card }) => card ?? []))],
    names: deck.emotions,
  };
}
