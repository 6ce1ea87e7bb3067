import { join } from 'node:path';
import type { PrintOptions } from '../core/print-options.ts';
import { type Problem, warning } from '../core/problem.ts';
import type { Settings } from '../deck/settings.ts';
import { DIFF } from '../i18n/changes.ts';
import { PRINTING } from '../i18n/sheets.ts';
import { quotable } from '../i18n/suggest.ts';
import { fileNameOf, impose } from '../print/impose.ts';
import { type ManifestFile, type ManifestPiece, manifestPieces } from '../print/manifest.ts';
import type { Imposed, Part } from '../print/piece.ts';
import { pdfChunks } from '../render/pdf.ts';
import { missingLetters } from '../scene/font.ts';
import type { Frame } from '../scene/frame.ts';
import { findManifest, MANIFEST, manifestText, mergedManifest } from './manifest-file.ts';
import type { Output } from './output.ts';

export const REPRINT = 'reprint';

/** Told after each page how far a file has come. */
export type Progress = (file: string, done: number, total: number) => void;

export interface WrittenFile {
  readonly path: string;
  readonly pages: number;
  readonly sheets: number;
  readonly pieces: number;
}

/** PDFs that are laid out, and ready to be written with their manifest. */
export interface PrintRun {
  readonly isEmpty: boolean;
  /** Of the files that it will write. */
  readonly names: readonly string[];
  /** Whether `write` lists any cards, which alone follow the layout. */
  readonly hasCards: boolean;
  readonly problems: readonly Problem[];
  write(output: Output, problems: Problem[], progress?: Progress): Promise<WrittenFile[]>;
}

export interface Destination {
  /** The deck's folder of output. */
  readonly folder: string;
  /** A build of some cards goes to a folder of its own inside it, and replaces the last such build. */
  readonly reprint: boolean;
  /** For the manifest. */
  readonly level?: string;
  /** The files to write of a part, if not the one that the options ask for. */
  sidesOf?(part: Part): readonly PrintOptions['sides'][];
}

/** Lays the parts out, so that whatever cannot be printed fails before any file is touched. */
export function planPrintRun(
  parts: readonly Part[],
  settings: Settings,
  options: PrintOptions,
  destination: Destination,
): PrintRun {
  const inner = destination.reprint ? REPRINT : '';
  const folder = join(destination.folder, inner);
  const { last, fault } = findManifest(folder);
  const plans = parts
    .flatMap((part) =>
      (destination.sidesOf?.(part) ?? [options.sides]).map((sides) => ({ part, own: { ...options, sides } })),
    )
    .map(({ part, own }) => ({ part, own, name: fileNameOf(part, own), ...impose(part, settings.title, own) }))
    .filter(({ pages }) => pages.length > 0);

  async function write(output: Output, problems: Problem[], progress?: Progress): Promise<WrittenFile[]> {
    const texts = new Set<string>();
    for (const plan of plans) {
      const title = `${settings.title[options.lang]}: ${plan.part.title[options.lang]}`;
      const pages = drawn(plan, (done) => progress?.(plan.name, done, plan.pages.length));
      await output.write(
        join(inner, plan.name),
        pdfChunks(pages, { title, lang: options.lang, flip: plan.flip, texts }),
      );
    }
    problems.push(...letterProblems(texts, problems));

    const listed = plans.map(({ name, pages }) => manifestPieces(name, pages));
    const pieces = listed.flat();
    const files = plans.map(({ name, part, own, pages, sheets }) => ({
      name,
      part: part.name,
      pages: pages.length,
      sheets,
      options: own,
      level: destination.level,
    }));
    // Of an earlier reprint, only the other side of these same cards is still wanted.
    const idsIn = (all: readonly ManifestPiece[], name: string): string =>
      all
        .flatMap(({ id, file }) => (file === name ? id : []))
        .sort()
        .join('\n');
    const isOtherSide = (old: ManifestFile): boolean =>
      options.sides !== 'both' &&
      files.some(({ name, part }) => part === old.part && idsIn(pieces, name) === idsIn(last?.pieces ?? [], old.name));
    const keep = (old: ManifestFile): boolean => !destination.reprint || isOtherSide(old);
    for (const old of last?.files ?? []) {
      if (!keep(old) && !files.some(({ name }) => name === old.name)) output.remove(join(inner, old.name));
    }
    await output.write(
      join(inner, MANIFEST),
      manifestText(mergedManifest(folder, last, { game: settings.game, files, pieces }, keep)),
    );
    return files.map(({ name, pages, sheets }, index) => ({
      path: join(folder, name),
      pages,
      sheets,
      pieces: listed[index]?.length ?? 0,
    }));
  }

  const replaced = fault ? [warning('manifest', DIFF.replaced(), { file: join(folder, MANIFEST) })] : [];
  return {
    isEmpty: plans.length === 0,
    names: plans.length === 0 ? [] : [...plans.map(({ name }) => name), MANIFEST].map((name) => join(inner, name)),
    hasCards: plans.some(({ part }) => part.form === 'cards'),
    problems: [...plans.flatMap(({ problems }) => problems), ...replaced],
    write,
  };
}

function* drawn({ pages }: Imposed, done: (count: number) => void): Generator<Frame> {
  for (const [index, page] of pages.entries()) {
    yield page.draw();
    done(index + 1);
  }
}

/** Each letter is reported once, with the first text that has it, unless the deck's own check has placed it already. */
function letterProblems(texts: ReadonlySet<string>, known: readonly Problem[]): Problem[] {
  const reported = new Set(known.flatMap(({ code, message }) => (code === 'missing-letter' ? [...message.en] : [])));
  return [...texts].flatMap((text) => {
    const letters = missingLetters(text).filter((letter) => !reported.has(letter) && reported.add(letter));
    return letters.length > 0
      ? warning('missing-letter', PRINTING.missingLetters({ letters: letters.join(' '), text: quotable(text) }))
      : [];
  });
}
