import { join } from 'node:path';
import { Failure, isError, type Problem } from '../core/problem.ts';
import type { Lang } from '../core/text.ts';
import type { DeckSource } from '../deck/source.ts';
import { statOf } from './disk.ts';
import { type Deck, loadDeck, rooted, withinDeck } from './load.ts';
import { type OutputOptions, writeAlone } from './output.ts';
import { TALLY_PAGE, tallyHtml } from './tally-page.ts';

export interface TallyFlags extends OutputOptions {
  /** A file, or a folder for tally.html. */
  readonly out?: string;
  readonly lang: Lang;
  readonly patterns?: boolean;
}

/** The decks for a score page. An error in one card only leaves that card out, with a warning. */
export async function tallyDecks(sources: readonly DeckSource[]): Promise<{ decks: Deck[]; problems: Problem[] }> {
  const decks: Deck[] = [];
  for (const source of sources) decks.push(await withinDeck(source, () => loadDeck(source)));
  const errors = decks.flatMap(({ problems, source }) => rooted(problems.filter(isError), source));
  if (errors.some(({ card }) => card === undefined)) throw new Failure(errors);
  return { decks, problems: errors.map((problem) => ({ ...problem, severity: 'warning' })) };
}

/** Writes the score page alone. */
export async function tally(
  sources: readonly DeckSource[],
  flags: TallyFlags,
): Promise<{ path: string; problems: Problem[] }> {
  const { out = join('out', TALLY_PAGE) } = flags;
  const path = statOf(out)?.isDirectory() || /[\\/]$/.test(out) ? join(out, TALLY_PAGE) : out;
  const { decks, problems } = await tallyDecks(sources);
  const patterns = flags.patterns ?? decks.some(({ settings }) => settings.print.patterns);
  await writeAlone(path, await tallyHtml(decks, { lang: flags.lang, patterns }), flags);
  return { path, problems };
}
