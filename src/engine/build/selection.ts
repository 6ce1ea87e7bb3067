import { fail } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import type { Flags } from '../deck/flags.ts';
import { USAGE } from '../deck/words.ts';
import type { Job } from '../game.ts';
import { findNamed } from '../language/named.ts';
import { quotable, suggestion, unknownValue } from '../language/suggest.ts';
import { isUsual, type Part, type Piece, piecesOf } from '../print/piece.ts';
import { isGuide } from './contents.ts';
import type { Prepared } from './prepare.ts';

export function partName(typed: string): string {
  return fold(typed).replace(/\.pdf$/, '');
}

/** The same part with only some of its pieces. */
export function withOnlyPieces(part: Part, wanted: (piece: Piece) => boolean): Part {
  if (part.form === 'document') return { ...part, pages: () => [], mentions: undefined };
  return { ...part, pieces: () => part.pieces().filter(wanted) } as Part;
}

/** The parts, and the pieces in them, that the flags ask for. */
export function selectParts(prepared: Prepared): Part[] {
  const { job, flags, isPartial } = prepared;
  const { parts, only } = flags;
  const named = job.parts.filter((part) =>
    parts
      ? parts.map(partName).includes(part.name)
      : isUsual(part) && (only ? !part.optional : !isPartial || part.name === job.main),
  );
  if (!only) return named;
  const ids = new Set(only.flatMap((typed) => idsFor(typed, prepared)));
  return named
    .filter((part) => !isGuide(part))
    .map((part) => (part.optional ? part : withOnlyPieces(part, ({ id }) => ids.has(id))));
}

/** What `--only` needs beside it to print pieces of these parts. By itself, it may pass over all but the usual cards. */
export function partsFlagFor(parts: readonly Part[]): string[] {
  const names = [...new Set(parts.map(({ name }) => name))];
  return parts.some(({ optional, form }) => optional || form !== 'cards') ? [`--parts ${names.join(',')}`] : [];
}

/**
 * Fails if `--parts` or `--only` names something unknown. With several decks, a part or a card need only be in one of
 * them.
 */
export function requireKnown(prepared: readonly Prepared[], { parts = [], only = [] }: Flags, decks: string): void {
  const jobs = prepared.map(({ job }) => job);
  const names = [...new Set(jobs.flatMap((job) => job.parts.map(({ name }) => name)))];
  const part = parts.find((typed) => !names.includes(partName(typed)));
  if (part !== undefined) fail('usage', unknownValue('--parts', part, names));
  const card = only.find((typed) => prepared.every((deck) => idsFor(typed, deck).length === 0));
  if (card === undefined) return;
  const ids = jobs.flatMap(everyPiece).map(({ id }) => id);
  fail('usage', USAGE.unknownCard({ deck: decks, card: quotable(card), hint: suggestion(card, ids) }));
}

export function hasPiece(job: Job, id: string): boolean {
  const isIt = (each: { id: string }): boolean => each.id === id;
  // The names are tried first, since listing every piece lays out the boxes.
  return job.names?.some(isIt) || everyPiece(job).some(isIt);
}

function everyPiece({ parts, names = [] }: Job): NonNullable<Job['names']> {
  return [...names, ...parts.flatMap(piecesOf).map(({ id }) => ({ id, name: id }))];
}

function idsFor(typed: string, { job, deck }: Prepared): string[] {
  const { languages } = deck.settings;
  const named = findNamed(job.names ?? [], typed, languages);
  return (named.length > 0 ? named : findNamed(everyPiece(job), job.idOf?.(typed) ?? typed, languages)).map(
    ({ id }) => id,
  );
}
