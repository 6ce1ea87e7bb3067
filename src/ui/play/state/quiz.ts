// One player answers ten questions. Nothing here draws.

import * as v from 'valibot';
import { type Random, shuffled } from '../../../engine/core/random.ts';

const ROUNDS = 10;

const IDS = v.array(v.string());

export const QUIZ = v.object({
  /** The ids of all the cards that were chosen. */
  chosen: IDS,
  /** The shuffled cards that have not been dealt yet. */
  rest: IDS,
  /** The cards of this set of rounds, in order. */
  cards: v.pipe(IDS, v.minLength(1)),
  /** Whether the first of `cards` only shows how to play, and does not count. */
  hasExample: v.boolean(),
  /** The index of the card on the screen. After the last one comes the end. */
  at: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** One for each card that has been answered. */
  answers: v.array(v.object({ pick: v.string(), isRight: v.boolean() })),
});

export type Quiz = v.InferOutput<typeof QUIZ>;
export type Answer = Quiz['answers'][number];

function dealt(chosen: string[], order: readonly string[], hasExample: boolean): Quiz {
  const count = ROUNDS + Number(hasExample);
  return { chosen, rest: order.slice(count), cards: order.slice(0, count), hasExample, at: 0, answers: [] };
}

export function newQuiz(chosen: readonly string[], random: Random, withExample = true): Quiz {
  return dealt([...chosen], shuffled(chosen, random), withExample && chosen.length > 1);
}

/** Only the first answer to a card counts. */
export function answered(quiz: Quiz, answer: Answer): Quiz {
  return quiz.answers.length === quiz.at ? { ...quiz, answers: [...quiz.answers, answer] } : quiz;
}

export function movedOn(quiz: Quiz): Quiz {
  return quiz.answers.length > quiz.at ? { ...quiz, at: quiz.at + 1 } : quiz;
}

export function isQuizOver({ at, cards }: Quiz): boolean {
  return at >= cards.length;
}

/** The rounds that count. `isRight` is undefined for one that has not been answered. */
export function resultsOf({ cards, answers, hasExample }: Quiz): { card: string; isRight?: boolean }[] {
  return cards.map((card, index) => ({ card, isRight: answers[index]?.isRight })).slice(Number(hasExample));
}

export function withMissedAgain(quiz: Quiz, random: Random): Quiz {
  const missed = resultsOf(quiz).flatMap(({ card, isRight }) => (isRight ? [] : card));
  return { ...quiz, cards: shuffled(missed, random), hasExample: false, at: 0, answers: [] };
}

/** The next set of rounds. The cards are shuffled again only when every one has been played. */
export function withMoreCards({ chosen, rest }: Quiz, random: Random): Quiz {
  return dealt(chosen, rest.length > 0 ? rest : shuffled(chosen, random), false);
}
