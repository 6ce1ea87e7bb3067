import { isGuide } from '../build/contents.ts';
import { type Prepared, problemsOf } from '../build/prepare.ts';
import { selectParts } from '../build/selection.ts';
import { fileNamer } from '../core/file-names.ts';
import { type Problem, warning } from '../core/problem.ts';
import { type Files, isOurs, pathIn } from '../files.ts';
import type { Game } from '../game.ts';
import type { Part, Piece } from '../print/piece.ts';
import type { Batch } from './batch.ts';
import { mostDpi, pagePieces, planImages, requireFewEnoughPixels, stemsIn } from './images.ts';
import { filesOf, INDEX, type IndexEntry, indexText, readIndex } from './index-file.ts';
import type { ExportRequest, Format, Quality } from './options.ts';
import { savedObject } from './saved-object.ts';
import { planSheets, planTile } from './sheets.ts';
import { EXPORT } from './words.ts';

/** The folder that an export goes to, before anything is written. */
export interface Destination {
  readonly files: Files;
  readonly folder: string;
  /** How a program on this computer finds a file in it. */
  localUrl(file: string): string;
}

/** Every file that an export writes or removes. All other files are left alone. */
export interface ExportPlan {
  readonly quality: Quality;
  readonly batches: readonly Batch[];
  /** The index and any saved object, by their names. */
  readonly texts: ReadonlyMap<string, string>;
  readonly savedObject?: string;
  readonly remove: readonly string[];
  readonly problems: readonly Problem[];
}

/**
 * Plans a whole export without changing any file. Returns undefined if nothing that was chosen can be exported in this
 * format.
 */
export function planExport(prepared: Prepared, request: ExportRequest, to: Destination): ExportPlan | undefined {
  const { deck, job, options } = prepared;
  const { format, dpi, baseUrl } = request;
  const { game, title } = deck.settings;
  const parts = selectParts(prepared)
    .map((part) => ({ ...part, pieces: piecesFor(format, part, game) }))
    .filter(({ pieces }) => pieces.length > 0);
  if (parts.length === 0) return undefined;

  // The bleed in deck.yaml is for a home printer, so it does not count here.
  const quality = { bleed: format === 'tts' ? 0 : (request.flags.bleed ?? 0), ink: options.ink, dpi };
  const cutOut = parts.flatMap(({ form, pieces }) => (form === 'document' ? [] : pieces));
  if (format === 'png' && cutOut.length > 0) requireFewEnoughPixels(cutOut, quality);
  const isFilePerSide = format === 'png' || format === 'svg';
  const batches = parts.flatMap(({ name, form, pieces }) => {
    if (isFilePerSide && form === 'document') {
      // A dpi that suits the cards may be too much for a whole page, which then gets less.
      const fitting = { ...quality, dpi: Math.min(dpi, mostDpi(pieces[0] as Piece, quality.bleed)) };
      return planImages(format, name, pieces, new Map(pieces.map(({ id }) => [id, id])), fitting);
    }
    if (isFilePerSide) return planImages(format, name, pieces, stemsIn(job, name), quality);
    if (form === 'cards') return planSheets(name, pieces, quality);
    return pieces.map((piece) => planTile(name, piece, game.virtualTable?.[piece.kind] === 'standing', dpi));
  });

  const last = readIndex(to.files, pathIn(to.folder, INDEX));
  const drawn = batches.flatMap(({ entries }) => entries);
  const entries = [...(isFilePerSide ? keptEntries(last, drawn, prepared, to) : []), ...drawn];
  const objectFile = format === 'tts' ? `${fileNamer()(`${deck.source.name}-tts`)}.json` : undefined;
  const texts = new Map([[INDEX, indexText({ game: game.id, format, savedObject: objectFile }, entries)]]);
  if (objectFile) {
    const text = savedObject(entries, {
      title: options.lang.say(title),
      poses: game.virtualTable ?? {},
      partTitle: (part) => options.lang.say(parts.find(({ name }) => name === part)?.title ?? part),
      urlOf: (file) => (baseUrl ? baseUrl + file : to.localUrl(file)),
    });
    texts.set(objectFile, text);
  }
  const wanted = new Set(entries.flatMap(filesOf));
  const remove = [...new Set(last.flatMap(filesOf))].filter((file) => !wanted.has(file));
  const problems = [...problemsOf(prepared), ...unusedFlags(request)];
  return { quality, batches, texts, savedObject: objectFile, remove, problems };
}

/** The pieces of a part that a format can hold. */
export function piecesFor(format: Format, part: Part, { virtualTable }: Game): readonly Piece[] {
  // The guide describes the PDFs, so it is not exported. Nor could it count sheets if the cards fit on no paper.
  if (isGuide(part)) return [];
  if (part.form === 'document') return format === 'png' || format === 'svg' ? pagePieces(part.name, part.pages()) : [];
  if (part.form === 'nets' && format === 'sheet') return [];
  const pieces: readonly Piece[] = part.pieces();
  return part.form === 'nets' && format === 'tts' ? pieces.filter(({ kind }) => virtualTable?.[kind]) : pieces;
}

/**
 * The entries of the last export that are kept when only some parts or cards are exported: those that are not replaced.
 */
function keptEntries(
  last: readonly IndexEntry[],
  next: readonly IndexEntry[],
  { flags, isPartial }: Prepared,
  { files, folder }: Destination,
): IndexEntry[] {
  if (!flags.parts && !isPartial) return [];
  const keyOf = ({ part, id }: IndexEntry): string => (isPartial ? `${part}/${id}` : part);
  const replaced = new Set(next.map(keyOf));
  const taken = new Set(next.map(({ front }) => front.toLowerCase()));
  return last.filter(
    (entry) =>
      !replaced.has(keyOf(entry)) &&
      !taken.has(entry.front.toLowerCase()) &&
      filesOf(entry).every((file) => isOurs(files, pathIn(folder, file))),
  );
}

function unusedFlags({ format, baseUrl, flags }: ExportRequest): Problem[] {
  const flag = format === 'tts' ? flags.bleed && '--bleed' : baseUrl && '--base-url';
  return flag ? [warning('unused-flag', EXPORT.unusedFlag({ flag, format }))] : [];
}
