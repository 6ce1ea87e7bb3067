import { isError, type Problem } from '../../engine/core/problem.ts';
import type { Flags } from '../../engine/deck/flags.ts';
import type { Job } from '../../engine/game.ts';
import type { Language } from '../../engine/language/language.ts';
import type { PrintOptions } from '../../engine/print/options.ts';
import { textsOf } from '../common/texts.ts';
import { textProblems } from './cards/fitting.ts';
import type { EmotionsDeck } from './deck/deck.ts';
import { phrasesIn } from './deck/deck.ts';
import { levelOf } from './kit.ts';
import { emotionsParts } from './parts.ts';
import { EMOTIONS_RULEBOOK } from './rulebook/words.ts';

/** All of a deck's problems, for `check` and `build` alike. Those that need the cards' layout join the reader's here. */
export function emotionsProblems(deck: EmotionsDeck, lang?: Language): Problem[] {
  return [...deck.problems, ...textProblems(deck, lang)];
}

export function emotionsJob(deck: EmotionsDeck, options: PrintOptions, flags: Flags): Job {
  const { lang } = options;
  // Some cards of a small deck can be printed all the same.
  const problems = emotionsProblems(deck, lang).filter(({ code }) => !(flags.only && code === 'too-few-cards'));
  const faulty = problems.filter(isError);
  const sound = <T extends { readonly id: string; readonly place: { readonly line?: number } }>(
    items: readonly T[],
  ): T[] => items.filter(({ id, place }) => !faulty.some(({ card, line }) => card === id && line === place.line));
  const printed = {
    ...deck,
    emotions: sound(deck.emotions),
    phrases: { ...deck.phrases, [lang.code]: sound(phrasesIn(deck, lang)) },
  };
  const parts = emotionsParts({ deck: printed, options, level: levelOf(flags) }, textsOf(EMOTIONS_RULEBOOK, lang));
  return {
    parts,
    main: 'emotion-cards',
    problems,
    skipped: [...new Set(faulty.flatMap(({ card }) => card ?? []))],
    names: deck.emotions,
  };
}
