import { planBuild } from '../build/plan.ts';
import { isBlocked, prepare, problemsOf } from '../build/prepare.ts';
import { requireKnown, selectParts } from '../build/selection.ts';
import { fail, type Problem } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';
import { USAGE } from '../deck/words.ts';
import type { Deck, Game } from '../game.ts';
import { piecesOf } from '../print/piece.ts';

export interface Trial {
  /** Those that `build` would add to the deck's own. */
  readonly problems: readonly Problem[];
  /** The ids of sound cards that the flags leave out. */
  readonly leftOut: readonly string[];
}

/** Plans a build and writes nothing, so that a gallery says what `build` would. It fails where that does. */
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
