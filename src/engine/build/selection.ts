import { fail } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import type { Flags } from '../deck/flags.ts';
import { USAGE } from '../deck/words.ts';
import { READING } from '../formats/words.ts';
import type { Job } from '../game.ts';
import { findNamed } from '../language/named.ts';
import { quotable, suggestion } from '../language/suggest.ts';
import type { Part, Piece } from '../print/piece.ts';
import type { Prepared } from './prepare.ts';

export function partName(typed: string): string {
  return fold(typed).replace(/\.pdf$/, '');
}

export function piecesOf(part: Part): readonly Piece[] {
  return part.form === 'document' ? [] : part.pieces();
}

/** The same part with only some of its pieces. */
export function narrowed(part: Part, wanted: (piece: Piece) => boolean): Part {
  if (part.form === 'document') return { ...part, pages: () => [] };
  return part.form === 'cards'
    ? { ...part, pieces: () => part.pieces().filter(wanted) }
    : { ...part, pieces: () => part.pieces().filter(wanted) };
}

/** The parts, and the pieces in them, that the flags ask for. */
export function selectParts({ job, flags, isPartial }: Prepared): Part[] {
  const { parts, only } = flags;
  const named = job.parts.filter(({ name, optional }) =>
    parts ? parts.map(partName).includes(name) : !optional && (only || !isPartial || name === job.main),
  );
  if (!only) return named;
  const ids = new Set(only.flatMap((typed) => idsFor(typed, job)));
  return named.map((part) => (part.optional ? part : narrowed(part, ({ id }) => ids.has(id))));
}

/** With several decks, a part or a card need only be in one of them. */
export function requireKnown(jobs: readonly Job[], { parts = [], only = [] }: Flags, decks: string): void {
  const names = [...new Set(jobs.flatMap((job) => job.parts.map(({ name }) => name)))];
  for (const typed of parts.filter((each) => !names.includes(partName(each)))) {
    fail('usage', READING.unknownValue({ key: '--parts', value: quotable(typed), hint: suggestion(typed, names) }));
  }
  for (const typed of only.filter((each) => jobs.every((job) => idsFor(each, job).length === 0))) {
    fail(
      'usage',
      USAGE.unknownCard({
        deck: decks,
        card: quotable(typed),
        hint: suggestion(
          typed,
          jobs.flatMap((job) => everyPiece(job).map(({ id }) => id)),
        ),
      }),
    );
  }
}

function everyPiece({ parts, names = [] }: Job): NonNullable<Job['names']> {
  return [...names, ...parts.flatMap(piecesOf).map(({ id }) => ({ id, name: id }))];
}

function idsFor(typed: string, job: Job): string[] {
  const named = findNamed(job.names ?? [], typed);
  return (named.length > 0 ? named : findNamed(everyPiece(job), job.idOf?.(typed) ?? typed)).map(({ id }) => id);
}
