import { join, resolve } from 'node:path';
import { sum } from '../core/list.ts';
import type { PrintOptions } from '../core/print-options.ts';
import { Failure, fail, type Problem } from '../core/problem.ts';
import type { Lang } from '../core/text.ts';
import type { BuildFlags } from '../deck/print-schema.ts';
import type { DeckSource } from '../deck/source.ts';
import { USAGE } from '../i18n/usage.ts';
import type { Change } from '../print/changes.ts';
import { withinDeck } from './load.ts';
import { type Output, writeToFolders } from './output.ts';
import { isBlocked, type Prepared, prepare, problemsOf } from './prepare.ts';
import { type PrintRun, type Progress, planPrintRun, type WrittenFile } from './print-run.ts';
import { type ProblemReport, problemReports } from './problem-report.ts';
import { planReprint } from './reprint.ts';
import { isPartial, requireKnown, selectParts } from './selection.ts';
import { TALLY_PAGE, tallyHtml } from './tally/page.ts';

export interface Built {
  readonly deck: string;
  readonly folder: string;
  readonly options: PrintOptions;
  readonly files: readonly WrittenFile[];
  readonly sheets: number;
  readonly hasCards: boolean;
  /** The cards that `--skip-invalid` left out. */
  readonly skipped: readonly string[];
  /** Under `--changed`. Then `files` are those of the reprint. */
  readonly changes?: readonly Change[];
  readonly problems: readonly Problem[];
}

export type BuildReport = Omit<Built, 'options' | 'hasCards' | 'problems'> & {
  readonly problems: readonly ProblemReport[];
};

type Run = PrintRun & Pick<Built, 'changes'>;

/**
 * Writes each deck's PDFs, score page and manifest. If any deck has an error, nothing is written and all problems
 * are thrown. The files of all the decks are replaced together.
 */
export async function build(
  sources: readonly DeckSource[],
  given: Partial<BuildFlags>,
  progress?: Progress,
): Promise<Built[]> {
  const decks: Prepared[] = [];
  for (const source of sources) decks.push(await withinDeck(source, () => prepare(source, given)));
  const names = sources.map(({ name }) => name).join(', ');
  requireKnown(
    decks.map(({ job }) => job),
    given,
    names,
  );
  for (const { job, deck } of decks)
    requireKnown(
      [job],
      { ...deck.settings.print, ...(given.parts && { parts: [] }), ...(given.only && { only: [] }) },
      deck.source.name,
    );
  // On Windows and macOS, names that differ only in case or in the encoding of accents are one folder.
  const places = decks.map(({ folder }) => resolve(folder).normalize('NFC').toLowerCase());
  const clash = decks[places.findIndex((place, index) => places.indexOf(place) < index)];
  if (clash) fail('usage', USAGE.sameFolder({ path: clash.folder }));
  if (decks.some(isBlocked)) throw new Failure(decks.flatMap(problemsOf));

  const runs = decks.map((prepared) => ({ ...prepared, run: plan(prepared) })).filter(({ run }) => !run.isEmpty);
  if (runs.length === 0) fail('usage', USAGE.nothingChosen({ deck: names }));
  return writeToFolders(async (open) => {
    const opened = runs.map((each) => ({ ...each, output: open(each.folder, each.flags) }));
    for (const { run, flags, output } of opened)
      for (const name of isPartial(flags) ? run.names : [...run.names, TALLY_PAGE]) output.check(name);
    const built: Built[] = [];
    for (const each of opened) built.push(await write(each, each.run, each.output, progress));
    return built;
  });
}

export function buildReport(
  { deck, folder, files, sheets, skipped, changes, problems }: Built,
  lang: Lang,
): BuildReport {
  return { deck, folder, files, sheets, skipped, changes, problems: problemReports(problems, lang) };
}

async function write(prepared: Prepared, run: Run, output: Output, progress?: Progress): Promise<Built> {
  const { deck, flags, options, folder, job } = prepared;
  const problems = [...problemsOf(prepared), ...run.problems];
  const printed = await run.write(output, problems, progress);
  const page = isPartial(flags) ? undefined : await writeScorePage(output, prepared);
  // `--changed` brings the page up to date with the full PDFs, and lists only what is to be printed again.
  const files = page && !flags.changed ? [...printed, page] : printed;
  return {
    deck: deck.source.name,
    folder,
    options,
    files,
    sheets: sum(files, ({ sheets }) => sheets),
    hasCards: run.hasCards,
    skipped: job.skipped,
    changes: run.changes,
    problems,
  };
}

async function writeScorePage(output: Output, { deck, options, folder }: Prepared): Promise<WrittenFile> {
  await output.write(TALLY_PAGE, await tallyHtml([deck], options));
  return { path: join(folder, TALLY_PAGE), pages: 0, sheets: 0, pieces: 0 };
}

function plan(prepared: Prepared): Run {
  const { deck, flags, options, folder, job } = prepared;
  if (flags.changed) return planReprint(prepared);
  return planPrintRun(selectParts(job, flags), deck.settings, options, {
    folder,
    reprint: isPartial(flags),
    level: flags.level,
  });
}
