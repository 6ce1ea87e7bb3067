import { groupBy } from '../../../../engine/core/list.ts';
import { collectingProblems, error, isError, type Place, type Problem } from '../../../../engine/core/problem.ts';
import { withDeckFolder } from '../../../../engine/deck/load.ts';
import type { DeckSource } from '../../../../engine/deck/source.ts';
import type { FileContents } from '../../../../engine/files.ts';
import { type PictureCard, readShapesDeck, type ShapesDeck } from '../../deck/deck.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import type { SizedEntry } from '../../picture/expand.ts';
import type { Origin, Picture } from '../../picture/picture.ts';
import type { Colour, ShapeKind } from '../../rules/features.ts';
import type { Names } from '../../rules/names.ts';
import { type CardEdit, withColours } from './edit.ts';
import { type Mend, mendsOf } from './mends.ts';
import { patchesOf } from './patches.ts';
import { searchForCard } from './search.ts';
import { FIX } from './words.ts';

export interface FileEntry extends Place {
  readonly part?: string;
  readonly shape: ShapeKind;
  /** How many shapes the entry makes. */
  readonly count: number;
}

/** A mend as instructions that name the lines of the card's file. */
export interface Instructions extends Pick<Mend, 'fair' | 'blends'> {
  readonly recolour: readonly (FileEntry & { readonly from: Colour; readonly to: Colour })[];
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
  const problems = [...refusals, ...(written.size > 0 ? await readShapesDeck(source, settings) : deck).problems];
  return {
    names: settings.names,
    ok: !problems.some(isError),
    cards: proposals.map(({ id, file, mends, changes }) => ({
      card: id,
      file,
      mends,
      written: written.has(file ?? '') && changes.size > 0,
    })),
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
  const touched = picture.filter(({ origin }) => recolour.has(origin) || remove.includes(origin));
  const entries = patchesOf(touched).map(({ origin, kind, count, colour }) => {
    const { file, sheet, line, column, part } = origin;
    return { entry: { file, sheet, line, column, part, shape: kind, count }, colour, to: recolour.get(origin) };
  });
  return {
    recolour: entries.flatMap(({ entry, colour, to }) => (to ? { ...entry, from: colour, to } : [])),
    remove: entries.flatMap(({ entry, colour, to }) => (to ? [] : { ...entry, colour })),
    add,
    fair,
    blends,
  };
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
