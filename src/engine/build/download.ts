import { Failure, type Problem } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';
import type { Deck, Game } from '../game.ts';
import { isUsual, piecesOf } from '../print/piece.ts';
import { changesSince } from './changes.ts';
import { keptBuild, soundManifest } from './manifest-file.ts';
import type { OneFile } from './one-file.ts';
import { passesOf } from './passes.ts';
import { planBuild } from './plan.ts';
import { isBlocked, type Prepared, prepare, problemsOf } from './prepare.ts';
import { extraRecordedFlags, flagsOf, recordedOptions } from './recorded.ts';

/** A build in a web page, where there is no output folder. */
export interface Download {
  /** Left out where the flags choose no card, or nothing has changed. */
  readonly pdf?: OneFile;
  /** The manifest's text. Store it once the PDF is saved, and pass it as `printed` next time. */
  printed(): string | undefined;
  readonly problems: readonly Problem[];
}

/**
 * Settles the flags of a page's form. On the command line, a flag that chooses cards, such as `difficulty`, asks for
 * only those cards. In a form that shows the parts too, it asks for a whole game with those cards.
 */
export async function prepareDownload(
  deck: Deck,
  given: Flags,
  games: readonly Game[],
  printed?: string,
): Promise<Prepared> {
  const prepared = await prepare(deck, { ...given, oneFile: true }, games, keptBuild(printed));
  const { job, flags, isPartial } = prepared;
  if (!isPartial || flags.only) return prepared;
  const hasCards = job.parts.some((part) => part.name === job.main && piecesOf(part).length > 0);
  const parts = hasCards ? (flags.parts ?? job.parts.filter(isUsual).map(({ name }) => name)) : [];
  return { ...prepared, flags: { ...flags, parts } };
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
  const prepared = await prepareDownload(deck, flags, games, printed);
  if (isBlocked(prepared)) throw new Failure(problemsOf(prepared));
  const { oneFile, manifest, problems } = await planBuild(prepared, { afresh: true });
  return {
    pdf: oneFile,
    printed: () => manifest?.() ?? printed,
    problems: problems.filter(({ code }) => code !== 'stale'),
  };
}

export interface Reprint {
  /** How many pieces differ from when they were printed. */
  readonly count: number;
  /** The flags that make new cards match the printed ones. They leave out the paper, and how it is cut. */
  readonly asPrinted: Flags;
}

/** What there is to reprint since the PDF that has this manifest. Undefined if there is nothing. */
export async function reprintSince(deck: Deck, printed: string): Promise<Reprint | undefined> {
  const manifest = soundManifest(keptBuild(printed)(''));
  if (!manifest) return undefined;
  const changes = (await changesSince(deck, manifest)).changes.filter(({ status }) => status !== 'removed');
  const [pass] = passesOf(manifest.files, changes[0]?.part ?? '');
  if (!pass) return undefined;
  const { lang, layout, ink } = recordedOptions(pass.file, deck);
  const flags = flagsOf(pass.file, deck.settings);
  const own = extraRecordedFlags(flags, deck.settings.game);
  return { count: changes.length, asPrinted: { ...own, lang: lang.code, layout, ink, patterns: flags.patterns } };
}
