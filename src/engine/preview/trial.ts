import { planBuild } from '../build/plan.ts';
import { isBlocked, prepare, problemsOf } from '../build/prepare.ts';
import { requireKnown, selectParts } from '../build/selection.ts';
import { fail, type Problem } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';
import { USAGE } from '../deck/words.ts';
import type { Deck, Game } from '../game.ts';
import { piecesOf } from '../print/piece.ts';

export interface Trial {
  /** The problems that `build` would report in addition to the deck's own. */
  readonly problems: readonly Problem[];
  /** The ids of the cards that have no errors, but that the flags leave out. */
  readonly leftOut: readonly string[];
}

/**
 * Plans a build without writing anything, so that the gallery can report what `build` would. It fails when `build`
 * would fail.
 */
export async function tryBuild(deck: Deck, flags: Flags, games: readonly Game[]): Promise<Trial> {
  const prepared = await prepare(deck, { ...flags, skipInvalid: true, changed: false, oneFile: true }, games);
  const { job } = prepared;
  requireKnown([prepared], prepared.flags, deck.source.name);
  if (isBlocked(prepared)) return { problems: [], leftOut: [] };
  const plan = await planBuild(prepared);
  if (!plan.oneFile) fail('usage', USAGE.nothingChosen({ deck: deck.source.name }));

  const printed = new Set(selectParts(prepared).flatMap((part) => piecesOf(part).map(({ id }) => id)));
  return {
    problems: plan.problems.slice(problemsOf(prepared).length),
    leftOut: (job.names ?? []).map(({ id }) => id).filter((id) => !printed.has(id) && !job.skipped.includes(id)),
  };
}
