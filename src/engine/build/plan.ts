import { fail, type Problem } from '../core/problem.ts';
import type { PrintOptions } from '../print/options.ts';
import type { Part } from '../print/piece.ts';
import { tallyHtml } from '../score/page.ts';
import { TALLY_PAGE } from '../score/page-data.ts';
import { type Change, changesIn, changesSince, isCompared } from './changes.ts';
import { folderState, oneFileProblems } from './folder-state.ts';
import type { ManifestFile } from './manifest.ts';
import { filesLeft, REPRINT, soundManifest, staleWarning } from './manifest-file.ts';
import type { OneFile } from './one-file.ts';
import { addsToLastBuild, flagsAsPrinted, type Order, orderToRebuild } from './orders.ts';
import { changedSheets } from './outdated.ts';
import { partsIn, passesOf, withoutPassFlags } from './passes.ts';
import { NO_PAGES, type PlannedFile } from './pdfs.ts';
import { type Prepared, problemsOf } from './prepare.ts';
import { type PrintRun, planPrintRun } from './print-run.ts';
import { flagsOf, flagWords, recordedOptions } from './recorded.ts';
import { type ReplacedReprint, replacedBy } from './replaced.ts';
import { partsFlagFor, selectParts, withOnlyPieces } from './selection.ts';
import { DIFF, STALE } from './words.ts';

/** Every file that a build writes or removes. All other files are left alone. */
export interface Plan {
  readonly write: readonly PlannedFile[];
  readonly remove: readonly string[];
  /** The print options of the cards or, if no cards are printed, of the first PDF. */
  readonly options: PrintOptions;
  readonly hasCards: boolean;
  /** The flags that the user did not give, but that were taken over from the last build. */
  readonly followed: readonly string[];
  readonly oneFile?: OneFile;
  /** The text of the full build's manifest, if that is written. */
  manifest?(): string;
  /** The changes that `--changed` found. In such a build, only the reprint's files have `counts`. */
  readonly changes?: readonly Change[];
  /** The files of the full build, such as a taster, that `--changed` altered and that must be printed again whole. */
  readonly remade?: readonly string[];
  readonly sinceLast?: SinceLast;
  readonly replaced?: ReplacedReprint;
  /** The usual parts that a plain build left out, because the deck has too few cards to need them. */
  readonly unneeded: readonly Part[];
  readonly problems: readonly Problem[];
}

/** How the cards of a full build differ from those of the one that it replaces. */
export interface SinceLast {
  readonly changes: readonly Change[];
  /** The flags to add to `--only`, so that a reprint matches the cards that were printed earlier. */
  readonly flags: readonly string[];
}

/** A build, before its score page and its problems are settled. */
interface Runs extends Pick<Plan, 'changes' | 'remade' | 'sinceLast'> {
  readonly full?: PrintRun;
  readonly reprint?: PrintRun;
}

/**
 * Plans a whole build without touching any file. If there is nothing to print, the plan writes nothing. With `afresh`,
 * no flags are taken over from the last build, which suits a form that shows every option.
 */
