// The tasks of the Print screen.

import { changedSince, type Download, planDownload } from '../../../engine/build/download.ts';
import { CUT_FOLDER, keptBuild } from '../../../engine/build/manifest-file.ts';
import { planBuild } from '../../../engine/build/plan.ts';
import { prepare } from '../../../engine/build/prepare.ts';
import { requireKnown } from '../../../engine/build/selection.ts';
import { joinedBytes } from '../../../engine/core/bytes.ts';
import { pause } from '../../../engine/core/pause.ts';
import { isError } from '../../../engine/core/problem.ts';
import { problemsIn } from '../../../engine/core/problem-report.ts';
import { capitalised } from '../../../engine/core/strings.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import { svgAddress } from '../../../engine/preview/gallery.ts';
import { problemViews } from '../../../engine/preview/view.ts';
import { withDefaults } from '../../../engine/print/options.ts';
import { contentsOf } from '../../../engine/studio/contents.ts';
import { zipOf } from '../../../engine/studio/zip.ts';
import { GAMES } from '../../../games/index.ts';
import { PRINT } from '../screens/print/words.ts';
import type { TaskContext } from './worker-deck.ts';

export interface PrintOrder {
  readonly flags: Flags;
  /** The manifest of the deck's last PDF. */
  readonly printed?: string;
  /** The id of a card that could be printed alone. */
  readonly card?: string;
}

/** The latest plan. It is kept because the screen asks for its pages one by one. */
let planned: { readonly id: number; readonly download?: Download } = { id: 0 };

/**
 * Describes the PDF that these flags would give, or the problems that prevent it. Either way, it lists what the user
 * can choose to print.
 */
export async function plan({ deck, lang }: TaskContext, { flags, printed, card }: PrintOrder) {
  const loaded = await deck.loaded();
  const prepared = await prepare(loaded, flags, GAMES);
  const { job } = prepared;
  const changes = printed ? await changedSince(loaded, printed).catch(() => []) : [];
  const nameOf = (id: string): string => lang.say(job.names?.find((each) => each.id === id)?.name ?? id);
  const choices = {
    cardName: card !== undefined && job.names?.some(({ id }) => id === card) ? nameOf(card) : undefined,
    parts: job.parts.map(({ name, title, optional }) => ({ name, title: capitalised(lang.say(title)), optional })),
    changed: changes.filter(({ status }) => status !== 'removed').length,
  };
  try {
    requireKnown([prepared], flags, lang.say(loaded.settings.title));
    const download = await planDownload(loaded, flags, GAMES, printed);
    planned = { id: planned.id + 1, download };
    const { pages = [], sheets, flip } = download.pdf ?? {};
    const faulty = new Set(job.problems.filter((each) => isError(each) && !each.unfinished).map((each) => each.card));

    return {
      ...choices,
      id: planned.id,
      pages: pages.map(({ title, stock, side }) => ({ title: capitalised(lang.say(title)), stock, side })),
      sheets,
      flip,
      skipped: job.skipped.filter((id) => faulty.has(id)).map(nameOf),
      unfinished: job.skipped.filter((id) => !faulty.has(id)).map(nameOf),
      problems: problemViews(
        download.problems.filter((problem) => problem.card === undefined),
        lang,
      ),
    };
  } catch (thrown) {
    return { ...choices, problems: problemViews(problemsIn(thrown).filter(isError), lang) };
  }
}

export function sheet(_: TaskContext, { id, index }: { id: number; index: number }): string | undefined {
  const page = id === planned.id ? planned.download?.pdf?.pages[index] : undefined;
  return page && svgAddress(page.draw());
}

export async function pdf({ deck, progress }: TaskContext, { flags, printed }: PrintOrder) {
  const download = await planDownload(await deck.loaded(), flags, GAMES, printed);
  const chunks: Uint8Array[] = [];
  for (const chunk of (await download.pdf?.content(progress)) ?? []) {
    chunks.push(chunk);
    await pause();
  }
  return { file: joinedBytes(chunks), printed: download.printed() };
}

/** The files for a cutting machine, as a zip. */
export async function cutFiles({ deck }: TaskContext, { flags, printed }: PrintOrder): Promise<Uint8Array> {
  const prepared = await prepare(await deck.loaded(), { ...flags, cutFiles: true }, GAMES, keptBuild(printed));
  const files = new Map<string, string>();
  // The plan for a reprint also updates the full build's files. Those have no `counts`, and are skipped.
  for (const { name, content, counts } of (await planBuild(prepared)).write) {
    const [folder, file = ''] = name.split('/').slice(-2);
    if (counts && folder === CUT_FOLDER) files.set(file, (await content()) as string);
  }
  return zipOf(contentsOf(files));
}

/** The calibration page. It ignores the current corrections, so that the numbers on it can be typed in as they are. */
export async function testPage({ lang }: TaskContext, { paper, layout, margin }: Flags): Promise<Uint8Array> {
  const { calibrationPdf } = await import('../../../engine/print/calibration.ts');
  return joinedBytes([...calibrationPdf({ ...withDefaults({ paper, layout, margin }), lang }, PRINT.typeThemIn)]);
}
