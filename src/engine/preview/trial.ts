import { letterProblems, planBuild } from '../build/plan.ts';
import { isBlocked, prepare, problemsOf } from '../build/prepare.ts';
import { requireKnown, selectParts } from '../build/selection.ts';
import { pause } from '../core/pause.ts';
import { fail, type Problem } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';
import { USAGE } from '../deck/words.ts';
import type { Deck, Game } from '../game.ts';
import { piecesOf } from '../print/piece.ts';
import type { Drawing } from '../scene/frame.ts';

export interface Trial {
  /** Those that `build` would add to the deck's own. */
  readonly problems: readonly Problem[];
  /** The ids of sound cards that the flags leave out. */
  readonly leftOut: readonly string[];
}

/** Plans a build and writes nothing, so that a gallery says what `build` would. It fails where that does. */
export async function tryBuild(
  deck: Deck,
  flags: Flags,
  games: readonly Game[],
  isOutdated: () => boolean = () => false,
): Promise<Trial> {
  const prepared = await prepare(deck, { ...flags, skipInvalid: true, changed: false, oneFile: true }, games);
  const { job } = prepared;
  requireKnown([prepared], prepared.flags, deck.source.name);
  if (isBlocked(prepared)) return { problems: [], leftOut: [] };
  const plan = await planBuild(prepared);
  const { pages } = plan.oneFile ?? fail('usage', USAGE.nothingChosen({ deck: deck.source.name }));

  // Of the cards' many pages two will do, since the others differ only in their names.
  const printed = new Set(selectParts(prepared).flatMap((part) => piecesOf(part).map(({ id }) => id)));
  const names = (job.names ?? []).filter(({ id }) => printed.has(id));
  const texts = new Set(names.map(({ id, name = id }) => prepared.options.lang.say(name)));
  const collect = (drawing: Drawing): unknown =>
    drawing.kind === 'run' ? texts.add(drawing.text) : drawing.kind === 'group' && drawing.children.forEach(collect);
  const ofCards = pages.filter(({ part }) => part === job.main);
  for (const page of [...ofCards.slice(0, 2), ...pages.filter(({ part }) => part !== job.main)]) {
    await pause();
    if (isOutdated()) break;
    if (page.side !== 'blank') collect(page.draw().content);
  }
  const known = plan.problems();
  return {
    problems: [...known.slice(problemsOf(prepared).length), ...letterProblems(texts, known)],
    leftOut: (job.names ?? []).map(({ id }) => id).filter((id) => !printed.has(id) && !job.skipped.includes(id)),
  };
}
