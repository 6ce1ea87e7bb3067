import { piecesOf } from '../print/piece.ts';
import { filesLeft, REPRINT } from './manifest-file.ts';
import { passesOf, withoutPassFlags } from './passes.ts';
import { piecesOn } from './pdfs.ts';
import type { Prepared } from './prepare.ts';
import type { OrderedPdf, PrintRun } from './print-run.ts';
import { flagsOf, flagWords } from './recorded.ts';
import { partsFlagFor } from './selection.ts';

/** What a reprint drops from the one that it replaces, which may never have been printed. */
export interface ReplacedReprint {
  /** The ids of the pieces that only the old reprint held, and that the deck can still print. */
  readonly dropped: readonly string[];
  /** The ids to give `--only`, for a reprint that holds the pieces of both. */
  readonly only: readonly string[];
  /** The flags to add to `--only`, so that it is printed like the new reprint. */
  readonly flags: readonly string[];
}

/** Undefined if the new reprint holds all that the last one did. */
export async function replacedBy({ pdfs }: PrintRun, prepared: Prepared): Promise<ReplacedReprint | undefined> {
  const { deck, editions, last } = prepared;
  const old = last(REPRINT);
  const idsOn = (shown: readonly OrderedPdf[]): Set<string> =>
    new Set(shown.flatMap(({ pages }) => piecesOn(pages).map(({ id }) => id)));
  const dropped = new Set<string>();
  const parts = pdfs.map(({ part }) => part).filter(({ form, optional }) => form !== 'document' || optional);
  for (const file of filesLeft(old)) {
    const held = idsOn(pdfs.filter(({ part }) => part.name === file.part));
    const ids = (old.manifest?.pieces ?? []).flatMap(({ id, file: name }) => (name === file.name ? id : []));
    if (ids.every((id) => held.has(id))) continue;
    const part = (await editions(flagsOf(file, deck.settings))).parts.find(({ name }) => name === file.part);
    if (!part) continue;
    const printable = new Set(piecesOf(part).map(({ id }) => id));
    const lost = ids.filter((id) => printable.has(id) && !held.has(id));
    for (const id of lost) dropped.add(id);
    if (lost.length > 0) parts.push(part);
  }
  const [first] = pdfs;
  if (dropped.size === 0 || !first) return undefined;

  // `--only` follows the full build, so it needs only the flags in which this reprint differs from that.
  const [full] = passesOf(last('').manifest?.files ?? [], first.part.name);
  const usual = full ? flagsOf(full.file, deck.settings) : deck.settings.print;
  const flags = flagWords(withoutPassFlags(first.flags), withoutPassFlags(usual), deck.settings.game);
  return {
    dropped: [...dropped],
    only: [...new Set([...dropped, ...idsOn(pdfs)])],
    flags: [...partsFlagFor(parts), ...flags, ...(prepared.flags.skipInvalid ? ['--skip-invalid'] : [])],
  };
}
