import { join, resolve } from 'node:path';
import { lastBuildsIn } from '../engine/build/manifest-file.ts';
import type { FileCounts } from '../engine/build/pdfs.ts';
import { type Plan, planBuild } from '../engine/build/plan.ts';
import { isBlocked, problemsOf } from '../engine/build/prepare.ts';
import { requireKnown } from '../engine/build/selection.ts';
import { sum } from '../engine/core/list.ts';
import type { Progress } from '../engine/core/pause.ts';
import { Failure, fail, type Problem } from '../engine/core/problem.ts';
import { type ProblemReport, problemReports } from '../engine/core/problem-report.ts';
import type { Flags } from '../engine/deck/flags.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { USAGE } from '../engine/deck/words.ts';
import type { Game } from '../engine/game.ts';
import type { Language } from '../engine/language/language.ts';
import { DISK } from '../node/disk/disk.ts';
import { writeToFolders } from '../node/disk/output.ts';
import { prepareAll } from '../node/load.ts';

export interface WrittenFile extends FileCounts {
  readonly path: string;
}

export interface Built
  extends Pick<
    Plan,
    'options' | 'hasCards' | 'followed' | 'oneFile' | 'changes' | 'remade' | 'sinceLast' | 'replaced' | 'unneeded'
  > {
  readonly game: Game;
  readonly deck: string;
  readonly folder: string;
  readonly source: DeckSource;
  /** The files that were written. With `--changed`, only the files of the reprint are listed. */
  readonly files: readonly WrittenFile[];
  readonly sheets: number;
  /** The cards that `--skip-invalid` left out. */
  readonly skipped: readonly string[];
  readonly problems: readonly Problem[];
}

export type BuildReport = Pick<
  Built,
  'deck' | 'folder' | 'files' | 'sheets' | 'skipped' | 'changes' | 'remade' | 'sinceLast' | 'replaced'
> & {
  readonly problems: readonly ProblemReport[];
};

/**
 * Writes each deck's PDFs, score page and manifest. If any deck has an error, nothing is written and all problems
 * are thrown. The files of all the decks are replaced together.
 */
export async function build(sources: readonly DeckSource[], given: Flags, progress?: Progress): Promise<Built[]> {
  const decks = await prepareAll(sources, given);
  // A part or card that a flag names may be in any of the decks, but one that deck.yaml names must be in that deck.
  for (const prepared of decks) {
    const { parts, only } = prepared.flags;
    requireKnown(
      [prepared],
      { parts: given.parts ? [] : parts, only: given.only ? [] : only },
      prepared.deck.source.name,
    );
  }
  // On Windows and macOS, names that differ only in case or in the encoding of accents are one folder.
  const places = decks.map(({ folder }) => resolve(folder).normalize('NFC').toLowerCase());
  const clash = decks[places.findIndex((place, index) => places.indexOf(place) < index)];
  if (clash) fail('usage', USAGE.sameFolder({ path: clash.folder }));
  if (decks.some(isBlocked)) throw new Failure(decks.flatMap(problemsOf));

  return writeToFolders(async (open) => {
    const outputs = decks.map((each) => ({ ...each, output: open(each.folder, { ...each.flags, listed: true }) }));
    // Every run locks its folders in sorted order. Otherwise two runs could each wait for a folder that the other has
    // locked.
    for (const place of places.toSorted()) await outputs[places.indexOf(place)]?.output.lock();
    const planned = [];
    for (const each of outputs) {
      // The manifests are read again, because another build may have finished since the decks were prepared.
      const plan = await planBuild({ ...each, last: lastBuildsIn(DISK, each.folder) });
      if (plan.write.length > 0) planned.push({ ...each, plan });
    }
    if (planned.length === 0) fail('usage', USAGE.nothingChosen({ deck: sources.map(({ name }) => name).join(', ') }));
    for (const { plan, output } of planned) for (const { name } of plan.write) output.check(name);
    const built: Built[] = [];
    for (const { deck, job, folder, plan, output } of planned) {
      for (const name of plan.remove) output.remove(name);
      for (const { name, content } of plan.write)
        await output.write(name, await content((done, total) => progress?.(name, done, total)));
      const files = plan.write.flatMap(({ name, counts }) => (counts ? { path: join(folder, name), ...counts } : []));
      built.push({
        ...plan,
        game: deck.settings.game,
        deck: deck.source.name,
        folder,
        source: deck.source,
        files,
        sheets: sum(plan.write, ({ counts, repeats }) => (repeats ? 0 : (counts?.sheets ?? 0))),
        skipped: job.skipped,
      });
    }
    return built;
  });
}

export function buildReport(
  { deck, folder, files, sheets, skipped, changes, remade, sinceLast, replaced, problems }: Built,
  lang: Language,
): BuildReport {
  return {
    deck,
    folder,
    files,
    sheets,
    skipped,
    changes,
    remade,
    sinceLast,
    replaced,
    problems: problemReports(problems, lang),
  };
}