export async function planBuild(prepared: Prepared, { afresh = false } = {}): Promise<Plan> {
  const { deck, job, flags, options, isPartial, last } = prepared;
  const runs = await (flags.changed ? planChanged(prepared, afresh) : planChosen(prepared, afresh));
  const { full, reprint, changes, remade, sinceLast } = runs;
  const shown = flags.changed || isPartial ? reprint : full;
  const cards = shown?.pdfs.find(({ part }) => part.form === 'cards');
  const first = cards ?? shown?.pdfs[0];

  const scorePage = planScorePage(full, prepared);
  const ofFull = [...(full?.write ?? []), ...scorePage.write];
  const problems = [
    ...problemsOf(prepared),
    ...(full?.problems ?? []),
    ...scorePage.problems,
    ...(reprint?.problems.filter(({ code }) => !full || code === 'stale') ?? []),
    ...(full && !reprint ? await reprintProblems(prepared) : []),
    ...(reprint && !full && last('').manifest ? await fullProblems(reprint, prepared) : []),
  ];
  return {
    write: [
      ...(flags.changed ? ofFull.map((file) => ({ ...file, counts: undefined })) : ofFull),
      ...(reprint?.write ?? []),
    ],
    remove: [...(full?.remove ?? []), ...(reprint?.remove ?? [])],
    options: first?.options ?? options,
    hasCards: Boolean(cards),
    followed: first ? flagWords(withoutPassFlags(first.flags), withoutPassFlags(flags), deck.settings.game) : [],
    oneFile: shown?.oneFile,
    manifest: full?.manifest,
    changes,
    remade,
    sinceLast,
    replaced: reprint && (await replacedBy(reprint, prepared)),
    unneeded: flags.parts || flags.changed || isPartial ? [] : job.parts.filter(({ unneeded }) => unneeded),
    problems,
  };
}

/**
 * The orders that print these parts in the same way as `files` were printed. `choose` may narrow each part to some of
 * its pieces.
 */
async function ordersFor(
  parts: readonly Part[],
  files: readonly ManifestFile[],
  prepared: Prepared,
  choose: (part: Part) => Part = (part) => part,
): Promise<Order[]> {
  const orders: Order[] = [];
  for (const part of parts) {
    for (const flags of flagsAsPrinted(part, files, prepared)) {
      const job = await prepared.editions(flags);
      const own = selectParts({ ...prepared, job }).find(({ name }) => name === part.name);
      if (own) orders.push({ part: choose(own), flags });
    }
  }
  return orders;
}

/** A build of all the cards or of some, as the flags choose them. */
async function planChosen(prepared: Prepared, afresh: boolean): Promise<Runs> {
  const { deck, flags, editions, isPartial, last } = prepared;
  const { manifest } = last('');
  const files = manifest?.files ?? [];
  const parts = selectParts(prepared);
  const followsLastBuild = !afresh && addsToLastBuild(filesLeft(last('')), parts, prepared);
  const orders = await ordersFor(parts, followsLastBuild ? files : [], prepared);
  const run = await planPrintRun(orders, prepared, { isReprint: isPartial, join: flags.oneFile && 'all' });
  if (isPartial) return { reprint: run };
  if (!manifest) return { full: run };

  const names = parts.map(({ name }) => name);
  const { changes } = await changesSince(deck, manifest, editions, names);
  const [before] = passesOf(files, changes[0]?.part ?? '');
  const now = orders.find(({ part }) => part.name === before?.file.part);
  if (!before || !now) return { full: run };
  const { game } = deck.settings;
  const needed = flagWords(withoutPassFlags(flagsOf(before.file, deck.settings)), withoutPassFlags(now.flags), game);
  const touched = parts.filter(({ name }) => changes.some(({ part }) => part === name));
  return { full: run, sinceLast: { changes, flags: [...partsFlagFor(touched), ...needed] } };
}

/**
 * Plans `build --changed`. The cards that differ from the full build go into a reprint, and each file of the full build
 * is made again with its recorded flags. If no card differs, the last reprint is kept, since it may not have been
 * printed yet.
 */
