import { memoize } from '../core/list.ts';
import { collectingProblems, type Problem, warning } from '../core/problem.ts';
import { pathIn } from '../files.ts';
import { SHEET } from '../print/words.ts';
import { isGuide, isSecondPass, type Pdf } from './contents.ts';
import { planCutFiles } from './cut-files.ts';
import { type FolderState, folderState, hashOfFiles, oneFileProblems } from './folder-state.ts';
import { hashOfData, hashOfPages } from './hashes.ts';
import { type ManifestFile, manifestPieces, manifestText } from './manifest.ts';
import { filesLeft, type LastBuild, MANIFEST, REPRINT } from './manifest-file.ts';
import { canJoin, joinPdfs, type OneFile, oneFileName } from './one-file.ts';
import { fittedTo, type Order, orderToRebuild } from './orders.ts';
import { partsIn, passesOf, sidesIn } from './passes.ts';
import { laidOut, type PlannedFile, pdfContent, piecesOn } from './pdfs.ts';
import type { Prepared } from './prepare.ts';
import { extraRecordedFlags, optionsOf } from './recorded.ts';
import { DIFF } from './words.ts';

/** What a build does to one folder: its PDFs, and then their manifest. */
export interface PrintRun {
  readonly write: readonly PlannedFile[];
  readonly remove: readonly string[];
  /** The PDFs that were ordered, without any that have no pages. */
  readonly pdfs: readonly OrderedPdf[];
  readonly oneFile?: OneFile;
  readonly state: FolderState;
  manifest(): string;
  readonly problems: readonly Problem[];
}

export interface RunSettings {
  /** A build of some cards goes to a folder of its own, and replaces the last such build. */
  readonly isReprint: boolean;
  /** Which of the PDFs to join: all, or those that the folder's joined PDF already holds. */
  readonly join?: 'all' | 'again' | false;
}

export type OrderedPdf = Pdf & Pick<Order, 'flags' | 'without'>;

/**
 * Lays the orders out, so that whatever cannot be printed fails before any file is touched. Returns undefined if there
 * is nothing to print.
 */
export async function planPrintRun(
  orders: readonly Order[],
  prepared: Prepared,
  { isReprint, join }: RunSettings,
): Promise<PrintRun | undefined> {
  const { deck, job } = prepared;
  const { title, game } = deck.settings;
  const folder = isReprint ? REPRINT : '';
  const last = prepared.last(folder);
  // A joined PDF and a reprint stand alone, while other PDFs join those that are in the folder.
  const beside = isReprint || join === 'all' ? [] : partsIn({ files: filesLeft(last) });
  const printed = [...orders.map(({ part }) => part.name), ...beside];
  const ordered = orders.flatMap((order) =>
    isGuide(order.part) ? [] : pdfFor(fittedTo(printed, order, prepared), prepared),
  );
  const fresh = ordered.filter(({ pages }) => pages.length > 0);
  const guideOrder = orders.find(({ part }) => isGuide(part));
  if (fresh.length === 0 && !guideOrder) return undefined;

  const earlier = (last.manifest?.files ?? []).filter((old) => !fresh.some(({ name }) => name === old.name));
  const dropped = isReprint
    ? earlier.filter((old) => old.part !== guideOrder?.part.name && !isOtherSide(old, last, fresh))
    : [];
  const kept = earlier.filter((old) => !dropped.includes(old) && last.has(old.name));
  const freshPieces = () => fresh.flatMap(({ name, pages }) => manifestPieces(name, pages));
  const change = { kept, fresh: fresh.map((pdf) => entryOf(pdf, prepared)), freshPieces, isReprint };
  const state = await folderState(last, change, prepared);
  const oldGuide = kept.find((file) => !state.files.includes(file));
  const guide = await planGuide(guideOrder, oldGuide, fresh, state, prepared);
  const pdfs = [...fresh, ...(guide?.pdf && guideOrder ? [guide.pdf] : [])];

  const lastJoined = last.manifest?.oneFile;
  const pdfsToJoin = join === 'again' ? pdfs.filter(({ name }) => lastJoined?.holds.includes(name)) : pdfs;
  const joinsAgain =
    lastJoined && last.has(lastJoined.name) && pdfsToJoin.length === lastJoined.holds.length && canJoin(pdfsToJoin);
  const oneFile =
    join === 'all' || (join && joinsAgain) ? joinPdfs(oneFileName(deck, job.parts), pdfsToJoin, title) : undefined;
  const keptJoined = !oneFile && !isReprint && lastJoined && last.has(lastJoined.name) ? lastJoined : undefined;
  const manifest = memoize((): string => {
    const holds = pdfsToJoin.map(({ name }) => name);
    return manifestText({
      game: game.id,
      oneFile: oneFile ? { name: oneFile.name, holds, hash: hashOfFiles(holds, state) } : keptJoined,
      files: [...state.files, ...(guide ? [guide.entry] : [])],
      pieces: state.pieces(),
    });
  });

  const planned = (pdf: Pdf): PlannedFile => {
    const { lang } = pdf.options;
    const about = { title: lang.say(SHEET.labelled({ label: title, text: pdf.part.title })), lang, flip: pdf.flip };
    const counts = { pages: pdf.pages.length, sheets: pdf.sheets, pieces: piecesOn(pdf.pages).length };
    return {
      name: pathIn(folder, pdf.name),
      content: (drawn) => pdfContent(pdf.pages, about, drawn),
      counts: pdfs.some((each) => each === pdf) ? counts : undefined,
      repeats: isSecondPass(pdf, pdfs),
    };
  };
  const plannedJoined = ({ name, content, pages, sheets }: OneFile): PlannedFile => ({
    name: pathIn(folder, name),
    content,
    counts: { pages: pages.length, sheets: sheets.card + sheets.plain, pieces: 0 },
    repeats: true,
  });
  const cutFiles = planCutFiles(fresh, partsIn({ files: dropped }), folder, last);
  const gone = [...dropped, ...(isReprint && lastJoined && lastJoined.name !== oneFile?.name ? [lastJoined] : [])];
  return {
    write: [
      ...[...fresh, ...(guide?.pdf ? [guide.pdf] : [])].map(planned),
      ...(oneFile ? [plannedJoined(oneFile)] : []),
      ...cutFiles.write,
      { name: pathIn(folder, MANIFEST), content: () => manifest() },
    ],
    remove: [...gone.map(({ name }) => pathIn(folder, name)), ...cutFiles.remove],
    pdfs,
    oneFile,
    state,
    manifest,
    problems: [
      ...fresh.flatMap(({ problems }) => problems),
      ...(last.fault ? [warning('manifest', DIFF.replaced(), { file: last.file })] : []),
      ...state.problems,
      ...oneFileProblems(last, keptJoined, state),
    ],
  };
}

