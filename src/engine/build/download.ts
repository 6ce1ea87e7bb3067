import { Failure, type Problem } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';
import type { Deck, Game } from '../game.ts';
import { type Change, changesSince } from './changes.ts';
import { keptBuild, soundManifest } from './manifest-file.ts';
import type { OneFile } from './one-file.ts';
import { planBuild } from './plan.ts';
import { isBlocked, prepare, problemsOf } from './prepare.ts';

/** A build in a web page, where there is no output folder. */
export interface Download {
  /** Left out where the flags choose no card, or nothing has changed. */
  readonly pdf?: OneFile;
  /** The manifest's text. Store it once the PDF is saved, and pass it as `printed` next time. */
  printed(): string | undefined;
  readonly problems: readonly Problem[];
}

/**
 * Plans the PDF that `build --one-file` writes, and draws nothing yet. It fails as that command does. With the flag
 * `changed`, the PDF holds the cards that differ from `printed`.
 */
export async function planDownload(
  deck: Deck,
  flags: Flags,
  games: readonly Game[],
  printed?: string,
): Promise<Download> {
  const prepared = await prepare(deck, { ...flags, oneFile: true }, games, keptBuild(printed));
  if (isBlocked(prepared)) throw new Failure(problemsOf(prepared));
  const { oneFile, manifest, problems } = await planBuild(prepared, { afresh: true });
  return {
    pdf: oneFile,
    printed: () => manifest?.() ?? printed,
    problems: problems.filter(({ code }) => code !== 'stale'),
  };
}

/** The cards that differ from when they were printed. */
export async function changedSince(deck: Deck, printed: string): Promise<Change[]> {
  const manifest = soundManifest(keptBuild(printed)(''));
  return manifest ? (await changesSince(deck, manifest)).changes : [];
}
