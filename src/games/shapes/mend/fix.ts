import { groupBy } from '../../../engine/core/list.ts';
import { attempt, error, isError, type Place, type Problem } from '../../../engine/core/problem.ts';
import { rooted } from '../../../engine/deck/load.ts';
import type { DeckSource } from '../../../engine/deck/source.ts';
import type { FileContents } from '../../../engine/files.ts';
import { type PictureCard, readShapesDeck, type ShapesDeck } from '../deck/deck.ts';
import type { ShapesSettings } from '../deck/settings.ts';
import type { Names } from '../names.ts';
import type { Colour, ShapeKind } from '../rules/features.ts';
import { type Amendment, amendments, fewestRecolourings } from './amendments.ts';
import { type CardEdit, withColours } from './edit.ts';
import { patchesOf } from './recolour.ts';
import { searching } from './search.ts';
import { FIX } from './words.ts';

export interface Recolouring extends Place {
  readonly part?: string;
  readonly shape: ShapeKind;
  /** How many shapes the entry makes. */
  readonly count: number;
  readonly from: Colour;
  readonly to: Colour;
}

export interface CardFix {
  readonly card: string;
  readonly file?: string;
  readonly recolour: readonly Recolouring[];
  /** Where colour cannot help: ways to add or remove shapes, any one of which will do. */
  readonly amend: readonly Amendment[];
  readonly written: boolean;
}

export interface Fixed {
  readonly names: Names;
  /** Whether every card is playable, as the files now stand. */
  readonly ok: boolean;
  /** Only the cards whose counts need mending. */
  readonly cards: readonly CardFix[];
  /** As the files now stand. */
  readonly problems: readonly Problem[];
}

type Proposal = CardEdit & Pick<PictureCard, 'place'> & { readonly amend: readonly Amendment[] };

/** Without `write`, it only says what would change. */
export async function fixDeck(
  source: DeckSource,
  settings: ShapesSettings,
  write?: (files: FileContents) => Promise<void>,
): Promise<Fixed> {
  const deck = await readShapesDeck(source, settings);
  const refusals: Problem[] = [];
  const proposals = deck.cards.flatMap(
    (card) => attempt(refusals, () => searching(card, () => proposalFor(card))) ?? [],
  );
  const written = write ? await patchedFiles(deck, proposals, refusals) : new Map();
  if (written.size > 0) await write?.(written);
  const problems = [...refusals, ...(written.size > 0 ? await readShapesDeck(source, settings) : deck).problems];
  return {
    names: settings.names,
    ok: !problems.some(isError),
    cards: proposals
      .filter(({ changes, amend }) => changes.size + amend.length > 0)
      .map((proposal) => cardFix(proposal, written.has(proposal.place.file ?? ''))),
    problems: rooted(problems, source),
  };
}

function proposalFor({ id, place, picture, answers }: PictureCard): Proposal {
  const changes = answers ? fewestRecolourings(picture) : new Map();
  return {
    id,
    place,
    picture,
    changes: changes ?? new Map(),
    amend: answers && !changes ? amendments(answers.counts) : [],
  };
}

function cardFix({ id, place, picture, changes, amend }: Proposal, written: boolean): CardFix {
  const recolour = patchesOf(picture).flatMap(({ origin, kind, count, colour }) => {
    const { file, sheet, line, column, part } = origin;
    const to = changes.get(origin);
    return to ? { file, sheet, line, column, part, shape: kind, count, from: colour, to } : [];
  });
  return { card: id, file: place.file, recolour, amend, written: written && recolour.length > 0 };
}

/** The files that change. One that cannot be patched adds to `refusals`. */
async function patchedFiles(
  { source, settings }: ShapesDeck,
  proposals: readonly Proposal[],
  refusals: Problem[],
): Promise<FileContents> {
  const patched = new Map<string, Uint8Array>();
  for (const [file, edits] of groupBy(proposals, ({ place }) => place.file ?? '')) {
    if (edits.every(({ changes }) => changes.size === 0)) continue;
    const bytes = await withColours(source.read(file), edits, settings);
    if (bytes) patched.set(file, bytes);
    else refusals.push(error('by-hand', FIX.byHand(), { file, line: 1 }));
  }
  return patched;
}