function pdfFor({ part, flags, without }: Order, { deck }: Prepared): OrderedPdf {
  return { ...laidOut(part, deck.settings.title, optionsOf(flags, deck), flags.copies), flags, without };
}

function entryOf(pdf: OrderedPdf, { deck }: Prepared): ManifestFile {
  const { name, part, pages, sheets, options, flags, copies, without } = pdf;
  return {
    name,
    part: part.name,
    pages: pages.length,
    sheets,
    options: { ...options, lang: options.lang.code },
    ...extraRecordedFlags({ ...flags, copies: copies > 1 ? copies : undefined }, deck.settings.game),
    without: without?.length ? without : undefined,
    hash: part.form === 'document' && !isGuide(part) ? hashOfPages(part.pages()) : undefined,
  };
}

/**
 * Whether a file of the last reprint holds the other side of the cards that are being printed now. Only such a file is
 * kept.
 */
function isOtherSide(old: ManifestFile, { manifest }: LastBuild, fresh: readonly Pdf[]): boolean {
  const ids = (pieces: readonly { readonly id: string }[]): string => JSON.stringify(pieces.map(({ id }) => id).sort());
  const before = ids(manifest?.pieces.filter(({ file }) => file === old.name) ?? []);
  const oneSided = fresh.filter(({ part, options }) => part.name === old.part && options.sides !== 'both');
  return sidesIn(old) !== 'both' && oneSided.some(({ pages }) => ids(piecesOn(pages)) === before);
}

/** The guide lists the whole folder. So it is written when it is ordered, and also when the list has changed. */
async function planGuide(
  order: Order | undefined,
  old: ManifestFile | undefined,
  fresh: readonly Pdf[],
  { files, outdated }: FolderState,
  prepared: Prepared,
): Promise<{ entry: ManifestFile; pdf?: OrderedPdf } | undefined> {
  const { deck, job } = prepared;
  const listed = job.parts.flatMap(({ name }) =>
    passesOf(files, name).flatMap(({ file, sides }) => (sidesIn(file) === sides ? file : [])),
  );
  const hash = hashOfData([deck.settings.title, listed.map((file) => [{ ...file, hash: 0 }, outdated.has(file.name)])]);
  const guide = order ?? (old && old.hash !== hash ? await orderToRebuild(old, prepared) : undefined);
  if (!guide || !isGuide(guide.part)) return old && { entry: old };

  const pdfs: Pdf[] = [];
  for (const file of listed) {
    const remade = async (): Promise<Pdf | undefined> => {
      const earlier = await orderToRebuild(file, prepared);
      return earlier && collectingProblems([], () => ({ ...pdfFor(earlier, prepared), sheets: file.sheets }));
    };
    const pdf = fresh.find(({ name }) => name === file.name) ?? (await remade());
    if (pdf) pdfs.push(pdf);
  }
  const pdf = { ...pdfFor({ ...guide, part: guide.part.listing({ pdfs, outdated }) }, prepared), part: guide.part };
  return { entry: { ...entryOf(pdf, prepared), hash }, pdf };
}
