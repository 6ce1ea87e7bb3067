import { isError, type Problem } from '../core/problem.ts';
import { type Flags, gameFlags } from '../deck/flags.ts';
import { withDeckFolder } from '../deck/load.ts';
import type { Deck, Game, Job } from '../game.ts';
import type { PrintOptions } from '../print/options.ts';
import { type JobForFlags, jobCacheFor, problemsFor } from './editions.ts';
import { type LastBuilds, NO_BUILDS, soundManifest } from './manifest-file.ts';
import { partsIn } from './passes.ts';
import { optionsOf } from './recorded.ts';
import { partName } from './selection.ts';

/** A loaded deck, with its flags and everything that follows from them. */
export interface Prepared {
  readonly deck: Deck;
  /** The flags that were given to the command. */
  readonly given: Flags;
  /** The given flags, with defaults from `print` in deck.yaml. */
  readonly flags: Flags;
  readonly options: PrintOptions;
  readonly job: Job;
  readonly editions: JobForFlags;
  /** Whether the flags choose only some cards. */
  readonly isPartial: boolean;
  readonly last: LastBuilds;
}

/** What is needed to make a file of the last build again. */
export type Editions = Pick<Prepared, 'deck' | 'editions'>;

export async function prepare(
  deck: Deck,
  given: Flags,
  games: readonly Game[],
  last: LastBuilds = NO_BUILDS,
): Promise<Prepared> {
  const { game, print } = deck.settings;
  const flags = { ...print, ...given };
  const choosing = gameFlags(games).filter(([name, { choosesCards }]) => choosesCards && flags[name]);
  const editions = jobCacheFor(deck);
  const job = await editions(flags);
  const noneMatch = choosing.some(([name]) => !game.flags?.[name]);
  const built = flags.changed ? soundManifest(last('')) : undefined;
  const parts = flags.only ? [] : (flags.parts?.map(partName) ?? (built && partsIn(built)));
  return {
    deck,
    given,
    flags,
    options: optionsOf(flags, deck),
    job: { ...job, problems: problemsFor(job, parts), parts: noneMatch ? [] : job.parts },
    editions,
    isPartial: Boolean(flags.only) || choosing.length > 0,
    last,
  };
}

export function problemsOf({ job, deck }: Prepared): Problem[] {
  return withDeckFolder(job.problems, deck.source);
}

/**
 * Whether errors stop the build. `--skip-invalid` ignores the errors of single cards, but not an error in the deck
 * itself, and it does not help if no card is left.
 */
export function isBlocked({ job, flags }: Prepared): boolean {
  return (
    hasOnlyFaultyCards(job) ||
    job.problems.some((problem) => isError(problem) && !(flags.skipInvalid && problem.card !== undefined))
  );
}

export function hasOnlyFaultyCards({ parts, main, skipped }: Job): boolean {
  const cards = parts.find(({ name }) => name === main);
  return skipped.length > 0 && cards?.form === 'cards' && cards.pieces().length === 0;
}
