import { memoize } from '../core/list.ts';
import { isError, type Problem } from '../core/problem.ts';
import { type Flags, gameFlags } from '../deck/flags.ts';
import { withinDeck } from '../deck/load.ts';
import type { Deck, Job } from '../game.ts';
import type { Part } from '../print/piece.ts';
import { optionsOf } from './recorded.ts';

/**
 * Returns a deck's job for any set of flags. Several jobs may be needed, because each file in an output folder may have
 * been built with different flags.
 */
export type JobForFlags = (flags: Flags) => Promise<Job>;

/** Flags that make the same pieces share one job, so that nothing is drawn or hashed twice. */
export function jobCacheFor(deck: Deck): JobForFlags {
  const { game } = deck.settings;
  const jobs = new Map<string, Promise<Job>>();
  return (flags) => {
    const options = optionsOf({ ...flags, sides: 'both', reverse: false }, deck);
    const key = JSON.stringify([options, flags.only, gameFlags([game]).map(([name]) => flags[name])]);
    const job = jobs.get(key) ?? withinDeck(deck.source, () => game.parts(deck, options, flags)).then(withCachedPieces);
    jobs.set(key, job);
    return job;
  };
}

function withCachedPieces(job: Job): Job {
  const parts = job.parts.map((part) =>
    part.form === 'document' ? part : ({ ...part, pieces: memoize(() => part.pieces()) } as Part),
  );
  return { ...job, parts };
}

/** Undefined if the game has no such part, or the deck's errors keep it from being drawn. */
export function partOf({ parts, problems, unplayable }: Job, name: string): Part | undefined {
  const part = parts.find((each) => each.name === name);
  const isBroken = problems.some((problem) => isError(problem) && problem.card === undefined);
  const isBarred = unplayable ? !unplayable.printable.includes(name) : isBroken && part?.form === 'document';
  return isBarred ? undefined : part;
}

/**
 * The job's problems. A deck that is not a playable game has an extra error, unless all of `parts` can be printed
 * anyway.
 */
export function problemsFor({ problems, unplayable }: Job, parts: readonly string[] | undefined): readonly Problem[] {
  return !unplayable || parts?.every((name) => unplayable.printable.includes(name))
    ? problems
    : [...problems, unplayable.problem];
}
