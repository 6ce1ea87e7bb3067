import type { PrintOptions } from '../core/print-options.ts';
import type { Problem } from '../core/problem.ts';
import type { Text } from '../core/text.ts';
import type { BuildFlags } from '../deck/print-schema.ts';
import type { Part } from '../print/piece.ts';
import type { Deck } from './load.ts';

/** What a game makes of a deck: its parts, with the cards that the flags choose. */
export interface Job {
  readonly parts: readonly Part[];
  /** Those that bear on the chosen cards. With an error among them, only `--skip-invalid` prints. */
  readonly problems: readonly Problem[];
  /** The ids of the cards that are left out for their errors. */
  readonly skipped: readonly string[];
  /** The names of the cards, by which `--only` may ask for them too. */
  readonly names?: readonly { readonly id: string; readonly name: Text }[];
}

export type JobFlags = Partial<Pick<BuildFlags, 'only' | 'difficulty' | 'category' | 'level'>>;

/** Loads the code of the deck's own game and no other. */
export async function jobFor(deck: Deck, options: PrintOptions, flags: JobFlags = {}): Promise<Job> {
  return deck.game === 'shapes'
    ? (await import('./shapes-job.ts')).shapesJob(deck, options, flags)
    : (await import('./emotions-job.ts')).emotionsJob(deck, options, flags);
}