async function planChanged(prepared: Prepared, afresh: boolean): Promise<Runs> {
  const { deck, flags, editions, isPartial, last } = prepared;
  if (isPartial) fail('usage', DIFF.changedAlone());
  const { game } = deck.settings;
  const manifest = soundManifest(last(''));
  const files = manifest?.files ?? [];
  const built = partsIn({ files });
  const parts =
    manifest && !flags.parts ? prepared.job.parts.filter(({ name }) => built.includes(name)) : selectParts(prepared);
  const names = parts.map(({ name }) => name);
  const newParts = parts.filter(({ name }) => !built.includes(name));
  const unbuilt = await ordersFor(newParts, files, prepared);
  const changes = [
    ...(manifest ? (await changesSince(deck, manifest, editions, names)).changes : []),
    ...[...new Map(unbuilt.map(({ part }) => [part.name, part])).values()]
      .filter(isCompared)
      .flatMap((part) => changesIn([{ side: 'front', printed: [], part }], game)),
  ];
  const wanted = new Set(changes.flatMap(({ part, id, status }) => (status === 'removed' ? [] : `${part} ${id}`)));
  const touched = parts.filter(({ name }) => changes.some(({ part }) => part === name));
  const changed = await ordersFor(touched, afresh ? [] : files, prepared, (part) =>
    withOnlyPieces(part, ({ id }) => wanted.has(`${part.name} ${id}`)),
  );

  const rebuilt = files.filter(({ part }) => names.includes(part));
  const rebuilds: Order[] = [];
  for (const file of rebuilt) {
    const order = await orderToRebuild(file, prepared);
    if (order) rebuilds.push(order);
  }
  return {
    reprint: await planPrintRun(changed, prepared, { isReprint: true, join: flags.oneFile && 'all' }),
    full: await planPrintRun([...rebuilds, ...unbuilt], prepared, { isReprint: false, join: 'again' }),
    changes,
    remade: await changedSheets(rebuilt, manifest, prepared),
  };
}

/**
 * The score page repeats the answers on the backs. So while the folder holds outdated cards and no new backs are
 * printed, the old page is kept, because it agrees with those cards.
 */
function planScorePage(full: PrintRun | undefined, prepared: Prepared): { write: PlannedFile[]; problems: Problem[] } {
  const { deck, job, options } = prepared;
  const { game } = deck.settings;
  if (!full || !game.scoring || job.unplayable) return { write: [], problems: [] };
  const hasNewBacks = full.pdfs.some((pdf) => pdf.part.name === job.main && pdf.options.sides !== 'fronts');
  if (full.state.hasOldCards && !hasNewBacks) return { write: [], problems: scorePageProblems(prepared) };
  const cards = passesOf(full.state.files, job.main).at(-1)?.file;
  const printed = cards ? recordedOptions(cards, deck) : options;
  // `--lang` fixes the page's language only if the cards are in that language too. It may have been given for another
  // part.
  const isAsked = prepared.flags.lang !== undefined && options.lang.code === printed.lang.code;
  const content = () => tallyHtml([deck], { ...printed, ...(isAsked && { langChosen: true }) });
  return { write: [{ name: TALLY_PAGE, content, counts: NO_PAGES }], problems: [] };
}

function scorePageProblems({ last }: Prepared): Problem[] {
  return last('').has(TALLY_PAGE) ? [staleWarning(last(''), TALLY_PAGE, STALE.file({ name: TALLY_PAGE }))] : [];
}

/** Warnings for the files of the last reprint that no longer match the deck. */
async function reprintProblems(prepared: Prepared): Promise<Problem[]> {
  const last = prepared.last(REPRINT);
  const state = await folderState(last, { kept: filesLeft(last), isReprint: true }, prepared);
  const name = last.manifest?.oneFile?.name;
  const isJoinedOld = name && last.has(name) && state.outdated.size > 0;
  return [...state.problems, ...(isJoinedOld ? [staleWarning(last, name, STALE.reprint({ name }))] : [])];
}

/** Warnings for the outdated files of the full build, among the parts that are being reprinted. */
async function fullProblems({ pdfs }: PrintRun, prepared: Prepared): Promise<Problem[]> {
  const last = prepared.last('');
  const kept = filesLeft(last).filter((file) => pdfs.some(({ part }) => part.name === file.part));
  const state = await folderState(last, { kept }, prepared);
  const joined = last.manifest?.oneFile;
  return [
    ...state.problems,
    ...(joined?.holds.some((name) => state.outdated.has(name)) ? oneFileProblems(last, joined, state) : []),
    ...(state.hasOldCards ? scorePageProblems(prepared) : []),
  ];
}
