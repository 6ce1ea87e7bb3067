import { collectingProblems, fail } from '../engine/core/problem.ts';
import type { Flags } from '../engine/deck/flags.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { PREVIEW } from '../engine/preview/words.ts';
import { STUDIO_PAGE } from '../engine/studio/page.ts';
import { type OutputOptions, writeSingleFile } from '../node/disk/output.ts';
import { loadSettings } from '../node/load.ts';
import { outputFile } from '../node/locate.ts';
import type { Served } from '../node/server.ts';
import { studioHtml } from '../node/studio/page.ts';
import { serveStudio } from '../node/studio/server.ts';
import type { DeckInStudio } from './share.ts';

/** Writes the studio as one file, and gives its path. `out` is that file, or a folder for studio.html. */
export async function studioFile(out: string, options: OutputOptions, deck?: DeckInStudio): Promise<string> {
  const path = outputFile(out, STUDIO_PAGE);
  await writeSingleFile(path, studioHtml(deck?.data ?? {}, deck?.title), options);
  return path;
}

/** Serves the studio for one deck, which it shows and does not change. */
export async function preview(source: DeckSource, port: number, flags: Flags): Promise<Served> {
  // A fault in deck.yaml is shown on the page, but a game with no gallery is refused at once.
  const game = collectingProblems([], () => loadSettings(source))?.game;
  if (game && !game.gallery) fail('usage', PREVIEW.noGallery({ game: game.id }));
  return serveStudio(source, { port, preview: true, flags });
}
