import type { Problem } from '../engine/core/problem.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { TALLY_PAGE } from '../engine/score/page.ts';
import { type Listening, respond, type Served, serve } from '../node/server.ts';
import { type TallyFlags, tallyPage } from './tally.ts';

/** Serves the score page, and nothing else. */
export async function serveTally(
  sources: readonly DeckSource[],
  listening: Listening,
  flags: TallyFlags,
): Promise<Served & { readonly problems: Problem[] }> {
  const { html, problems } = await tallyPage(sources, flags, false);
  const served = await serve(listening, (path, response) =>
    path === '/' || path === `/${TALLY_PAGE}` ? respond(response, 200, 'text/html', html) : respond(response, 404),
  );
  return { ...served, problems };
}
