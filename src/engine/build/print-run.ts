import { type Problem, warning } from '../core/problem.ts';
import type { Content } from '../files.ts';
import { pathIn } from '../files.ts';
import type { PrintOptions } from '../print/options.ts';
import type { Part } from '../print/piece.ts';
import type { Pdf } from './contents.ts';
import { isGuide } from './contents.ts';
import { planCutFiles } from './cut-files.ts';
import type { Manifest } from './manifest.ts';
import { type ManifestFile, manifestPieces } from './manifest.ts';
import { MANIFEST, manifestText, mergedManifest, REPRINT } from './manifest-file.ts';
import type { OneFile } from './one-file.ts';
import { joinPdfs, oneFileName } from './one-file.ts';
import { laidOut, pdfContent, piecesOn } from './pdfs.ts';
import type { Prepared } from './prepare.ts';
import { DIFF } from './words.ts';

/** A file to write. Nothing of it is drawn until its content is read. */
export interface PlannedFile {
  /** From the deck's folder of output. */
  readonly name: string;
  /** `drawn` is told of each page. */
  content(drawn?: (done: number, total: number) => void): Content | Promise<Content>;
  /** Left out for a file that the user need not be told of. */
  readonly counts?: FileCounts;
  /** Its sheets are those of the other files. */
  readonly repeats?: boolean;
}

export interface FileCounts {
  readonly pages: number;
  readonly sheets: number;
  readonly pieces: number;
}

/** PDFs that are laid out, and then their manifest. */
export interface PrintRun {
  readonly write: readonly PlannedFile[];
  readonly remove: readonly string[];
  /** Whether any of the PDFs holds cards, which alone follow the layout. */
  readonly hasCards: boolean;
  readonly oneFile?: OneFile;
  manifest?(): string;
  readonly problems: readonly Problem[];
}

export interface RunSettings {
  /** A build of some cards goes to a folder of its own, and replaces the last such build. */
  readonly reprint: boolean;
  /** Collects every text that is set. */
  readonly texts: Set<string>;
  /** The files to write of a part, if not the one that the options ask for. */
  sidesOf?(part: Part): readonly PrintOptions['sides'][];
}

/** Lays the parts out, so that whatever cannot be printed fails before any file is touched. */
export function planPrintRun(
  parts: readonly Part[],
  { deck, flags, job, recorded, options, last: lastBuilds }: Prepared,
  { reprint, texts, sidesOf }: RunSettings,
): PrintRun {
  const { title, game } = deck.settings;
  const { lang } = options;
  const folder = reprint ? REPRINT : '';
  const last = lastBuilds(folder);
  const laid = (part: Part): Pdf[] =>
    (sidesOf?.(part) ?? [options.sides]).map((sides) => laidOut(part, title, { ...options, sides }, flags.copies));
  const listed = parts
    .filter((part) => !isGuide(part))
    .flatMap(laid)
    .filter(({ pages }) => pages.length > 0);
  const guides = reprint
    ? []
    : parts.filter(isGuide).map((part) => ({ ...laidOut(part.listing({ pdfs: listed }), title, options), part }));
  const pdfs = [...listed, ...guides];
  if (pdfs.length === 0) return { write: [], remove: [], hasCards: false, problems: [] };

  // Of an earlier reprint, only the other side of these same cards is still wanted.
  const isOtherSide = (old: ManifestFile): boolean => {
    const ids = (pieces: readonly { readonly id: string }[]): string =>
      pieces
        .map(({ id }) => id)
        .sort()
        .join('\n');
    const before = ids(last.manifest?.pieces.filter(({ file }) => file === old.name) ?? []);
    return (
      options.sides !== 'both' && pdfs.some((pdf) => pdf.part.name === old.part && ids(piecesOn(pdf.pages)) === before)
    );
  };
  const keep = (old: ManifestFile): boolean => !reprint || isOtherSide(old);
  const manifest = (): Manifest => {
    const files = pdfs.map(({ name, part, options: own, pages, sheets }) => ({
      name,
      part: part.name,
      pages: pages.length,
      sheets,
      options: { ...own, lang: lang.code },
      ...recorded,
    }));
    const pieces = pdfs.flatMap(({ name, pages }) => manifestPieces(name, pages));
    return mergedManifest(last, { game: game.id, files, pieces }, keep);
  };
  const dropped = (last.manifest?.files ?? []).filter(
    (old) => !keep(old) && !pdfs.some(({ name }) => name === old.name),
  );
  const cutFiles = planCutFiles(
    pdfs,
    dropped.map(({ part }) => part),
    folder,
    last,
  );

  const oneFile = flags.oneFile ? joinPdfs(oneFileName(deck, job.parts), pdfs, title, texts) : undefined;
  return {
    oneFile,
    manifest: reprint ? undefined : () => manifestText(manifest()),
    write: [
      ...pdfs.map(
        (pdf): PlannedFile => ({
          name: pathIn(folder, pdf.name),
          counts: { pages: pdf.pages.length, sheets: pdf.sheets, pieces: piecesOn(pdf.pages).length },
          content(drawn) {
            const about = { title: `${lang.say(title)}: ${lang.say(pdf.part.title)}`, lang, flip: pdf.flip, texts };
            return pdfContent(pdf.pages, about, drawn);
          },
        }),
      ),
      ...cutFiles.write,
      ...(oneFile
        ? [
            {
              name: pathIn(folder, oneFile.name),
              content: oneFile.content,
              repeats: true,
              counts: { pages: oneFile.pages.length, sheets: oneFile.sheets.card + oneFile.sheets.plain, pieces: 0 },
            },
          ]
        : []),
      { name: pathIn(folder, MANIFEST), content: () => manifestText(manifest()) },
    ],
    remove: [...dropped.map(({ name }) => pathIn(folder, name)), ...cutFiles.remove],
    hasCards: pdfs.some(({ part }) => part.form === 'cards'),
    problems: [
      ...pdfs.flatMap(({ problems }) => problems),
      ...(last.fault ? [warning('manifest', DIFF.replaced(), { file: last.file })] : []),
    ],
  };
}
