// The tasks of the Print screen.

import {
  type Download,
  planDownload,
  prepareDownload,
  type Reprint,
  reprintSince,
} from '../../../engine/build/download.ts';
import { CUT_FOLDER } from '../../../engine/build/manifest-file.ts';
import { planBuild } from '../../../engine/build/plan.ts';
import type { Prepared } from '../../../engine/build/prepare.ts';
import { hasPiece, requireKnown, selectParts } from '../../../engine/build/selection.ts';
import { joinedBytes } from '../../../engine/core/bytes.ts';
import { pause } from '../../../engine/core/pause.ts';
import { isError } from '../../../engine/core/problem.ts';
import { problemsIn } from '../../../engine/core/problem-report.ts';
import { capitalised } from '../../../engine/core/strings.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import { svgAddress } from '../../../engine/preview/gallery.ts';
import { problemViews } from '../../../engine/preview/view.ts';
import { withDefaults } from '../../../engine/print/options.ts';
import { isUsual, type Part, piecesOf } from '../../../engine/print/piece.ts';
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

/** What the user can choose to print. */
export interface Offer {
  /** The piece that could be printed alone. Only the deck's main cards have names. */
  readonly card?: { readonly id: string; readonly name?: string };
  readonly parts: readonly { name: string; title: string; isUsual: boolean; unneeded?: boolean }[];
  /** For each flag that chooses cards, the values that some card has. */
  readonly inUse?: Readonly<Record<string, ReadonlySet<string>>>;
  readonly changed?: Reprint;
  /** By id, the names of the cards that `only` chooses. */
  readonly namesOfOnly: ReadonlyMap<string, string>;
}

/** The latest plan. It is kept because the screen asks for its pages one by one. */
let planned: { readonly id: number; readonly download?: Download } = { id: 0 };

/**
 * Describes the PDF that these flags would give, or the problems that prevent it. Either way, it lists what the user
 * can choose to print.
 */
export async function plan({ deck, lang }: TaskContext, { flags, printed, card }: PrintOrder) {
  const loaded = await deck.loaded();
  const prepared = await prepareDownload(loaded, flags, GAMES);
  const { job } = prepared;
  const nameOf = (id: string): string => lang.say(job.names?.find((each) => each.id === id)?.name ?? id);
  const name = job.names?.find(({ id }) => id === card)?.name;
  const offer: Offer = {
    card: card !== undefined && hasPiece(job, card) ? { id: card, name: name && lang.say(name) } : undefined,
    parts: partsOnOffer(prepared).map((part) => ({
      name: part.name,
      title: lang.say(part.title),
      isUsual: isUsual(part) && !(flags.only && part.optional),
      unneeded: part.unneeded,
    })),
    namesOfOnly: new Map(flags.only?.map((id) => [id, nameOf(id)])),
    inUse: job.valuesInUse?.(),
    changed: printed ? await reprintSince(loaded, printed).catch(() => undefined) : undefined,
  };
  try {
    requireKnown([prepared], flags, lang.say(loaded.settings.title));
    const download = await planDownload(loaded, flags, GAMES, printed);
    planned = { id: planned.id + 1, download };
    const { pages = [], sheets, flip } = download.pdf ?? {};
    const faulty = new Set(job.problems.filter((each) => isError(each) && !each.unfinished).map((each) => each.card));

    return {
      offer,
      id: planned.id,
      pages: pages.map(({ title, stock, side }) => ({ title: capitalised(lang.say(title)), stock, side })),
      sheets,
      flip,
      skipped: job.skipped.filter((id) => faulty.has(id)).map(nameOf),
      unfinished: job.skipped.filter((id) => !faulty.has(id)).map(nameOf),
      someCards: someCardsIn(download, prepared),
      problems: problemViews(
        download.problems.filter((problem) => problem.card === undefined),
        lang,
      ),
    };
  } catch (thrown) {
    return { offer, problems: problemViews(problemsIn(thrown).filter(isError), lang) };
  }
}

/** The parts that would be in the PDF if they were ticked. With `only`, those are the ones that show these cards. */
function partsOnOffer(prepared: Prepared): readonly Part[] {
  const { job, flags } = prepared;
  if (!flags.only) return job.parts;
  const all = selectParts({ ...prepared, flags: { ...flags, parts: job.parts.map(({ name }) => name) } });
  return all.filter((part) => part.optional || piecesOf(part).length > 0);
}

/** How many of the deck's cards the PDF has, if the flags choose only some. */
function someCardsIn({ pdf }: Download, { job, isPartial }: Prepared): { count: number; total: number } | undefined {
  const { names = [], main } = job;
  const cards = pdf?.sections.find((section) => section.pdf.part.name === main)?.pdf.part;
  if (!isPartial || !cards) return undefined;
  const ids = new Set(piecesOf(cards).map(({ id }) => id));
  return { count: names.filter(({ id }) => ids.has(id)).length, total: names.length };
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
  const prepared = await prepareDownload(await deck.loaded(), { ...flags, cutFiles: true }, GAMES, printed);
  const files = new Map<string, string>();
  // The plan for a reprint also updates the full build's files. Those have no `counts`, and are skipped.
  for (const { name, content, counts } of (await planBuild(prepared, { afresh: true })).write) {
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
