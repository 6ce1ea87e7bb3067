import type { Problem } from '../engine/core/problem.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { writeSite } from '../node/site.ts';
import { type TallyFlags, tallyPage } from './tally.ts';

/** Writes the score page as a folder for a static host. */
export async function tallySite(sources: readonly DeckSource[], folder: string, flags: TallyFlags): Promise<Problem[]> {
  const { html, title, problems } = await tallyPage(sources, flags, true);
  await writeSite(folder, title, { 'index.html': html }, flags);
  return problems;
}
