import type { Progress } from '../engine/core/pause.ts';
import { rooted, withinDeck } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { readShapesDeck } from '../games/shapes/deck/deck.ts';
import { type Remixed, remixDeck } from '../games/shapes/edit/remix/index.ts';
import { writeNewFiles } from '../node/disk/new-files.ts';
import { loadShapesSettings } from './shapes-settings.ts';

/** Writes a remix of a deck to a new folder. */
export async function remix(
  source: DeckSource,
  seed: number,
  folder: string,
  progress?: Progress,
): Promise<Omit<Remixed, 'files'> & { readonly folder: string; readonly seed: number }> {
  const { files, problems, ...made } = await withinDeck(source, async () =>
    remixDeck(await readShapesDeck(source, loadShapesSettings(source, 'remix')), seed, progress),
  );
  await writeNewFiles(folder, files, { alone: true });
  return { folder, seed, ...made, problems: rooted(problems, source) };
}
