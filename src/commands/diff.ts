import { type Change, changesSince } from '../engine/build/changes.ts';
import { jobCacheFor } from '../engine/build/editions.ts';
import { lastBuildsIn, soundManifest, staleWarning } from '../engine/build/manifest-file.ts';
import { changedSheets } from '../engine/build/outdated.ts';
import { DIFF, STALE } from '../engine/build/words.ts';
import { fail, type Problem } from '../engine/core/problem.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { Game } from '../engine/game.ts';
import { DISK } from '../node/disk/disk.ts';
import { loadDeck } from '../node/load.ts';
import { outputFolder } from '../node/locate.ts';

export interface Diff {
  readonly game: Game;
  /** Where the last build is. */
  readonly folder: string;
  readonly changes: readonly Change[];
  readonly problems: readonly Problem[];
}

/** Compares a deck with its last build in `out`. */
export async function diff(source: DeckSource, out?: string): Promise<Diff> {
  const deck = await loadDeck(source);
  const folder = outputFolder(deck, out);
  const last = lastBuildsIn(DISK, folder)('');
  const manifest = soundManifest(last) ?? fail('no-build', DIFF.noBuild({ path: folder }));
  const editions = jobCacheFor(deck);
  const { changes, problems } = await changesSince(deck, manifest, editions);
  const sheets = await changedSheets(manifest.files, manifest, { deck, editions });
  const stale = sheets.map((name) => staleWarning(last, name, STALE.file({ name })));
  // A card with errors cannot be compared, and is among the problems instead.
  return {
    game: deck.settings.game,
    folder,
    changes: changes.filter(({ skipped }) => !skipped),
    problems: [...problems, ...stale],
  };
}
