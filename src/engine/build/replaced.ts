import { piecesOf } from '../print/piece.ts';
import { filesLeft, REPRINT } from './manifest-file.ts';
import { passesOf, withoutPassFlags } from './passes.ts';
import { piecesOn } from './pdfs.ts';
import type { Prepared } from './prepare.ts';
import type { PrintRun } from './print-run.ts';
import { flagsOf, flagWords } from './recorded.ts';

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
  const held = new Set(pdfs.flatMap(({ pages }) => piecesOn(pages).map(({ id }) => id)));
  const dropped = new Set<string>();
  for (const file of filesLeft(old)) {
    const ids = (old.manifest?.pieces ?? []).flatMap(({ id, file: name }) => (name === file.name ? id : []));
    if (ids.every((id) => held.has(id))) continue;
    const { parts } = await editions(flagsOf(file, deck.settings));
    const printable = new Set(
      parts.flatMap((part) => (part.name === file.part ? piecesOf(part) : [])).map(({ id }) => id),
    );
    for (const id of ids) if (printable.has(id) && !held.has(id)) dropped.add(id);
  }
  const [first] = pdfs;
  if (dropped.size === 0 || !first) return undefined;

  // `--only` follows the full build, so it needs only the flags in which this reprint differs from that.
  const [full] = passesOf(last('').manifest?.files ?? [], first.part.name);
  const usual = full ? flagsOf(full.file, deck.settings) : deck.settings.print;
  const flags = flagWords(withoutPassFlags(first.flags), withoutPassFlags(usual), deck.settings.game);
  return {
    dropped: [...dropped],
    only: [...dropped, ...held],
    flags: prepared.flags.skipInvalid ? [...flags, '--skip-invalid'] : flags,
  };
}
