import { narrowed } from '../../engine/build/selection.ts';
import { isError, type Problem } from '../../engine/core/problem.ts';
import type { Flags } from '../../engine/deck/flags.ts';
import type { Job } from '../../engine/game.ts';
import type { Language } from '../../engine/language/language.ts';
import type { PrintOptions } from '../../engine/print/options.ts';
import type { Part } from '../../engine/print/piece.ts';
import { textsOf } from '../common/texts.ts';
import { textProblems } from './cards/fitting.ts';
import type { EmotionsDeck } from './deck/deck.ts';
import { phrasesIn } from './deck/deck.ts';
import { FLASH_CARDS } from './flash-words.ts';
import { levelOf } from './kit.ts';
import { emotionsParts } from './parts.ts';
import { EMOTIONS_RULEBOOK } from './rulebook/words.ts';

const MAIN = 'emotion-cards';

/** All of a deck's problems, for `check` and `build` alike. Those that need the cards' layout join the reader's here. */
export function emotionsProblems(deck: EmotionsDeck, lang?: Language): Problem[] {
  return [...deck.problems, ...textProblems(deck, lang)].map((problem) =>
    isTooSmall(problem) ? { ...problem, hint: FLASH_CARDS.instead({ hint: problem.hint ?? '' }) } : problem,
  );
}

function isTooSmall(problem: Problem): boolean {
  return problem.code === 'too-few-cards' && isError(problem);
}

export function emotionsJob(deck: EmotionsDeck, options: PrintOptions, flags: Flags): Job {
  const { lang } = options;
  const all = emotionsProblems(deck, lang);
  const tooSmall = all.find(isTooSmall);
  const problems = all.filter((problem) => problem !== tooSmall && !(flags.only && problem.code === 'too-few-cards'));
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
  // Flash cards need no mini-games or jokers.
  const flashCards = (part: Part): Part =>
    part.name === MAIN ? narrowed(part, ({ kind }) => kind === 'emotion') : part;
  return {
    parts: tooSmall && !flags.only ? parts.map(flashCards) : parts,
    main: MAIN,
    problems,
    unplayable: tooSmall && { problem: tooSmall, printable: [MAIN, 'phrase-cards'] },
    skipped: [...new Set(faulty.flatMap(({ card }) => card ?? []))],
    names: deck.emotions,
  };
}
