import { builtInDeck } from '../engine/deck/folder.ts';
import type { Language } from '../engine/language/language.ts';
import { TALLY_PAGE } from '../engine/score/page.ts';
import { STUDIO_COMMAND } from '../engine/studio/words.ts';
import { GAMES } from '../games/index.ts';
import type { OutputOptions } from '../node/disk/output.ts';
import { writeSite } from '../node/site.ts';
import { studioHtml } from '../node/studio/page.ts';
import { tallyPage } from './tally.ts';

/** Writes the studio, with the built-in games' score page, as a folder for a static host. */
export async function studioSite(folder: string, flags: OutputOptions & { readonly lang: Language }): Promise<void> {
  const { html } = await tallyPage(GAMES.filter(({ scoring }) => scoring).map(builtInDeck), flags, false);
  const pages = { 'index.html': studioHtml({ site: true }), [TALLY_PAGE]: html };
  await writeSite(folder, flags.lang.say(STUDIO_COMMAND.title), pages, flags);
}
