import { recordOf } from '../core/list.ts';
import type { Problem } from '../core/problem.ts';
import type { Lang } from '../core/text.ts';
import { isPlayable, type PictureCard } from '../deck/shapes-deck.ts';
import { sentence } from '../i18n/message.ts';
import type { Change } from '../print/changes.ts';
import { type Answers, choicePoints, type Points, rankedChoices } from '../rules/answers.ts';
import { type Difficulty, difficultyOf } from '../rules/difficulty.ts';
import { type Choice, COMBINATIONS, type Combination, FEATURES } from '../rules/features.ts';
import type { Built } from './build.ts';
import type { WrittenFile } from './print-run.ts';

// The JSON that scripts and the library's users depend on. Keys may be added, and none may change.

export interface ProblemReport {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly card: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly column?: string;
  readonly sheet?: string;
  /** What is wrong and what to do. */
  readonly message: string;
  /** What to do, by itself. */
  readonly hint?: string;
}

export interface CardReport extends Omit<Answers, 'counts'> {
  readonly card: string;
  readonly name: string;
  readonly category: string | null;
  readonly playable: boolean;
  readonly difficulty: Difficulty | null;
  /** All null for a card whose file cannot be read. */
  readonly counts: Readonly<Record<Combination, number | null>>;
  /** Best first, or in the order asked for. */
  readonly choices: Readonly<Partial<Record<Choice, number | null>>>;
  readonly problems: readonly ProblemReport[];
}

export interface BuildReport {
  readonly deck: string;
  readonly folder: string;
  /** Under `--changed`, those of the reprint. */
  readonly files: readonly WrittenFile[];
  readonly sheets: number;
  /** The cards that `--skip-invalid` left out. */
  readonly skipped: readonly string[];
  readonly changes?: readonly Change[];
  readonly problems: readonly ProblemReport[];
}

const NO_POINTS: Points = recordOf(FEATURES, () => null);

export function problemReport(problem: Problem, lang: Lang): ProblemReport {
  const { severity, code, card = null, file = null, line = null, column, sheet, hint } = problem;
  return { severity, code, card, file, line, column, sheet, message: sentence(problem, lang), hint: hint?.[lang] };
}

export function cardReport(card: PictureCard, lang: Lang, choices: readonly Choice[] = []): CardReport {
  const { answers } = card;
  const points = answers?.points ?? NO_POINTS;
  return {
    card: card.id,
    name: card.name[lang],
    category: card.category?.id ?? null,
    playable: isPlayable(card),
    difficulty: answers && difficultyOf(answers.counts),
    counts: answers?.counts ?? recordOf(COMBINATIONS, () => null),
    points,
    dominant: answers?.dominant ?? { shape: null, colour: null },
    missing: answers?.missing ?? null,
    unique: answers?.unique ?? null,
    choices: recordOf(choices.length > 0 ? choices : rankedChoices(points), (choice) => choicePoints(points, choice)),
    problems: card.problems.map((problem) => problemReport(problem, lang)),
  };
}

export function buildReport(
  { deck, folder, files, sheets, skipped, changes, problems }: Built,
  lang: Lang,
): BuildReport {
  return {
    deck,
    folder,
    files,
    sheets,
    skipped,
    changes,
    problems: problems.map((problem) => problemReport(problem, lang)),
  };
}
