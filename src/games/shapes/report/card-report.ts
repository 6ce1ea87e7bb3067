import { recordOf } from '../../../engine/core/list.ts';
import { type ProblemReport, problemReports } from '../../../engine/core/problem-report.ts';
import type { Language } from '../../../engine/language/language.ts';
import { isPlayable, type PictureCard } from '../deck/deck.ts';
import { pictureDifficulty } from '../picture/coverage.ts';
import { fairnessFaults } from '../picture/fairness.ts';
import { type Answers, choicePoints, type Points, rankedChoices } from '../rules/answers.ts';
import type { Difficulty } from '../rules/difficulty.ts';
import { type Choice, COMBINATIONS, type Combination, FEATURES } from '../rules/features.ts';
import type { Names, Published } from '../rules/names.ts';

// The JSON that scripts and the library's users depend on. Keys may be added, and none may change.

export type CardReport = Published<CardFacts>;

/** A card's report with the colours under their internal names, before these are replaced with the deck's own ids. */
export interface CardFacts extends Omit<Answers, 'counts'> {
  readonly card: string;
  readonly name: string;
  readonly category: string | null;
  readonly playable: boolean;
  /** Whether the card is playable and can be judged at a glance. */
  readonly fair: boolean;
  readonly difficulty: Difficulty | null;
  /** All null for a card whose file cannot be read. */
  readonly counts: Readonly<Record<Combination, number | null>>;
  /** Best first, or in the order asked for. */
  readonly choices: Readonly<Partial<Record<Choice, number | null>>>;
  readonly problems: readonly ProblemReport[];
}

const NO_POINTS: Points = recordOf(FEATURES, () => null);

export function cardReport(facts: CardFacts, names: Names): CardReport {
  const { card, name, category, problems } = facts;
  return { ...names.published(facts), card, name, category, problems };
}

export function cardFacts(card: PictureCard, lang: Language, choices: readonly Choice[] = []): CardFacts {
  const { answers } = card;
  const points = answers?.points ?? NO_POINTS;
  return {
    card: card.id,
    name: lang.say(card.name),
    category: card.category?.id ?? null,
    playable: isPlayable(card),
    fair: isPlayable(card) && fairnessFaults(card.picture).length === 0,
    difficulty: answers && pictureDifficulty(card.picture),
    counts: answers?.counts ?? recordOf(COMBINATIONS, () => null),
    points,
    dominant: answers?.dominant ?? { shape: null, colour: null },
    missing: answers?.missing ?? null,
    unique: answers?.unique ?? null,
    choices: recordOf(choices.length > 0 ? choices : rankedChoices(points), (choice) => choicePoints(points, choice)),
    problems: problemReports(card.problems, lang),
  };
}
