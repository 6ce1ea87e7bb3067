// What each round offers. Nothing here draws.

import * as v from 'valibot';
import { type Random, seeded, shuffled } from '../../../../engine/core/random.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { isQuizOver, newQuiz, QUIZ, type Quiz } from '../../../../ui/play/state/quiz.ts';
import type { EmotionsPlayDeck, PlayEmotion } from '../../report/play-deck.ts';
import type { Family } from '../../rules/cards.ts';

const OFFERED = 4;

/** From the easiest. With `pictures`, each name has a little face. With `alike`, the wrong answers are of the same family. */
export const DIFFICULTIES = ['pictures', 'names', 'alike'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What was chosen in the menu. */
export const CHOICES = v.object({ difficulty: v.fallback(v.picklist(DIFFICULTIES), 'pictures') });
export type Choices = v.InferOutput<typeof CHOICES>;

const ROUNDS = v.object({
  difficulty: v.picklist(DIFFICULTIES),
  /** Decides the wrong answers and the phrases, so that a reload brings the same ones. */
  seed: v.pipe(v.number(), v.integer()),
  quiz: QUIZ,
  /** Whether the actor has seen this round's card, and has gone on to act it. */
  isActing: v.optional(v.boolean()),
});

/** A game of "Which feeling?" or of "Act it". */
export type Rounds = v.InferOutput<typeof ROUNDS>;

export function idsOf({ emotions }: EmotionsPlayDeck): string[] {
  return emotions.map(({ id }) => id);
}

export function hasEmotions(deck: EmotionsPlayDeck, ids: readonly string[]): boolean {
  const known = new Set(idsOf(deck));
  return ids.every((id) => known.has(id));
}

/** The emotion must be in the deck. */
export function emotionWithId({ emotions }: EmotionsPlayDeck, id: string): PlayEmotion {
  return emotions.find((emotion) => emotion.id === id) as PlayEmotion;
}

export function newRounds(deck: EmotionsPlayDeck, { difficulty }: Choices, random: Random, example: boolean): Rounds {
  return { difficulty, seed: Math.floor(random() * 2 ** 31), quiz: newQuiz(idsOf(deck), random, example) };
}

export function restoreRounds(stored: unknown, deck: EmotionsPlayDeck): Rounds | undefined {
  const rounds = v.parse(ROUNDS, stored);
  const { chosen, rest, cards } = rounds.quiz;
  return hasEmotions(deck, [...chosen, ...rest, ...cards]) ? rounds : undefined;
}

/** The rounds after a move in their quiz. Each card begins as a secret, and each set of cards gets new wrong answers. */
export function withQuiz(rounds: Rounds, quiz: Quiz): Rounds {
  const isNewSet = isQuizOver(rounds.quiz) && !isQuizOver(quiz);
  return {
    ...rounds,
    quiz,
    seed: rounds.seed + (isNewSet ? rounds.quiz.cards.length : 0),
    isActing: rounds.isActing && quiz.at === rounds.quiz.at,
  };
}

function areRelated(one: PlayEmotion, other: PlayEmotion): boolean {
  const others: (Family | undefined)[] = [other.family, other.blend];
  return [one.family, one.blend].some((family) => family && others.includes(family));
}

/**
 * The answer among three wrong ones, shuffled. Where a small deck lacks the families that are wanted, it offers what it
 * has. No two have the same name, as two children's photos of one feeling may.
 */
export function offeredFor(
  answer: PlayEmotion,
  deck: EmotionsPlayDeck,
  { difficulty, seed, quiz }: Rounds,
  lang: Language,
): PlayEmotion[] {
  const random = seeded(seed + quiz.at);
  const offered = [answer];
  const preferences: ((emotion: PlayEmotion) => boolean)[] =
    difficulty === 'alike'
      ? [({ family }) => family === answer.family, (emotion) => areRelated(emotion, answer)]
      : [(emotion) => !offered.some((each) => areRelated(emotion, each)), (emotion) => !areRelated(emotion, answer)];
  const nameOf = ({ name }: PlayEmotion): string => lang.say(name).toLowerCase();
  const candidates = shuffled(deck.emotions, random);
  for (const isPreferred of [...preferences, () => true])
    for (const emotion of candidates)
      if (offered.length < OFFERED && isPreferred(emotion) && !offered.map(nameOf).includes(nameOf(emotion)))
        offered.push(emotion);
  return shuffled(offered, random);
}

/** What the actor says in this round. It is empty if the deck has no phrases. */
export function phraseFor({ phrases }: EmotionsPlayDeck, { seed, quiz }: Rounds, { code }: Language): string {
  const all = shuffled(phrases[code] ?? [], seeded(seed));
  return all[quiz.at % all.length] ?? '';
}
