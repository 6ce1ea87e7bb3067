import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isBlocked, type Prepared, problemsOf } from '../../engine/build/prepare.ts';
import { selectParts } from '../../engine/build/selection.ts';
import { fileNamer } from '../../engine/core/file-names.ts';
import { groupBy, sum } from '../../engine/core/list.ts';
import type { Progress } from '../../engine/core/pause.ts';
import { Failure, fail, type Problem, warning } from '../../engine/core/problem.ts';
import type { DeckSource } from '../../engine/deck/source.ts';
import { EXPORT } from '../../engine/export/words.ts';
import { isOurs } from '../../engine/files.ts';
import type { Job } from '../../engine/game.ts';
import type { Part } from '../../engine/print/piece.ts';
import { DISK } from '../disk/disk.ts';
import { type OpenFolder, writeToFolders } from '../disk/output.ts';
import type { PreparedOnDisk } from '../load.ts';
import { prepareAll } from '../load.ts';
import { planPngs, planSvgs, requireFewEnoughPixels } from './images.ts';
import { type Entry, filesOf, INDEX, indexText, readIndex } from './index-file.ts';
import { stemsIn } from './names.ts';
import type { ExportRequest, Format } from './options.ts';
import { type Lot, type Plan, type Quality, together } from './plan.ts';
import { savedObject } from './saved-object.ts';
import { planSheets } from './sheets.ts';
import { isTile, planTile } from './tiles.ts';

export interface Exported {
  readonly deck: string;
  readonly format: Format;
  readonly folder: string;
  readonly index: string;
  readonly savedObject?: string;
  readonly parts: readonly { readonly name: string; readonly pieces: number; readonly files: readonly string[] }[];
  /** The cards that `--skip-invalid` left out. */
  readonly skipped: readonly string[];
  readonly problems: readonly Problem[];
}

interface Planned extends PreparedOnDisk {
  readonly lots: readonly Lot[];
  readonly plan: Plan;
}

/** Writes each deck's images and their index. If any deck has an error or passes a limit, nothing is drawn. */
export async function exportDecks(
  sources: readonly DeckSource[],
  request: ExportRequest,
  progress?: Progress,
): Promise<Exported[]> {
  const { format, dpi, flags: given } = request;
  const decks = await prepareAll(sources, given);
  if (decks.some(isBlocked)) throw new Failure(decks.flatMap(problemsOf));

  // The bleed in deck.yaml is for a home printer, so it does not count here.
  const bleed = format === 'tts' ? 0 : (given.bleed ?? 0);
  const planned = decks.flatMap((prepared) => {
    const { job, options } = prepared;
    const lots = lotsOf(selectParts(prepared), format);
    return lots.length > 0
      ? { ...prepared, lots, plan: planFor(format, lots, job, { bleed, ink: options.ink, dpi }) }
      : [];
  });
  if (planned.length === 0) {
    const parts = decks.flatMap(({ job }) =>
      job.parts.filter((part) => part.name === job.main || lotsOf([part], format).length > 0),
    );
    fail('usage', EXPORT.nothingToDraw({ format, parts: [...new Set(parts.map(({ name }) => name))].join(', ') }));
  }
  return writeToFolders(async (open) => {
    const exported: Exported[] = [];
    for (const each of planned) exported.push(await write(each, request, open, progress));
    return exported;
  });
}

async function write(
  planned: Planned,
  request: ExportRequest,
  open: OpenFolder,
  progress?: Progress,
): Promise<Exported> {
  const { deck, job, flags, plan } = planned;
  const { source } = deck;
  const { format } = request;
  const folder = join(planned.folder, format);
  const last = readIndex(folder);
  const kept = format === 'png' || format === 'svg' ? stillWanted(last, plan.entries, planned, folder) : [];
  const entries = [...kept, ...plan.entries];
  const objectFile = format === 'tts' ? `${fileNamer()(`${source.name}-tts`)}.json` : undefined;

  const output = open(folder, flags);
  const wanted = new Set(entries.flatMap(filesOf));
  for (const file of new Set(last.flatMap(filesOf))) if (!wanted.has(file)) output.remove(file);
  const about = { game: deck.settings.game.id, format, savedObject: objectFile };
  await output.write(INDEX, indexText(about, entries));
  if (objectFile) await output.write(objectFile, objectText(entries, planned, folder, request.baseUrl));
  const total = sum(plan.entries, (entry) => filesOf(entry).length);
  let done = 0;
  await plan.write({
    output,
    drawn(count) {
      done += count;
      progress?.(folder, done, total);
    },
  });
  return {
    deck: source.name,
    format,
    folder,
    index: join(folder, INDEX),
    savedObject: objectFile && join(folder, objectFile),
    parts: [...groupBy(plan.entries, ({ part }) => part)].map(([name, pieces]) => ({
      name,
      pieces: pieces.length,
      files: [...new Set(pieces.flatMap(filesOf))].map((file) => join(folder, file)),
    })),
    skipped: job.skipped,
    problems: [...problemsOf(planned), ...unusedFlags(request)],
  };
}

/** The pieces that a format can hold. Booklets are no pieces. */
function lotsOf(parts: readonly Part[], format: Format): Lot[] {
  return parts.flatMap((part) => {
    if (part.form === 'document' || (part.form === 'nets' && format === 'sheet')) return [];
    const { name, title, form } = part;
    const pieces = form === 'nets' && format === 'tts' ? part.pieces().filter(isTile) : part.pieces();
    return pieces.length > 0 ? { name, title, form, pieces } : [];
  });
}

function planFor(format: Format, lots: readonly Lot[], job: Job, quality: Quality): Plan {
  if (format === 'png')
    requireFewEnoughPixels(
      lots.flatMap(({ pieces }) => pieces),
      quality,
    );
  return together(
    lots.flatMap((lot) => {
      if (format === 'png') return planPngs(lot, stemsIn(job, lot.name), quality);
      if (format === 'svg') return planSvgs(lot, stemsIn(job, lot.name), quality);
      return lot.form === 'cards'
        ? planSheets(lot, quality)
        : lot.pieces.map((piece) => planTile(piece, lot.name, quality));
    }),
  );
}

/** What an export of some parts or cards leaves of the last one: all that it does not itself replace. */
function stillWanted(
  last: readonly Entry[],
  next: readonly Entry[],
  { flags, isPartial }: Prepared,
  folder: string,
): Entry[] {
  if (!flags.parts && !isPartial) return [];
  const keyOf = ({ part, id }: Entry): string => (isPartial ? `${part}/${id}` : part);
  const replaced = new Set(next.map(keyOf));
  const taken = new Set(next.map(({ front }) => front.toLowerCase()));
  return last.filter(
    (entry) =>
      !replaced.has(keyOf(entry)) &&
      !taken.has(entry.front.toLowerCase()) &&
      filesOf(entry).every((file) => isOurs(DISK, join(folder, file))),
  );
}

function objectText(
  entries: readonly Entry[],
  { deck, lots, options: { lang } }: Planned,
  folder: string,
  baseUrl?: string,
): string {
  return savedObject(entries, {
    title: lang.say(deck.settings.title),
    partTitle: (part) => lang.say(lots.find(({ name }) => name === part)?.title ?? part),
    urlOf: (file) => (baseUrl ? baseUrl + file : pathToFileURL(resolve(folder, file)).href),
  });
}

function unusedFlags({ format, baseUrl, flags }: ExportRequest): Problem[] {
  const flag = format === 'tts' ? flags.bleed && '--bleed' : baseUrl && '--base-url';
  return flag ? [warning('unused-flag', EXPORT.unusedFlag({ flag, format }))] : [];
}
