import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isBlocked, problemsOf } from '../engine/build/prepare.ts';
import { groupBy, sum } from '../engine/core/list.ts';
import type { Progress } from '../engine/core/pause.ts';
import { Failure, fail, type Problem } from '../engine/core/problem.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { Batch } from '../engine/export/batch.ts';
import { filesOf, INDEX } from '../engine/export/index-file.ts';
import { checkedRequest, type ExportRequest, type Format, type TypedRequest } from '../engine/export/options.ts';
import { piecesFor, planExport } from '../engine/export/plan.ts';
import { EXPORT } from '../engine/export/words.ts';
import { GAMES } from '../games/index.ts';
import { DISK } from '../node/disk/disk.ts';
import { writeToFolders } from '../node/disk/output.ts';
import type { Writing } from '../node/export/pngs.ts';
import { languagesOf } from '../node/flags.ts';
import { prepareAll } from '../node/load.ts';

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

export function parseRequest(typed: TypedRequest, decks: readonly string[] = []): ExportRequest {
  return checkedRequest(typed, GAMES, languagesOf(decks));
}

/** Writes each deck's images and their index. If any deck has an error or passes a limit, nothing is drawn. */
export async function exportDecks(
  sources: readonly DeckSource[],
  request: ExportRequest,
  progress?: Progress,
): Promise<Exported[]> {
  const { format } = request;
  const decks = await prepareAll(sources, request.flags);
  if (decks.some(isBlocked)) throw new Failure(decks.flatMap(problemsOf));

  const planned = decks.flatMap((prepared) => {
    const folder = join(prepared.folder, format);
    const localUrl = (file: string): string => pathToFileURL(resolve(folder, file)).href;
    const plan = planExport(prepared, request, { files: DISK, folder, localUrl });
    return plan ? { ...prepared, folder, plan } : [];
  });
  if (planned.length === 0) {
    const parts = decks.flatMap(({ job, deck }) =>
      job.parts.filter((part) => part.name === job.main || piecesFor(format, part, deck.settings.game).length > 0),
    );
    fail('usage', EXPORT.nothingToDraw({ format, parts: [...new Set(parts.map(({ name }) => name))].join(', ') }));
  }

  return writeToFolders(async (open) => {
    const exported: Exported[] = [];
    for (const { deck, job, flags, folder, plan } of planned) {
      const output = open(folder, { ...flags, listed: true });
      for (const file of plan.remove) output.remove(file);
      for (const [file, text] of plan.texts) await output.write(file, text);
      const entries = plan.batches.flatMap((batch) => batch.entries);
      const total = sum(entries, (entry) => filesOf(entry).length);
      let done = 0;
      const drawn = (count: number): void => {
        done += count;
        progress?.(folder, done, total);
      };
      for (const batch of plan.batches) await writeBatch(batch, { output, finish: plan.quality, drawn });
      exported.push({
        deck: deck.source.name,
        format,
        folder,
        index: join(folder, INDEX),
        savedObject: plan.savedObject && join(folder, plan.savedObject),
        parts: [...groupBy(entries, ({ part }) => part)].map(([name, pieces]) => ({
          name,
          pieces: pieces.length,
          files: [...new Set(pieces.flatMap(filesOf))].map((file) => join(folder, file)),
        })),
        skipped: job.skipped,
        problems: plan.problems,
      });
    }
    return exported;
  });
}

async function writeBatch(batch: Batch, writing: Writing): Promise<void> {
  if (batch.form === 'svgs') {
    for (const { file, text } of batch.svgs) {
      await writing.output.write(file, text());
      writing.drawn(1);
    }
    return;
  }
  // Imported only here, because it loads sharp and resvg, which an SVG export does not need.
  const { writePngs, writeSheets } = await import('../node/export/pngs.ts');
  if (batch.form === 'sheets') await writeSheets(batch, writing);
  else for (const pngs of batch.bySize) await writePngs(pngs, writing);
}
