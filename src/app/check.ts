import { isError, type Problem } from '../core/problem.ts';
import type { Lang } from '../core/text.ts';
import { readIcons } from '../deck/icon.ts';
import { isPlayable } from '../deck/shapes-deck.ts';
import type { DeckSource } from '../deck/source.ts';
import { type Balance, balanceOf } from '../rules/balance.ts';
import { type Deck, loadDeck, rooted, withinDeck } from './load.ts';
import { type CardReport, cardReport, type ProblemReport, problemReport } from './report.ts';

export interface Checked {
  readonly deck: Deck;
  readonly problems: readonly Problem[];
  /** Of the playable cards. */
  readonly balance: Balance;
}

export interface CheckReport {
  readonly ok: boolean;
  readonly cards: readonly CardReport[];
  readonly problems: readonly ProblemReport[];
  readonly balance?: Balance;
}

export async function check(source: DeckSource): Promise<Checked> {
  const deck = await withinDeck(source, () => loadDeck(source));
  const problems: Problem[] = [];
  readIcons(
    deck.settings.categories.filter(({ icon }) => icon?.source === source),
    problems,
  );
  return {
    deck,
    problems: rooted([...problems, ...deck.problems], source),
    balance: balanceOf(deck.cards.filter(isPlayable)),
  };
}

export function checkReport({ deck, problems, balance }: Checked, lang: Lang): CheckReport {
  return {
    ok: !problems.some(isError),
    cards: deck.cards.map((card) => cardReport(card, lang)),
    problems: problems.map((problem) => problemReport(problem, lang)),
    balance,
  };
}
