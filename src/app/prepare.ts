import { isAbsolute, join } from 'node:path';
import { type PrintOptions, withDefaults } from '../core/print-options.ts';
import { isError, type Problem } from '../core/problem.ts';
import type { BuildFlags } from '../deck/print-schema.ts';
import type { DeckSource } from '../deck/source.ts';
import { type Job, jobFor } from './job.ts';
import { flagsOf } from './last-build.ts';
import { type Deck, loadDeck, rooted } from './load.ts';
import { readManifest } from './manifest-file.ts';

/** A deck that is loaded, with all that the flags make of it. */
export interface Prepared {
  readonly deck: Deck;
  /** The command's, over the deck's own. */
  readonly flags: Partial<BuildFlags>;
  readonly options: PrintOptions;
  readonly folder: string;
  readonly job: Job;
}

/** Where a deck's build goes. A folder that deck.yaml names starts from the deck. */
export function outputFolder({ source, settings }: Pick<Deck, 'source' | 'settings'>, out?: string): string {
  const own = settings.print.out;
  return join(out ?? (own === undefined ? 'out' : isAbsolute(own) ? own : join(source.root, own)), source.name);
}

export async function prepare(source: DeckSource, given: Partial<BuildFlags>): Promise<Prepared> {
  const deck = await loadDeck(source);
  const folder = outputFolder(deck, given.out);
  const asked = { ...deck.settings.print, ...given };
  // A reprint has to match the cards on the table, so it follows the last build unless it is told otherwise.
  const last = asked.changed ? readManifest(folder)?.files.at(-1) : undefined;
  const flags = { ...(last && flagsOf(last, asked)), ...asked };
  const options = withDefaults(flags);
  return { deck, flags, options, folder, job: await jobFor(deck, options, flags) };
}

export function problemsOf({ job, deck }: Prepared): Problem[] {
  return rooted(job.problems, deck.source);
}

/** `--skip-invalid` passes over the errors of single cards, but not those of the deck, nor over every card. */
export function isBlocked({ job, flags }: Prepared): boolean {
  const [cards] = job.parts;
  const noneLeft = job.skipped.length > 0 && cards?.form === 'cards' && cards.pieces().length === 0;
  return (
    noneLeft || job.problems.some((problem) => isError(problem) && !(flags.skipInvalid && problem.card !== undefined))
  );
}
