import { isError } from '../engine/core/problem.ts';
import { problemReports } from '../engine/core/problem-report.ts';
import { withDeckFolder } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { Review } from '../engine/game.ts';
import type { Language } from '../engine/language/language.ts';
import type { LanguageReport } from '../engine/language/translation.ts';
import { loadDeck } from '../node/load.ts';

export interface Checked extends Review {
  readonly game: string;
  readonly ok: boolean;
  readonly languages: readonly LanguageReport[];
}

export interface CheckOptions {
  /** Also warn of cards that are hard to judge at a glance. */
  readonly fair?: boolean;
  /** A warning, too, fails the check. */
  readonly strict?: boolean;
}

export async function check(source: DeckSource, { fair, strict }: CheckOptions = {}): Promise<Checked> {
  const deck = await loadDeck(source);
  const { game } = deck.settings;
  const review = await game.review(deck, { fair });
  const languages: LanguageReport[] = [];
  const problems = [...review.problems];
  for (const lang of deck.settings.languages) {
    const { languageReport, languageWarnings } = await import('../engine/language/translation.ts');
    const report = languageReport(deck, lang);
    languages.push(report);
    problems.push(...languageWarnings(report));
  }
  const ok = !problems.some((problem) => strict || isError(problem));
  return { ...review, game: game.id, ok, languages, problems: withDeckFolder(problems, source) };
}

export function checkReport({ ok, game, problems, languages, report }: Checked, lang: Language): object {
  const { cards = [], ...more } = report(lang);
  return {
    ok,
    game,
    cards,
    problems: problemReports(problems, lang),
    ...more,
    ...(languages.length > 0 && { languages }),
  };
}
