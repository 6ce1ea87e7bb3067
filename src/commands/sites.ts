// These functions are kept apart from studio.ts and deck-page.ts, so that sharp is loaded only to draw a site's icons.

import type { Problem } from '../engine/core/problem.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { Language } from '../engine/language/language.ts';
import type { DeckPage } from '../engine/page/html.ts';
import { tallyPage } from '../engine/score/page.ts';
import { TALLY_PAGE } from '../engine/score/page-data.ts';
import { STUDIO_COMMAND } from '../engine/studio/words.ts';
import { GAMES } from '../games/index.ts';
import type { OutputOptions } from '../node/disk/output.ts';
import { writeSite } from '../node/site.ts';
import { studioHtml } from '../node/studio/page.ts';
import { makePage, type PageFlags } from './deck-page.ts';
import type { DeckInStudio } from './share.ts';

/** Writes the studio, with the built-in games' score page, as a folder for a static host. */
export async function studioSite(
  folder: string,
  flags: OutputOptions & { readonly lang: Language },
  deck?: DeckInStudio,
): Promise<void> {
  const { html } = await makePage(tallyPage, tallyPage.builtInDecks(GAMES), flags);
  const pages = { 'index.html': studioHtml({ ...deck?.data, site: true }, deck?.title), [TALLY_PAGE]: html };
  await writeSite(folder, deck?.title ?? flags.lang.say(STUDIO_COMMAND.title), pages, flags);
}

/** Writes the score page or the play page as a folder for a static host. */
export async function pageSite(
  page: DeckPage,
  sources: readonly DeckSource[],
  folder: string,
  flags: PageFlags,
): Promise<{ problems: Problem[] }> {
  const { html, title, problems } = await makePage(page, sources, flags, { site: true });
  await writeSite(folder, title, { 'index.html': html }, flags);
  return { problems };
}
