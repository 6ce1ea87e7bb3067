import { isError, type Problem } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';
import { gameFlags } from '../deck/flags.ts';
import { rooted, withinDeck } from '../deck/load.ts';
import type { Deck, Game, Job } from '../game.ts';
import { type PrintOptions, withDefaults } from '../print/options.ts';
import { flagsOf, recordedFlags } from './last-build.ts';
import type { LastBuilds } from './manifest-file.ts';
import { NO_BUILDS, soundManifest } from './manifest-file.ts';

/** A deck that is loaded, with all that the flags make of it. */
export interface Prepared {
  readonly deck: Deck;
  /** The command's, over the deck's own. */
  readonly flags: Flags;
  readonly options: PrintOptions;
  /** For the manifest, beside the options. */
  readonly recorded: Flags;
  readonly job: Job;
  /** Whether the flags choose only some cards. */
  readonly isPartial: boolean;
  readonly last: LastBuilds;
}

export async function prepare(
  deck: Deck,
  given: Flags,
  games: readonly Game[],
  last: LastBuilds = NO_BUILDS,
): Promise<Prepared> {
  const { game, print } = deck.settings;
  const asked = { ...print, ...given };
  // A reprint has to match the cards on the table, so it follows the last build unless it is told otherwise.
  const newest = asked.changed ? soundManifest(last(''))?.files.at(-1) : undefined;
  const flags = { ...(newest && flagsOf(newest, games, asked)), ...asked };
  const options = withDefaults(flags, deck.settings.languages);
  const choosing = gameFlags(games).filter(([name, { choosesCards }]) => choosesCards && flags[name]);
  const job = await withinDeck(deck.source, () => game.parts(deck, options, flags));
  const noneMatch = choosing.some(([name]) => !game.flags?.[name]);
  const isPartial = Boolean(flags.only) || choosing.length > 0;
  return {
    deck,
    flags,
    options,
    recorded: recordedFlags(flags, games),
    job: noneMatch ? { ...job, parts: [] } : job,
    isPartial,
    last,
  };
}

export function problemsOf({ job, deck }: Prepared): Problem[] {
  return rooted(job.problems, deck.source);
}

/** `--skip-invalid` passes over the errors of single cards, but not those of the deck, nor over every card. */
export function isBlocked({ job, flags }: Prepared): boolean {
  const cards = job.parts.find(({ name }) => name === job.main);
  const noneLeft = job.skipped.length > 0 && cards?.form === 'cards' && cards.pieces().length === 0;
  return (
    noneLeft || job.problems.some((problem) => isError(problem) && !(flags.skipInvalid && problem.card !== undefined))
  );
}
