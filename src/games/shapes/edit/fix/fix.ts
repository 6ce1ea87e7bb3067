import { groupBy } from '../../../../engine/core/list.ts';
import { collectingProblems, error, isError, type Place, type Problem } from '../../../../engine/core/problem.ts';
import { withDeckFolder } from '../../../../engine/deck/load.ts';
import type { DeckSource } from '../../../../engine/deck/source.ts';
import type { FileContents } from '../../../../engine/files.ts';
import { type PictureCard, readShapesDeck, type ShapesDeck } from '../../deck/deck.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { countFaults } from '../../picture/checks.ts';
import type { SizedEntry } from '../../picture/expand.ts';
import type { Origin, Picture } from '../../picture/picture.ts';
import type { Colour, ShapeKind } from '../../rules/features.ts';
import type { Names } from '../../rules/names.ts';
import { needsOnlyAdditions } from '../scenery/repainting.ts';
import { type CardEdit, withColours } from './edit.ts';
import { type Mend, mendsOf } from './mends.ts';
import { type Patch, patchesOf } from './patches.ts';
import { searchForCard } from './search.ts';
import { FIX } from './words.ts';

export interface FileEntry extends Place {
  readonly part?: string;
  readonly shape: ShapeKind;
  /** How many shapes the entry makes. */
  readonly count: number;
}

export type Recolouring = FileEntry & { readonly from: Colour; readonly to: Colour };

/** A mend as instructions that name the lines of the card's file. */
export interface Instructions extends Pick<Mend, 'fair' | 'blends'> {
  readonly recolour: readonly Recolouring[];
  readonly remove: readonly (FileEntry & { readonly colour: Colour })[];
  readonly add: readonly SizedEntry[];
}

export interface CardFix {
  readonly card: string;
  readonly file?: string;
  /** Best first. Any one of them will do. */
  readonly mends: readonly [Instructions, ...Instructions[]];
  /** Whether the first mend was written to the file. */
  readonly written: boolean;
}

export interface Fixed {
  readonly names: Names;
  /** Whether every card is playable, as the files now stand. */
  readonly ok: boolean;
  /** Only the cards whose counts need mending. */
  readonly cards: readonly CardFix[];
  /** The ids of the cards that are still unplayable, and for which scenery is the kinder mend. */
  readonly forScenery: readonly string[];
  /** The deck's problems, after any mends have been written. */
  readonly problems: readonly Problem[];
}

type Proposal = CardEdit & Pick<CardFix, 'file' | 'mends'>;

/**
 * Only a mend that just recolours is written to the file. Where to add a shape, and which to remove, is for the
 * designer to decide.
 */
export function onlyRecolours({ add, remove }: Mend | Instructions): boolean {
  return add.length + remove.length === 0;
}

/** Without `write`, it only says what would change. */
export async function fixDeck(
  source: DeckSource,
  settings: ShapesSettings,
  write?: (files: FileContents) => Promise<void>,
): Promise<Fixed> {
  const deck = await readShapesDeck(source, settings);
  const refusals: Problem[] = [];
  const proposals = deck.cards.flatMap(
    (card) => collectingProblems(refusals, () => searchForCard(card, () => proposalFor(card))) ?? [],
  );
  const written = write ? await patchedFiles(deck, proposals, refusals) : new Map();
  if (written.size > 0) await write?.(written);
  const now = written.size > 0 ? await readShapesDeck(source, settings) : deck;
  const problems = [...refusals, ...now.problems];
  const firstMends = new Map(proposals.map(({ id, mends }) => [id, mends[0]]));
  return {
    names: settings.names,
    ok: !problems.some(isError),
    cards: proposals.map(({ id, file, mends, changes }) => ({
      card: id,
      file,
      mends,
      written: written.has(file ?? '') && changes.size > 0,
    })),
    forScenery: now.cards.filter((card) => isBetterOffWithScenery(card, firstMends.get(card.id))).map(({ id }) => id),
    problems: withDeckFolder(problems, source),
  };
}

function proposalFor({ id, place, picture, answers }: PictureCard): Proposal | undefined {
  const [first, ...others] = answers ? mendsOf(picture) : [];
  if (!first) return undefined;
  return {
    id,
    file: place.file,
    picture,
    changes: onlyRecolours(first) ? first.recolour : new Map<Origin, Colour>(),
    mends: [instructions(first, picture), ...others.map((mend) => instructions(mend, picture))],
  };
}

function instructions({ recolour, remove, add, fair, blends }: Mend, picture: Picture): Instructions {
  const removed = patchesOf(picture).filter(({ origin }) => remove.includes(origin));
  return {
    recolour: recolouringsOf(picture, recolour),
    remove: removed.map((patch) => ({ ...fileEntryOf(patch), colour: patch.colour })),
    add,
    fair,
    blends,
  };
}

export function recolouringsOf(picture: Picture, changes: ReadonlyMap<Origin, Colour>): Recolouring[] {
  return patchesOf(picture).flatMap((patch) => {
    const to = changes.get(patch.origin);
    return to ? { ...fileEntryOf(patch), from: patch.colour, to } : [];
  });
}

function fileEntryOf({ origin: { file, sheet, line, column, part }, kind, count }: Patch): FileEntry {
  return { file, sheet, line, column, part, shape: kind, count };
}

/** Whether scenery would leave alone a drawing that the best mend repaints, strews with single shapes, or cannot mend. */
function isBetterOffWithScenery({ picture, answers }: PictureCard, mend: Instructions | undefined): boolean {
  if (!answers || countFaults(answers.counts).length === 0 || !needsOnlyAdditions(picture)) return false;
  return !mend || mend.recolour.length + mend.remove.length > 0 || mend.add.length > 1;
}

/** The new contents of the files that change. A file that cannot be patched adds an error to `refusals`. */
async function patchedFiles(
  { source, settings }: ShapesDeck,
  proposals: readonly Proposal[],
  refusals: Problem[],
): Promise<FileContents> {
  const patched = new Map<string, Uint8Array>();
  for (const [file, edits] of groupBy(proposals, (proposal) => proposal.file ?? '')) {
    if (edits.every(({ changes }) => changes.size === 0)) continue;
    const bytes = await withColours(source.read(file), edits, settings);
    if (bytes) patched.set(file, bytes);
    else refusals.push(error('by-hand', FIX.byHand(), { file, line: 1 }));
  }
  return patched;
}
