import { groupBy, recordOf } from '../../../engine/core/list.ts';
import { pictureDifficulty } from '../picture/coverage.ts';
import type { Picture } from '../picture/picture.ts';
import { type Answers, dominantOf } from '../rules/answers.ts';
import { DIFFICULTIES, type Difficulty } from '../rules/difficulty.ts';
import { COMBINATIONS, type Combination } from '../rules/features.ts';
import type { Names, Published } from '../rules/names.ts';

export const ROLES = ['missing', 'unique', 'dominant'] as const;
export type Role = (typeof ROLES)[number];

/** A category in which one answer is so common that a player could guess it from the subject. */
interface Giveaway {
  readonly category: string;
  readonly role: Role;
  readonly combination: Combination;
  readonly cards: number;
  readonly of: number;
}

export interface Balance extends Readonly<Record<Role, Readonly<Record<Combination, number>>>> {
  /** In an even deck, each combination has each role on this many cards. */
  readonly fair: { readonly least: number; readonly most: number };
  readonly even: boolean;
  readonly giveaways: readonly Giveaway[];
  readonly categories: Readonly<Record<string, number>>;
  readonly difficulty: Readonly<Record<Difficulty, number>>;
}

interface RatedCard {
  readonly category: { readonly id: string };
  readonly picture: Picture;
  readonly answers: Answers;
}

export function answerFor(role: Role, answers: Pick<Answers, Role>): Combination | null {
  return role === 'dominant' ? dominantOf(answers) : answers[role];
}

/**
 * How many cards of an even deck may share an answer: a ninth of the deck, give or take one card or a sixth of that
 * share, whichever is more. For 54 cards, that is 5 to 7.
 */
export function fairShare(cards: number): Balance['fair'] {
  const share = cards / COMBINATIONS.length;
  const slack = Math.max(1, share / 6);
  return { least: Math.max(0, Math.ceil(share - slack)), most: Math.floor(share + slack) };
}

/** The most cards of a category that may share an answer: a third of them, and never fewer than 2. */
export function mostAlike(cardsInCategory: number): number {
  return Math.max(2, Math.floor(cardsInCategory / 3));
}

export function balanceOf(cards: readonly RatedCard[]): Balance {
  const countWith = (some: readonly RatedCard[], role: Role, combination: Combination): number =>
    some.filter(({ answers }) => answerFor(role, answers) === combination).length;
  const tallies = recordOf(ROLES, (role) => recordOf(COMBINATIONS, (each) => countWith(cards, role, each)));
  const categories = [...groupBy(cards, ({ category }) => category.id)];
  const giveaways = categories.flatMap(([category, some]) =>
    ROLES.flatMap((role) =>
      COMBINATIONS.flatMap((combination) => {
        const alike = countWith(some, role, combination);
        return alike > mostAlike(some.length) ? { category, role, combination, cards: alike, of: some.length } : [];
      }),
    ),
  );
  const fair = fairShare(cards.length);
  const difficulties = groupBy(cards, ({ picture }) => pictureDifficulty(picture));
  return {
    ...tallies,
    fair,
    even: ROLES.every((role) =>
      Object.values(tallies[role]).every((count) => count >= fair.least && count <= fair.most),
    ),
    giveaways,
    categories: Object.fromEntries(categories.map(([id, some]) => [id, some.length])),
    difficulty: recordOf(DIFFICULTIES, (difficulty) => difficulties.get(difficulty)?.length ?? 0),
  };
}

export function balanceReport(balance: Balance, names: Names): Published<Balance> {
  const giveaways = balance.giveaways.map((found) => ({ ...found, combination: names.id(found.combination) }));
  return { ...names.published(balance), categories: balance.categories, giveaways };
}
